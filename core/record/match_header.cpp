#include "core/record/match_header.h"

namespace zhanqi {

std::vector<Seat> MatchHeader::people() const {
    std::vector<Seat> found = seats;
    std::erase_if(found, [this](Seat seat) { return !players[seat].person; });
    return found;
}

std::vector<Seat> MatchHeader::humans() const {
    std::vector<Seat> found = seats;
    std::erase_if(found, [this](Seat seat) { return players[seat].level > 0 || players[seat].engine; });
    return found;
}

std::vector<Participant> MatchHeader::playersBySeat(const Snapshot& snapshot) const {
    std::vector<Participant> seated;
    for (const SeatState& seat : snapshot.seats) {
        seated.push_back(players[seat.holder]);
    }
    return seated;
}

} // namespace zhanqi
