#include "core/formats/records.h"

namespace zhanqi {

Seat MatchRecord::personSeat() const {
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        if (players[seat].person && !match.start.formations[seat].empty()) {
            return seat;
        }
    }
    return kNoSeat;
}

} // namespace zhanqi
