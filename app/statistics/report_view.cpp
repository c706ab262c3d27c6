#include "app/statistics/report_view.h"

#include "app/navigator.h"
#include "app/statistics/record_tables.h"
#include "core/formats/files.h"
#include "core/library/formation_explorer.h"
#include "core/review/review.h"
#include "core/session/match_document.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/style/appearance.h"
#include "views/text/commentary.h"
#include "views/text/reason_text.h"

#include <QCompleter>
#include <QHeaderView>
#include <QThread>

namespace zhanqi {
namespace {

using Account = PlayerReport::Account;
using Rows = std::vector<std::tuple<QString, Account, std::string>>;

constexpr int kMostPlayers = 20'000;
constexpr std::size_t kGamesAtATime = 5;

/// The costliest first. A theme has its word for data, and its rate is over all moves. After the themes,
/// a group with nothing to compare is left out.
void addGroup(QTreeWidget& table, const QString& heading, Rows rows, const Account& total) {
    if (rows.size() == 1 && table.topLevelItemCount() > 0) {
        return;
    }
    auto* group = new QTreeWidgetItem(&table, {heading});
    QFont bold = table.font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setFlags(Qt::ItemIsEnabled);
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return std::get<Account>(row).cost; });
    for (const auto& [name, account, theme] : rows) {
        const int moves = std::max(1, theme.empty() ? account.moves : total.moves);
        auto* row = new QTreeWidgetItem(group, {name, QString("%1%").arg(qRound(100 * account.cost / total.cost)),
                                                QString::number(account.mistakes),
                                                QString::number(100.0 * account.mistakes / moves, 'f', 1)});
        row->setData(0, Qt::UserRole, QString::fromStdString(theme));
    }
    group->setExpanded(true);
}

void fillTable(QTreeWidget& table, const PlayerReport& report, const GameLook& look) {
    Rows rows;
    for (const auto& [word, account] : report.byTheme) {
        if (const Commentary::Theme* theme = commentaryOf(look.game()).theme(word)) {
            rows.emplace_back(theme->name(), account, word);
        }
    }
    addGroup(table, Tr::tr("By theme"), std::exchange(rows, {}), report.total);
    addGroup(table, Tr::tr("By phase"),
             {{Tr::tr("First third"), report.byPhase[0], {}},
              {Tr::tr("Middle third"), report.byPhase[1], {}},
              {Tr::tr("Last third"), report.byPhase[2], {}}},
             report.total);
    for (const auto& [seat, account] : report.bySeat) {
        rows.emplace_back(look.seatName(seat), account, "");
    }
    addGroup(table, Tr::tr("By side"), rows, report.total);
    for (const auto& [option, byValue] : report.byOption) {
        rows.clear();
        for (const auto& [value, account] : byValue) {
            rows.emplace_back(option == kRules ? look.rulesName(value) : look.valueName(option, {{option, value}}),
                              account, "");
        }
        addGroup(table, option == kRules ? Tr::tr("Rules") : look.optionLabel(option), rows, report.total);
    }
}

} // namespace

ReportView::ReportView(Navigator& navigator) : navigator_(navigator), table_(makeRecordTable("costs")) {
    reviewMore_ = makeAction(this, Tr::later("Review more games"), {}, [this] { reviewMore(); });
    practise_ = makeAction(this, Tr::later("Practise this"), {}, [this] {
        navigator_.showPuzzles(*game_, PuzzleChoice{PuzzleChoice::Source::Mistakes, {chosenTheme()}});
    });
    addChoice(players_, Tr::later("My games"), playerKey({.person = true}));
    bindText(players_, "accessibleName", Tr::later("Player"));
    players_->setEditable(true);
    players_->setInsertPolicy(QComboBox::NoInsert);
    players_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    players_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    players_->completer()->setFilterMode(Qt::MatchContains);
    table_->setItemsExpandable(false);

    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(vbox({players_,
                          count_,
                          makeButton(reviewMore_),
                          theme_,
                          advice_,
                          makeButton(practise_, "primary"),
                          habitsHeading_,
                          habits_,
                          {}},
                         8));
    setLayoutOf(this, hbox({{card, 2}, {table_, 3}}, 10));
    connect(players_, &QComboBox::activated, this, &ReportView::read);
    connect(table_, &QTreeWidget::currentItemChanged, this, &ReportView::showTheme);
    whenRestyled(this, [this] { showReport(); });
}

void ReportView::setGame(const Game& game) {
    if (std::exchange(game_, &game) != &game) {
        players_->setCurrentIndex(0);
    }
    if (isVisible()) {
        read();
    }
}

void ReportView::read() {
    const QString player = players_->currentData().toString();
    reading_.start(
        [library = navigator_.workspace().library(), game = game_, player](const std::stop_token& stop) {
            library.update({.stop = stop});
            return std::pair(reportOn(library, *game, player, {.stop = stop}),
                             namedPlayers(library, *game, kMostPlayers));
        },
        [this, player](std::pair<PlayerReport, QStringList> found) {
            report_ = std::move(found.first);
            players_->model()->removeRows(1, players_->count() - 1);
            for (const QString& key : found.second) {
                players_->addItem(playerOfKey(key).name.simplified(), key);
            }
            players_->setCurrentIndex(std::max(0, players_->findData(player)));
            players_->setVisible(players_->count() > 1);
            showReport();
        },
        [this](const Reason& reason) { count_->setText(reasonText(reason)); });
    report_ = {};
    showReport();
}

void ReportView::reviewMore() {
    const Library library = navigator_.workspace().library();
    struct Reviewed {
        QString path;
        EditedMatch match;
        std::vector<ReviewedMove> moves;
    };
    std::vector<Reviewed> done;
    const auto games = std::span(report_.unreviewed).first(std::min(report_.unreviewed.size(), kGamesAtATime));
    const auto work = [&](const Progress& progress) {
        for (const auto& [path, seat] : games) {
            const Progress part = progress.part(done.size(), games.size());
            const Source source = library.read(path);
            const MatchRecord record = parseMatch(source);
            const ReviewRequest request{.seats = {seat},
                                        .people = record.header().humans(),
                                        .threads = QThread::idealThreadCount(),
                                        .progress = [&](const ReviewProgress& news) { part.report(news.share); }};
            std::vector<ReviewedMove> moves = reviewMatch(record.match, request, progress.stop);
            progress.heedStop();
            done.push_back({library.folder().filePath(path), {record, source}, std::move(moves)});
        }
    };
    trySaving(this, {}, [&] { runWithProgress(this, Tr::tr("Going through the games…"), work); });
    for (const Reviewed& game : done) {
        const MoveTree& tree = game.match.record.match.tree;
        trySaving(this, game.path, [&] {
            MatchDocument(navigator_.workspace(), game.match, game.path)
                .addReview(game.moves, tree.path(tree.lineEnd()));
        });
    }
    read();
}

void ReportView::showReport() {
    const std::size_t games = report_.games.size();
    count_->setText(reading_.isRunning() ? Tr::tr("Going through the games…")
                    : games == 0
                        ? Tr::tr("No games yet.")
                        : Tr::tr("Games reviewed: %1 of %2.").arg(games - report_.unreviewed.size()).arg(games));
    reviewMore_->setVisible(!report_.unreviewed.empty());
    const auto describe = games > 0 ? lookOf(*game_).info().habits : nullptr;
    showText(habits_, describe != nullptr ? describe(report_.games).join('\n') : QString());
    habitsHeading_->setVisible(describe != nullptr);

    table_->clear();
    table_->setHeaderLabels({Tr::tr("What costs most"), Tr::tr("Share"), Tr::tr("Mistakes"), Tr::tr("In 100 moves")});
    table_->setAccessibleName(Tr::tr("What costs most"));
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    if (report_.total.cost > 0) {
        fillTable(*table_, report_, lookOf(*game_));
    }
    showTheme();
}

std::string ReportView::chosenTheme() const {
    const QTreeWidgetItem* row = table_->currentItem();
    if (row == nullptr || row->data(0, Qt::UserRole).toString().isEmpty()) {
        row = table_->topLevelItemCount() > 0 ? table_->topLevelItem(0)->child(0) : nullptr;
    }
    return row != nullptr ? row->data(0, Qt::UserRole).toString().toStdString() : std::string();
}

void ReportView::showTheme() {
    const std::string word = chosenTheme();
    const Commentary::Theme* theme = word.empty() ? nullptr : commentaryOf(*game_).theme(word);
    showText(theme_, theme != nullptr ? theme->name() : QString());
    showText(advice_, theme != nullptr ? theme->advice() : QString());
    practise_->setVisible(theme != nullptr && isOwn() && report_.byTheme.contains(word) &&
                          report_.byTheme.at(word).mistakes > 0);
}

} // namespace zhanqi
