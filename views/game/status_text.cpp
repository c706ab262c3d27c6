#include "views/game/status_text.h"

#include "views/text/tr.h"

namespace zhanqi {

QString StatusText::afterLastTurn(const Snapshot& /*seen*/, Seat /*seat*/) const {
    return Tr::tr("You are out");
}

QString StatusText::seatNote(const Snapshot& seen, Seat seat) const {
    const auto count = std::ranges::count_if(
        seen.pieces, [&](const SeenPiece& piece) { return piece.seat == seat && piece.point != kNoPoint; });
    return Tr::tr("%n piece(s)", nullptr, static_cast<int>(count));
}

} // namespace zhanqi
