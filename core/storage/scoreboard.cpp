#include "core/storage/scoreboard.h"

#include "core/storage/rated_games.h"
#include "core/storage/shared_settings.h"

#include <QSet>

namespace zhanqi {
namespace {

constexpr int kPointsForWin = 3;
constexpr int kGamesListed = 500;

QString groupOf(const Game& game, const std::string& opponent, bool assisted) {
    return QString::fromStdString(game.info().id + '/' + opponent + (assisted ? "/assisted/" : "/plain/"));
}

QString groupOf(const Game& game, int level, bool assisted) {
    return groupOf(game, "level" + std::to_string(level), assisted);
}

QString beatenKey(const Game& game, const Character& opponent) {
    return QString::fromStdString(game.info().id + '/' + opponent.id + "/beaten");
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

const Character* opponentIn(const MatchHeader& match, const Snapshot& seen) {
    if (match.people().size() != 1) {
        return nullptr;
    }
    const int ownSide = seen.seats[seen.seatHeldBy(match.people().front())].side;
    QSet<QString> enemies;
    for (const Seat seat : match.seats) {
        if (seen.seats[seat].side != ownSide) {
            enemies += match.players[seen.seats[seat].holder].character;
        }
    }
    return enemies.size() == 1 ? findCharacter(*match.game, *enemies.begin()) : nullptr;
}

Tally Scoreboard::tallyIn(const QString& group) const {
    const auto count = [&](const char* result) { return scores_.value(group + result).toInt(); };
    return {count("wins"), count("draws"), count("losses")};
}

Tally Scoreboard::tally(const Game& game, int level, bool assisted) const {
    return tallyIn(groupOf(game, level, assisted));
}

Tally Scoreboard::tally(const Game& game, const Character& opponent, bool assisted) const {
    return tallyIn(groupOf(game, opponent.id, assisted));
}

Tally Scoreboard::tally(const Game& game, bool assisted) const {
    Tally sum;
    const auto add = [&sum](const Tally& part) {
        sum = {sum.wins + part.wins, sum.draws + part.draws, sum.losses + part.losses};
    };
    for (int level = 0; level <= kHighestLevel; ++level) {
        add(tally(game, level, assisted));
    }
    for (const Character& character : charactersOf(game)) {
        add(tally(game, character, assisted));
    }
    return sum;
}

bool Scoreboard::hasBeaten(const Game& game, const Character& opponent) const {
    return scores_.value(beatenKey(game, opponent)).toBool();
}

const Character* Scoreboard::nextOpponent(const Game& game) const {
    const std::span<const Character> all = charactersOf(game);
    std::size_t next = 0;
    for (std::size_t at = 0; at + 1 < all.size(); ++at) {
        next = hasBeaten(game, all[at]) || hasBeaten(game, all[at + 1]) ? at + 1 : next;
    }
    return all.empty() ? nullptr : &all[next];
}

void Scoreboard::count(const MatchRecord& record) {
    synchronise(scores_);
    const Snapshot end = record.match.refereeAtEnd().snapshot(kReferee);
    const bool isForfeit = isForfeited(record);
    const bool won = end.hasWon(record.personSeat()) && !isForfeit;
    const bool drawn = (end.outcome->winners.empty() && !isForfeit) || (won && end.outcome->isShared);
    const Character* opponent = opponentIn(record.header(), end);
    if (opponent != nullptr && won && !drawn) {
        scores_.setValue(beatenKey(record.game(), *opponent), true);
    }
    if (!wasCounted(record)) {
        const char* decided = won ? "wins" : "losses";
        const QString key = (opponent != nullptr ? groupOf(record.game(), opponent->id, record.assisted)
                                                 : groupOf(record.game(), enemiesLevel(record, end), record.assisted)) +
                            (drawn ? "draws" : decided);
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
