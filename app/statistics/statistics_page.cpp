#include "app/statistics/statistics_page.h"

#include "app/navigator.h"
#include "app/statistics/record_tables.h"
#include "core/storage/rated_games.h"
#include "views/game/rating_text.h"
#include "views/text/reason_text.h"

#include <QFileInfo>

namespace zhanqi {

StatisticsPage::StatisticsPage(Navigator& navigator)
    : navigator_(navigator), workspace_(navigator.workspace()), report_(new ReportView(navigator)),
      recent_(makeRecordTable("recent")), levels_(makeRecordTable("levels")),
      formations_(makeRecordTable("formations")) {
    connect(tabs_, &GameTabs::chosen, this, [this](const Game* game) { navigator_.showStatistics(*game); });

    auto* grid = new QGridLayout(record_);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addWidget(makeRatingCard(), 0, 0);
    grid->addWidget(
        makeTableCard(Tr::later("Recent games"), recent_, Tr::later("Your finished games will be listed here.")), 0, 1);
    grid->addWidget(
        makeTableCard(Tr::later("By level"), levels_, Tr::later("A win is 3 points, a draw 1 and a loss 0.")), 1, 0);
    const Text byStart = [this] {
        return game_ != nullptr && hasArmies(*game_) ? Tr::tr("By formation") : Tr::tr("By rules and opening");
    };
    grid->addWidget(makeTableCard(byStart, formations_, Tr::later("No games yet.")), 1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 3);
    grid->setRowStretch(0, 5);
    grid->setRowStretch(1, 3);
    QAction* rated =
        makeAction(this, Tr::later("Play a rated game"), {}, [this] { navigator_.playOf(*game_).playRated(); });
    QAction* casual =
        makeAction(this, Tr::later("Play without a rating"), {}, [this] { navigator_.playOf(*game_).playAtOnce(); });
    invitation_ = makeInvitation(
        Tr::later("No results yet"),
        Tr::later("Finish a game, and your rating, your score and your best formations appear here."), {rated, casual});
    QAction* showsResults = makeAction(this, Tr::later("Results"), {}, [this] { showTables(); });
    showsReport_ = makeAction(this, Tr::later("What costs most"), {}, [this] { showTables(); });
    QBoxLayout* parts = tabRow({showsResults, showsReport_});
    showsResults->setChecked(true);
    report_->hide();
    setLayoutOf(this,
                vbox({hbox({{tabs_, 3}, {parts, 2}}, 24), problem_, {record_, 1}, {invitation_, 1}, {report_, 1}}, 10),
                {14, 6, 14, 12});

    recent_->setCursor(Qt::PointingHandCursor);
    const auto openRow = [this](const QTreeWidgetItem* row) {
        if (isVisible()) {
            navigator_.openLibraryGame(row->data(0, Qt::UserRole).toString());
        }
    };
    connect(recent_, &QTreeWidget::itemClicked, this, openRow);
    connect(recent_, &QTreeWidget::itemActivated, this, openRow);
    connect(graph_, &RatingGraph::fileChosen, this, [this](const QString& file) {
        // The name is from a file, so it only picks among the games that the library has.
        for (const MatchSummary& match : own_.matches) {
            if (QFileInfo(match.path).fileName() == file) {
                navigator_.openLibraryGame(QString(match.path));
                return;
            }
        }
    });
    whenRestyled(this, [this] {
        if (game_ != nullptr) {
            showRating();
            showTables();
        }
    });
}

QWidget* StatisticsPage::makeRatingCard() {
    figures_->setProperty("role", QString());
    QAction* showsGames = makeAction(this, Tr::later("Rated games"), {}, [this] { showRating(); });
    showsPuzzles_ = makeAction(this, Tr::later("Puzzles"), {}, [this] { showRating(); });
    QBoxLayout* row = hbox({{tabRow({showsGames, showsPuzzles_}), 2}});
    row->addStretch(1);
    row->addWidget(makeButton(makeAction(this, Tr::later("Play a rated game"), {},
                                         [this] { navigator_.playOf(*game_).playRated(); })),
                   1);
    showsGames->setChecked(true);
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(vbox({figures_, row, {graph_, 1}, makeLabel(ratingDisclaimer, "quiet")}));
    return card;
}

QWidget* StatisticsPage::makeTableCard(const Text& heading, QTreeWidget* table, const Text& whenEmpty) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    QLabel* title = makeLabel(heading, "heading");
    connect(table->model(), &QAbstractItemModel::modelReset, title, [=] { title->setText(heading()); });
    emptyNotes_[table] = makeLabel(whenEmpty, "quiet");
    emptyNotes_[table]->setAlignment(Qt::AlignCenter);
    emptyNotes_[table]->hide();
    card->setLayout(vbox({title, {table, 1}, {emptyNotes_[table], 1}}));
    return card;
}

void StatisticsPage::open(const Game& game) {
    game_ = &game;
    tabs_->setCurrent(game);
    report_->setGame(game);
    if (isVisible()) {
        read();
    }
}

void StatisticsPage::read() {
    graph_->setFocus();
    problem_->hide();
    own_ = {};
    reading_.start([library = workspace_.library(),
                    game = game_](const std::stop_token& stop) { return ownGamesIn(library, *game, stop); },
                   [this](OwnGames own) {
                       own_ = std::move(own);
                       showTables();
                   },
                   [this](const Reason& reason) {
                       problem_->setText(reasonText(reason));
                       problem_->show();
                   });
    showRating();
    showTables();
}

void StatisticsPage::showRating() {
    const GameLook& look = lookOf(*game_);
    const RatingLog games = workspace_.ratings(*game_);
    const RatingLog puzzles = workspace_.puzzles().ratings(*game_);
    const std::optional<Rating> earned = games.earned();
    const auto withDoubt = [](const std::optional<Rating>& rating) {
        return rating ? QString("%1 ± %2").arg(qRound(rating->value)).arg(qRound(rating->deviation)) : QString("–");
    };
    QString title = "–";
    QString nextTitle = "–";
    std::vector<RatingGraph::Landmark> levels;
    if (const Ladder* ladder = ladderOf(*game_)) {
        const QStringList titles = look.playerTitles();
        const auto count = static_cast<int>(titles.size());
        if (earned) {
            const int held = ladder->titleOf(earned->value, count);
            title = titles[held];
            nextTitle = held + 1 == count ? nextTitle
                                          : Tr::tr("%1 at %2", "a title, and the rating for it")
                                                .arg(titles[held + 1])
                                                .arg(std::ceil(ladder->ratingForTitle(held + 1, count)));
        }
        for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
            levels.push_back({ladder->ratingOf({level}), Tr::tr("Level %1").arg(level)});
        }
    }
    figures_->setFigures({withDoubt(earned), title, nextTitle, withDoubt(puzzles.earned()),
                          QString::number(pointsOf(workspace_.scoreboard().tally(*game_, false)))});
    if (showsPuzzles_->isChecked()) {
        graph_->setEntries(puzzles.entries(), {}, Tr::tr("Only your first try at each puzzle counts."));
    } else {
        graph_->setEntries(games.entries(), levels, Tr::tr("Play a rated game, and your rating starts here."));
    }
}

void StatisticsPage::showTables() {
    const bool hasResults = !own_.matches.empty() || workspace_.scoreboard().hasGames(*game_) ||
                            !workspace_.ratings(*game_).entries().empty() ||
                            !workspace_.puzzles().ratings(*game_).entries().empty();
    const bool showsReport = showsReport_->isChecked();
    record_->setVisible(hasResults && !showsReport);
    invitation_->setVisible(!hasResults && !showsReport);
    report_->setVisible(showsReport);
    fillRecentGames(*recent_, own_, workspace_.ratings(*game_));
    fillLevels(*levels_, *game_, workspace_.scoreboard());
    fillFormations(*formations_, own_, workspace_.formations(*game_));
    for (const auto& [table, note] : emptyNotes_) {
        const bool isEmpty = table->topLevelItemCount() == 0 && (table == levels_ || !reading_.isRunning());
        table->setVisible(!isEmpty);
        note->setVisible(isEmpty);
    }
}

} // namespace zhanqi
