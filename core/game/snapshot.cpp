#include "core/game/snapshot.h"

namespace zhanqi {

void Snapshot::hideKinds() {
    for (SeenPiece& piece : pieces) {
        piece.kind = kHiddenKind;
    }
}

void Snapshot::takeKindsFrom(const Snapshot& later) {
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        pieces[piece].kind = later.pieces[piece].kind;
    }
}

PieceId Snapshot::pieceAt(Point point) const {
    const auto found = std::ranges::find(pieces, point, &SeenPiece::point);
    return point == kNoPoint || found == pieces.end() ? kNoPiece : static_cast<PieceId>(found - pieces.begin());
}

Seat Snapshot::seatHeldBy(Seat player) const {
    return static_cast<Seat>(std::ranges::find(seats, player, &SeatState::holder) - seats.begin());
}

bool Snapshot::hasWon(Seat player) const {
    return outcome && std::ranges::count(outcome->winners, seatHeldBy(player)) > 0;
}

int Snapshot::sideCount() const {
    int sides = 0;
    for (const SeatState& seat : seats) {
        if (seat.present) {
            sides = std::max(sides, seat.side + 1);
        }
    }
    return sides;
}

} // namespace zhanqi
