#pragma once

#include "app/replay/tree_panel.h"
#include "views/panels/analysis_panel.h"
#include "views/replay/replay_board.h"
#include "views/style/widgets.h"

namespace zhanqi {

/// The studio's larger tools: the live analysis with its commands, the tree, and the game's own panels. It hides while
/// none is switched on.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    /// The editor and the board must outlive it, and the board carries its shortcuts.
    StudyPanel(ReplayEditor& editor, ReplayBoard& board, Preferences& preferences, QList<StudioPanel> gamePanels);

    AnalysisPanel& analysis() { return *analysis_; }
    /// The tree's, and then those of the game's own panels.
    QList<QAction*> toggles() const;
    /// Those that have no button.
    QList<QAction*> menuActions() const { return {toggles().first(), search_}; }

private:
    void offerGoals(const GameLook& look, QWidget& board);
    void showState();

    AnalysisPanel* analysis_;
    TreePanel* tree_;
    /// The tree first.
    QList<StudioPanel> panels_;
    QWidget* analysisPart_ = new QWidget;
    QComboBox* goalBox_ = withName("goal", new QComboBox);
    QList<QAction*> goals_;
    QAction* search_;
    QAction* leaveOut_;
    QAction* stepThrough_;
    QAction* addLines_;
};

} // namespace zhanqi
