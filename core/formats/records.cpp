#include "core/formats/records.h"

namespace zhanqi {

MatchHeader MatchRecord::header() const {
    return {&game(), match.start.options, match.start.seats, game().hidesPieces(match.start), players, timeLimit};
}

Seat MatchRecord::personSeat() const {
    return people().empty() ? kNoSeat : people().front();
}

Seat MatchRecord::homeSeat() const {
    if (personSeat() != kNoSeat) {
        return personSeat();
    }
    return recordedBy != kNoSeat ? recordedBy : match.start.seats.front();
}

} // namespace zhanqi
