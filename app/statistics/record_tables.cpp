#include "app/statistics/record_tables.h"

#include "core/storage/rated_games.h"
#include "views/game/player_text.h"
#include "views/game/rating_text.h"
#include "views/library/formation_entry.h"
#include "views/library/library_text.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

#include <QFileInfo>
#include <QHeaderView>

namespace zhanqi {
namespace {

constexpr std::size_t kMostRows = 50;

void startTable(QTreeWidget& table, const QStringList& headings, int stretched = 0) {
    table.clear();
    table.setColumnCount(static_cast<int>(headings.size()));
    table.setHeaderLabels(headings);
    table.setAccessibleName(headings.join(' '));
    table.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table.header()->setSectionResizeMode(stretched, QHeaderView::Stretch);
}

QStringList tallyHeadings() {
    return {Tr::tr("Won"), Tr::tr("Drawn"), Tr::tr("Lost"), Tr::tr("Points")};
}

QTreeWidgetItem* addTally(QTreeWidget& table, QStringList cells, const Tally& tally) {
    for (const int number : {tally.wins, tally.draws, tally.losses, pointsOf(tally)}) {
        cells += QString::number(number);
    }
    return new QTreeWidgetItem(&table, cells);
}

std::optional<SeatResult> personsResult(const MatchSummary& match) {
    const auto person = std::ranges::find_if(match.players, &Participant::person);
    return resultFor(static_cast<Seat>(person - match.players.begin()), match.result);
}

/// Whoever sits next after the person, who is an enemy in any game.
QString enemyOf(const MatchSummary& match) {
    std::vector<Participant> players = match.players;
    std::ranges::rotate(players, std::ranges::find_if(players, &Participant::person) + 1);
    const auto enemy =
        std::ranges::find_if(players, [](const Participant& any) { return !participantName(any).isEmpty(); });
    return enemy->person ? QString() : participantName(*enemy);
}

void fillOpenings(QTreeWidget& table, const OwnGames& own, const GameLook& look) {
    startTable(table, QStringList{Tr::tr("Rules and opening")} + tallyHeadings());
    QMap<QString, Tally> tallies;
    for (const MatchSummary& match : own.matches) {
        if (const std::optional<SeatResult> result = personsResult(match)) {
            const QString opening = match.opening.empty() ? QString() : " · " + look.openingName(match.opening);
            tallies[look.rulesName(match.rules) + opening].add(static_cast<int>(*result) / 2.0);
        }
    }
    QStringList names = tallies.keys();
    std::ranges::stable_sort(names, std::greater(), [&](const QString& name) { return tallies[name].games(); });
    for (const QString& name : names) {
        addTally(table, {name}, tallies[name]);
    }
}

} // namespace

QTreeWidget* makeRecordTable(const char* name) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setMinimumHeight(56);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->header()->setStretchLastSection(false);
    return table;
}

void fillRecentGames(QTreeWidget& table, const OwnGames& own, const RatingLog& ratings) {
    startTable(table, {Tr::tr("Result"), Tr::tr("Against"), Tr::tr("Rating"), Tr::tr("Date")}, 1);
    const std::vector<RatingLog::Entry> entries = ratings.entries();
    for (const MatchSummary& match : std::span(own.matches).first(std::min(own.matches.size(), kMostRows))) {
        const auto rated = std::ranges::find(entries, QFileInfo(match.path).fileName(), &RatingLog::Entry::file);
        const bool isRated = rated != entries.end();
        const std::optional<SeatResult> result =
            isRated && rated->result.score == 0 ? SeatResult::Lost : personsResult(match);
        const QString enemy = isRated ? Tr::tr("Opposition %1").arg(qRound(rated->result.opposition)) : enemyOf(match);
        const QString facts =
            joinParts({lookOf(*match.game).rulesName(match.rules), Tr::tr("%n move(s)", nullptr, match.moves)});
        const QString outcome =
            result ? std::array{Tr::tr("Defeat"), Tr::tr("Draw"), Tr::tr("Victory")}[static_cast<int>(*result)]
                   : resultText(match);
        auto* row = new QTreeWidgetItem(
            &table, {outcome, enemy, isRated ? changeText(rated->change) : QString(), match.date.dayText()});
        row->setToolTip(1, facts);
        row->setData(0, Qt::UserRole, match.path);
        if (result && result != SeatResult::Drawn) {
            row->setForeground(0, result == SeatResult::Won ? theme().allowed : theme().danger);
        }
    }
}

void fillLevels(QTreeWidget& table, const Game& game, const Scoreboard& scoreboard) {
    startTable(table, QStringList{Tr::tr("Against"), Tr::tr("Rating")} + tallyHeadings());
    const Ladder* ladder = ladderOf(game);
    for (const bool assisted : {false, true}) {
        for (int level = kHighestLevel; level >= 0; --level) {
            const Tally tally = scoreboard.tally(game, level, assisted);
            if (tally.games() == 0) {
                continue;
            }
            const QString name = level > 0 ? QString("%1  %2").arg(level).arg(levelName(level)) : Tr::tr("Engines");
            const QString rating =
                level > 0 && ladder != nullptr ? QString::number(qRound(ladder->ratingOf({level}))) : QString();
            addTally(table, {assisted ? Tr::tr("%1, assisted").arg(name) : name, rating}, tally);
        }
        for (const Character& character : charactersOf(game)) {
            const QString name = participantName(participantFor(character));
            if (const Tally tally = scoreboard.tally(game, character, assisted); tally.games() > 0) {
                addTally(table, {assisted ? Tr::tr("%1, assisted").arg(name) : name, ratingText(character)}, tally);
            }
        }
    }
}

void fillFormations(QTreeWidget& table, const OwnGames& own, const FormationLibrary& library) {
    const Game& game = library.game();
    if (!hasArmies(game)) {
        fillOpenings(table, own, lookOf(game));
        return;
    }
    startTable(table, QStringList{Tr::tr("Formation")} + tallyHeadings());
    table.setIconSize({scaled(62), scaled(56)});
    for (const PlayedFormation& played : std::span(own.formations).first(std::min(own.formations.size(), kMostRows))) {
        if (played.tally.games() == 0) {
            continue;
        }
        const int row =
            std::max(library.rowOf(played.formation), library.rowOf(game.setUp().mirrored(played.formation)));
        const QString name = row < 0 ? Tr::tr("Not in the library") : wordedFormation(library, row).name;
        addTally(table, {name.left(80).simplified()}, played.tally)
            ->setIcon(0, formationThumbnail({&game, played.formation}));
    }
}

} // namespace zhanqi
