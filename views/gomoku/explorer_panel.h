#pragma once

#include "core/library/match_search.h"
#include "core/library/position_explorer.h"
#include "core/session/background_job.h"
#include "views/game/look_info.h"
#include "views/replay/studio_context.h"
#include "views/style/widgets.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace zhanqi::gomoku {

/// What the library's games played in the position on a replay's board, and which games they are.
class ExplorerPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExplorerPanel(const StudioContext& studio);

    QAction* toggle() const { return toggle_; }
    /// Switches it on, for those collections or else for all.
    void open(const QStringList& collections);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { studio_.board.board().setOverlay(Overlay::Explored, {}); }

private:
    Start start() const;
    std::vector<CanonicalPosition> positionsTo(int ply) const;
    /// At the position that is on the board now.
    void openGame(const QString& path);
    void updateLibrary();
    void offerCollections();
    void explore();
    void showMoves();
    void showSigns();
    void showGames();

    StudioContext studio_;
    std::vector<Collection> collections_;
    QStringList chosen_;
    ExploredPosition found_;
    QAction* toggle_;
    QAction* listAll_;
    QPushButton* source_ = new QPushButton;
    QMenu* sources_ = new QMenu(this);
    QTreeWidget* moves_ = withName("exploredMoves", new QTreeWidget);
    QLabel* count_ = withName("explored", makeLabel({}, "quiet"));
    QListWidget* games_ = withName("exploredGames", new QListWidget);
    BackgroundJob updating_;
};

StudioPanel makeExplorerPanel(const StudioContext& studio);
/// Opens the empty board in the studio, with the explorer on.
void exploreLibrary(const LibraryContext& library);

} // namespace zhanqi::gomoku
