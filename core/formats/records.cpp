#include "core/formats/records.h"

namespace zhanqi {

std::vector<Seat> MatchRecord::people() const {
    std::vector<Seat> seats = match.start.seats();
    std::erase_if(seats, [this](Seat seat) { return !players[seat].person; });
    return seats;
}

Seat MatchRecord::personSeat() const {
    return people().empty() ? kNoSeat : people().front();
}

Seat MatchRecord::homeSeat() const {
    if (personSeat() != kNoSeat) {
        return personSeat();
    }
    return recordedBy != kNoSeat ? recordedBy : match.start.seats().front();
}

std::vector<Participant> MatchRecord::playersBySeat(const Snapshot& snapshot) const {
    std::vector<Participant> seated;
    for (const SeatState& seat : snapshot.seats) {
        seated.push_back(players[seat.holder]);
    }
    return seated;
}

Snapshot FormationRecord::snapshot(Seat seat) const {
    if (game->formationRules() != nullptr) {
        return game->setUpSnapshot(formation, seat, {seat});
    }
    Start start = position;
    std::optional<Reason> objection;
    for (const std::string& rules : game->info().rules) {
        try {
            start.rules = rules;
            return game->begin(start)->snapshot(kReferee);
        } catch (const Refusal& refusal) {
            objection = objection.value_or(refusal.reason());
        }
    }
    throw Refusal(*objection);
}

} // namespace zhanqi
