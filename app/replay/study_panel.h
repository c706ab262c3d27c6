#pragma once

#include "app/replay/explorer_panel.h"
#include "app/replay/replay_board.h"
#include "app/replay/tree_panel.h"
#include "views/panels/analysis_panel.h"

#include <QActionGroup>

namespace zhanqi {

/// The column on the other side of a replay's board: the live analysis with its commands, the tree, and the explorer.
/// It hides while none is switched on.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    /// The board must outlive it, and carries its shortcuts.
    StudyPanel(ReplayBoard& board, ExplorerPanel* explorer);

    /// The line must outlive its use here.
    void setLine(ReplayLine& line);
    AnalysisPanel& analysis() { return *analysis_; }
    QAction* treeToggle() const { return treeToggle_; }
    QAction* searchAction() const { return search_; }
    /// The commands of analysis, as an entry for a menu.
    QAction* analysisMenu() const { return menu_->menuAction(); }

private:
    void offerGoals();
    void showState();

    ReplayBoard& board_;
    ReplayLine* line_ = nullptr;
    AnalysisPanel* analysis_;
    ExplorerPanel* explorer_;
    TreePanel* tree_ = new TreePanel;
    QWidget* analysisPart_ = new QWidget;
    QComboBox* goalBox_ = new QComboBox;
    QMenu* menu_ = new QMenu(this);
    QActionGroup* goals_ = new QActionGroup(this);
    QAction* treeToggle_;
    QAction* search_;
    QAction* leaveOut_;
    QAction* stepThrough_;
    QAction* addLines_;
};

} // namespace zhanqi
