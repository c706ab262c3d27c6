#include "app/play/new_match.h"

#include "views/style/army_colours.h"

#include <QRandomGenerator>

namespace zhanqi {
namespace {

MatchRecord drawMatch(const Game& game, const std::string& rules, const std::string& visibility,
                      const std::vector<Seat>& seats) {
    const std::uint32_t seed = QRandomGenerator::global()->generate();
    Random random(seed);
    MatchRecord record(game, game.randomStart(rules, visibility, seats, random));
    record.seed = seed;
    return record;
}

/// Keeps each seat's colour.
void seatPlayers(MatchRecord& record, Seat person, int level) {
    const QStringList colours = assignColours(record.players);
    for (const Seat seat : record.match.start.seats()) {
        record.players[seat] = {.person = seat == person, .level = seat == person ? 0 : level, .colour = colours[seat]};
    }
}

} // namespace

MatchRecord newMatch(const Game& game, const GameChoices& choices) {
    const std::vector<Seat>& seats = *std::ranges::find(game.info().seatings, choices.seats, std::ranges::ssize);
    MatchRecord record = drawMatch(game, choices.rules, choices.visibility, seats);
    record.players[seats.front()].colour = choices.colour;
    seatPlayers(record, seats.front(), choices.level);
    record.moveClock = record.match.refereeAtEnd().snapshot(kReferee).skipLimit > 0 ? choices.moveClock : 0;
    return record;
}

MatchRecord rematch(const MatchRecord& previous) {
    const Start& start = previous.match.start;
    MatchRecord record = drawMatch(previous.game(), start.rules, start.visibility, start.seats());
    record.players = previous.players;
    record.moveClock = previous.moveClock;
    return record;
}

MatchRecord takenOver(const MatchRecord& original, MoveTree::Node node, Seat seat, int level) {
    MatchRecord record(original.game(), original.match.start);
    record.match = original.match.lineTo(node);
    record.players = original.players;
    seatPlayers(record, seat, level);
    record.date = QDateTime::currentDateTime();
    record.seed = QRandomGenerator::global()->generate();
    record.assisted = true;
    record.takenOverAt = original.match.tree.depth(node);
    return record;
}

} // namespace zhanqi
