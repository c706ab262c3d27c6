#pragma once

#include "app/statistics/own_games.h"
#include "app/statistics/rating_graph.h"
#include "app/storage/workspace.h"
#include "views/game/game_look.h"
#include "views/jobs/background_job.h"
#include "views/panels/figure_row.h"
#include "views/panels/game_tabs.h"
#include "views/panels/page.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace zhanqi {

/// The person's rating, recent games and records, for one game at a time.
class StatisticsPage : public Page {
    Q_OBJECT

public:
    explicit StatisticsPage(Workspace& workspace);

    void open(const Game& game);

signals:
    void gameChosen(const zhanqi::Game* game);
    /// By its path in the library.
    void matchWanted(const QString& path);
    void ratedGameWanted();

private:
    QWidget* makeRatingCard();
    /// The table under a heading, or these words while it is empty.
    QWidget* makeTableCard(const Text& heading, QTreeWidget* table, const Text& whenEmpty);
    void showRating();
    void showTables();

    Workspace& workspace_;
    const Game* game_ = nullptr;
    OwnGames own_;
    BackgroundJob reading_;

    GameTabs* tabs_ = new GameTabs;
    QLineEdit* name_ = new QLineEdit;
    FigureRow* figures_ = new FigureRow({Tr::later("Rating"), Tr::later("Title"), Tr::later("Next title"),
                                         Tr::later("Puzzle rating"), Tr::later("Points")});
    QAction* showsPuzzles_ = nullptr;
    RatingGraph* graph_ = new RatingGraph;
    QLabel* problem_;
    QTreeWidget* recent_;
    QTreeWidget* levels_;
    QTreeWidget* formations_;
    std::map<QTreeWidget*, QLabel*> emptyNotes_;
};

} // namespace zhanqi
