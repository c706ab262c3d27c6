#include "core/session/hot_seat.h"

namespace zhanqi {

Seat HotSeat::person() const {
    if (keepsSecrets() && atScreen_ != kNoSeat) {
        return atScreen_;
    }
    if (match_.isPersonsTurn()) {
        return match_.referee().actor();
    }
    const std::vector<Seat> people = record().people();
    if (people.size() > 1) {
        const Snapshot seats = match_.referee().snapshot(people.front());
        return std::ranges::max(people, {}, [&](Seat player) { return seats.isActive(seats.seatHeldBy(player)); });
    }
    return people.empty() ? record().match.start.seats.front() : people.front();
}

Viewpoint HotSeat::viewpoint() const {
    if (record().people().empty()) {
        return kReferee;
    }
    return keepsSecrets() ? atScreen_ : person();
}

Seat HotSeat::awaited(bool isOnAutopilot) const {
    const Referee& referee = match_.referee();
    if (isVacant() && !referee.isOver()) {
        // The next person to move, even while it is a computer's turn.
        const Snapshot seen = referee.snapshot(viewpoint());
        const auto seats = static_cast<int>(seen.seats.size());
        for (int step = 0; step < seats; ++step) {
            if (const Seat seat = (seen.turn + step) % seats; record().players[seat].person && seen.isActive(seat)) {
                return seat;
            }
        }
    }
    const bool due = keepsSecrets() && match_.isPersonsTurn() && referee.actor() != atScreen_ && !isOnAutopilot &&
                     !match_.isForcedPass();
    return due ? referee.actor() : kNoSeat;
}

Marks HotSeat::marks() const {
    if (keepsSecrets() && atScreen_ != record().personSeat()) {
        return record().othersMarks.contains(atScreen_) ? record().othersMarks.at(atScreen_) : Marks();
    }
    return record().marks;
}

void HotSeat::setGuess(Point origin, Kind guess) {
    const Seat guesser = keepsSecrets() ? person() : record().personSeat();
    match_.record().markChanges.push_back(
        {static_cast<int>(match_.referee().history().size()), guesser, origin, guess});
    Marks& guesses = match_.record().marksOf(guesser);
    guesses.erase(origin);
    if (guess != kHiddenKind) {
        guesses[origin] = guess;
    }
}

} // namespace zhanqi
