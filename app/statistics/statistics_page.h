#pragma once

#include "app/statistics/own_games.h"
#include "app/statistics/rating_graph.h"
#include "app/statistics/report_view.h"
#include "core/session/workspace.h"
#include "views/panels/figure_row.h"
#include "views/panels/game_tabs.h"
#include "views/panels/page.h"
#include "views/style/widgets.h"

#include <QTreeWidget>

namespace zhanqi {

class Navigator;

/// The person's rating, recent games and records, for one game at a time.
class StatisticsPage : public Page {
    Q_OBJECT

public:
    explicit StatisticsPage(Navigator& navigator);

    void open(const Game& game);
    QStringList ruleTopics() const override { return {"score"}; }

protected:
    void showEvent(QShowEvent* /*event*/) override { read(); }

private:
    void read();
    QWidget* makeRatingCard();
    /// The table under a heading, or these words while it is empty.
    QWidget* makeTableCard(const Text& heading, QTreeWidget* table, const Text& whenEmpty);
    void showRating();
    void showTables();

    Navigator& navigator_;
    Workspace& workspace_;
    const Game* game_ = nullptr;
    OwnGames own_;
    BackgroundJob reading_;

    GameTabs* tabs_ = new GameTabs;
    QWidget* record_ = new QWidget;
    QWidget* invitation_;
    ReportView* report_;
    QAction* showsReport_ = nullptr;
    FigureRow* figures_ = new FigureRow({Tr::later("Rating"), Tr::later("Title"), Tr::later("Next title"),
                                         Tr::later("Puzzle rating"), Tr::later("Points")});
    QAction* showsPuzzles_ = nullptr;
    RatingGraph* graph_ = new RatingGraph;
    QLabel* problem_ = makeLabel({}, "warning");
    QTreeWidget* recent_;
    QTreeWidget* levels_;
    QTreeWidget* formations_;
    std::map<QTreeWidget*, QLabel*> emptyNotes_;
};

} // namespace zhanqi
