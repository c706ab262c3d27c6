#include "core/storage/scoreboard.h"

#include "core/storage/rated_games.h"
#include "core/storage/shared_settings.h"

namespace zhanqi {
namespace {

constexpr int kPointsForWin = 3;
constexpr int kGamesListed = 500;

QString groupOf(const Game& game, int level, bool assisted) {
    return QString("%1/level%2/%3/")
        .arg(QString::fromStdString(game.info().id))
        .arg(level)
        .arg(assisted ? "assisted" : "plain");
}

int enemiesLevel(const MatchRecord& record, const Snapshot& end) {
    const int ownSide = end.seats[end.seatHeldBy(record.personSeat())].side;
    int level = 0;
    for (const SeatState& seat : end.seats) {
        const int nearest = (record.players[seat.holder].strength().hundredths() + 50) / 100;
        level = std::max(level, seat.side == ownSide ? 0 : nearest);
    }
    return level;
}

} // namespace

int pointsOf(const Tally& tally) {
    return kPointsForWin * tally.wins + tally.draws;
}

Tally Scoreboard::tally(const Game& game, int level, bool assisted) const {
    const auto count = [&](const char* result) {
        return scores_.value(groupOf(game, level, assisted) + result).toInt();
    };
    return {count("wins"), count("draws"), count("losses")};
}

Tally Scoreboard::tally(const Game& game, bool assisted) const {
    Tally sum;
    for (int level = 0; level <= kHighestLevel; ++level) {
        const Tally part = tally(game, level, assisted);
        sum = {sum.wins + part.wins, sum.draws + part.draws, sum.losses + part.losses};
    }
    return sum;
}

void Scoreboard::count(const MatchRecord& record) {
    synchronise(scores_);
    if (!wasCounted(record)) {
        const Snapshot end = record.match.refereeAtEnd().snapshot(kReferee);
        const bool isForfeit = isForfeited(record);
        const bool won = end.hasWon(record.personSeat()) && !isForfeit;
        const char* decided = won ? "wins" : "losses";
        const bool drawn = (end.outcome->winners.empty() && !isForfeit) || (won && end.outcome->isShared);
        const QString key =
            groupOf(record.game(), enemiesLevel(record, end), record.assisted) + (drawn ? "draws" : decided);
        scores_.setValue(key, scores_.value(key).toInt() + 1);
        list("counted", identityOf(record));
    }
    synchroniseOrRefuse(scores_);
}

void Scoreboard::noteLook(const QString& identity) {
    if (!wasLookedInto(identity)) {
        list("peeks", identity);
        // If this fails the look is still known here, and is written with the next score.
        synchronise(scores_);
    }
}

bool Scoreboard::wasLookedInto(const QString& identity) {
    synchronise(scores_);
    return isListed("peeks", identity);
}

void Scoreboard::list(const QString& key, const QString& identity) {
    scores_.setValue(key, (QStringList(identity) + scores_.value(key).toStringList()).mid(0, kGamesListed));
}

} // namespace zhanqi
