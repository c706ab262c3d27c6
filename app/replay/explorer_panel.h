#pragma once

#include "app/replay/replay_board.h"
#include "app/replay/replay_document.h"
#include "core/formats/library/match_search.h"
#include "core/formats/library/position_explorer.h"
#include "views/jobs/background_job.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace zhanqi {

/// What the library's games played in the position on a replay's board, and which games they are.
class ExplorerPanel : public QWidget {
    Q_OBJECT

public:
    /// The board must outlive it, and carries its shortcut.
    ExplorerPanel(Library library, ReplayBoard& board);

    /// The document must outlive its use here.
    void setDocument(ReplayDocument& document);
    /// It is visible only for a game that has an explorer.
    QAction* toggle() const { return toggle_; }
    /// Switches it on, for those collections or else for all.
    void open(const QStringList& collections);
    /// Goes to where the document's line has the position with that key, if it does.
    void goToPosition(quint64 key);

signals:
    void gameWanted(const QString& path, quint64 position);
    void listWanted(const std::vector<qint64>& games);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::vector<CanonicalPosition> positionsTo(int ply) const;
    void updateLibrary();
    void offerCollections();
    void explore();
    void showMoves();
    void showGames();

    Library library_;
    ReplayBoard& board_;
    ReplayDocument* document_ = nullptr;
    std::vector<Collection> collections_;
    QStringList chosen_;
    ExploredPosition found_;
    QAction* toggle_;
    QAction* listAll_;
    QPushButton* source_ = new QPushButton;
    QMenu* sources_ = new QMenu(this);
    QTreeWidget* moves_ = new QTreeWidget;
    QLabel* count_;
    QListWidget* games_ = new QListWidget;
    BackgroundJob updating_;
};

} // namespace zhanqi
