#include "core/storage/rated_games.h"

namespace zhanqi {

bool canBeRated(const MatchRecord& record) {
    const Game& game = record.game();
    const Start& start = record.match.start;
    const auto isKnown = [&](Seat seat) {
        const Participant& player = record.players[seat];
        return player.person || (player.level > 0 && !player.engine && player.character.isEmpty());
    };
    const auto isUsual = [&](const Option& option) {
        return option.type != Option::Type::Number || start.options[option.name] == option.defaultChoice;
    };
    return ladderOf(game) != nullptr && std::ranges::all_of(game.info().options, isUsual) &&
           record.people().size() == 1 && !game.setUp().isComposed(start) &&
           start.seats == game.info().seatings.front().seats && std::ranges::all_of(start.seats, isKnown);
}

RatedResult oppositionIn(const MatchRecord& record) {
    const std::vector<SeatState> seats = Referee(record.game(), record.match.start).snapshot(kReferee).seats;
    const Seat person = record.personSeat();
    std::vector<BlendedLevel> enemies;
    std::vector<BlendedLevel> partners;
    for (const Seat seat : record.match.start.seats) {
        if (seat != person) {
            (seats[seat].side == seats[person].side ? partners : enemies).push_back(record.players[seat].strength());
        }
    }
    return ladderOf(record.game())->opposition(enemies, partners);
}

bool isForfeited(const MatchRecord& record) {
    if (!record.rated) {
        return false;
    }
    const Referee referee = record.match.refereeAtEnd();
    const Seat person = record.personSeat();
    const Move leaving = Move::leave(referee.snapshot(kReferee).seatHeldBy(person));
    const auto leaves = [&](const Ply& ply) {
        return ply.move == Move::abandon() || ply.move == leaving ||
               (ply.move == Move::resign() && ply.actor == person);
    };
    return record.assisted || std::ranges::any_of(referee.history(), leaves);
}

RatedResult ratedResultOf(const MatchRecord& record) {
    RatedResult result = oppositionIn(record);
    if (!isForfeited(record)) {
        result.score = ratedScore(record.game(), record.match.refereeAtEnd().snapshot(kReferee), record.personSeat());
    }
    return result;
}

} // namespace zhanqi
