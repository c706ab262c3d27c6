#include "app/play/new_match.h"

#include "views/style/army_colours.h"

#include <QRandomGenerator>

namespace zhanqi {
namespace {

MatchRecord drawMatch(const Game& game, const Terms& terms) {
    const std::uint32_t seed = QRandomGenerator::global()->generate();
    Random random(seed);
    MatchRecord record(game, game.randomStart(terms, random));
    record.seed = seed;
    return record;
}

/// A position of one's own making could be won already.
bool isHandMade(const Start& start) {
    return std::ranges::any_of(start.stones, [](const std::vector<Point>& stones) { return !stones.empty(); });
}

/// Keeps each seat's colour.
void seatPlayers(MatchRecord& record, Seat person, int level) {
    const bool chosen = lookOf(record.game()).fixedColours().isEmpty();
    const QStringList colours = chosen ? assignColours(record.players) : QStringList();
    for (const Seat seat : record.match.start.seats) {
        record.players[seat] = {
            .person = seat == person, .level = seat == person ? 0 : level, .colour = colours.value(seat)};
    }
}

} // namespace

MatchRecord newMatch(const Game& game, const GameChoices& choices, const std::optional<Start>& position) {
    MatchRecord record = drawMatch(game, choices.terms);
    if (position) {
        record.match.start = *position;
        record.match.start.options.set(kRules, choices.terms.rules);
    }
    if (game.info().freeSeating) {
        for (const Seat seat : record.match.start.seats) {
            record.players[seat] = participantFor(choices.players[seat]);
        }
    } else {
        const Seat person = record.match.start.seats.front();
        record.players[person].colour = choices.colour;
        seatPlayers(record, person, choices.level);
        const std::vector<SeatState> seats = record.match.refereeAtEnd().snapshot(kReferee).seats;
        for (const Seat seat : record.match.start.seats) {
            if (seat != person && seats[seat].side == seats[person].side && choices.partnerLevel > 0) {
                record.players[seat].level = choices.partnerLevel;
            }
        }
    }
    record.moveClock = record.match.refereeAtEnd().snapshot(kReferee).skipLimit > 0 ? choices.moveClock : 0;
    record.timeLimit = choices.timeLimit;
    record.assisted = isHandMade(record.match.start);
    return record;
}

MatchRecord rematch(const MatchRecord& previous) {
    const Start& start = previous.match.start;
    MatchRecord record =
        drawMatch(previous.game(), {start.rules(), start.visibility, static_cast<int>(start.seats.size())});
    if (previous.game().formationRules() == nullptr) {
        record.match.start = start;
    } else if (previous.people().size() == 1 && !record.match.start.setUps[previous.personSeat()].empty()) {
        record.match.start.setUps[previous.personSeat()] = start.setUps[previous.personSeat()];
    }
    record.players = previous.players;
    for (Participant& player : record.players) {
        player.timeUsed = 0;
    }
    record.moveClock = previous.moveClock;
    record.timeLimit = previous.timeLimit;
    record.assisted = isHandMade(record.match.start);
    return record;
}

MatchRecord takenOver(const MatchRecord& original, MoveTree::Node node, Seat seat, int level) {
    MatchRecord record(original.game(), original.match.start);
    record.match = original.match.lineTo(node);
    record.players = original.players;
    seatPlayers(record, record.match.refereeAtEnd().snapshot(kReferee).seats[seat].holder, level);
    record.date = QDateTime::currentDateTime();
    record.seed = QRandomGenerator::global()->generate();
    record.assisted = true;
    record.takenOverAt = original.match.tree.depth(node);
    return record;
}

} // namespace zhanqi
