#pragma once

#include "core/sanguo/field.h"

namespace zhanqi::sanguo {

/// An estimate of what an army still has to do in the mobile game.
struct WayHome {
    static constexpr int kPartsOfPiece = 64;

    /// To bring every piece home and make room for it there.
    int moves = 0;
    /// The State's share of them.
    int stateMoves = 0;
    int home = 0;
    /// The moves for each piece that is still out, in the order in which they would come in, and then zeros.
    std::array<int, kArmySize> movesOfEach{};

    /// What the State scores at home, where any other piece scores 1.
    int stateWorth = 1;

    /// The score, in parts, after so many turns.
    int partsHomeAfter(int turns) const;
    /// The mean score, in parts, during the next 32 turns. It favours finishing one journey over starting two.
    int earliness() const;
};

/// The quick way counts on rides, and on room being made in the pass. On the sure way every piece goes alone, to a
/// place that is free.
enum class Way { Quick, Sure };

WayHome wayHome(const Field& field, Seat seat, Way kind = Way::Quick);
/// The fewest moves that take a lone piece from there into the seat's pass, over an empty board.
int movesHome(Seat seat, Point point, bool sliding);

} // namespace zhanqi::sanguo
