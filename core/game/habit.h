#pragma once

#include "core/game/snapshot.h"

namespace zhanqi {

/// A kind of move that a character of the computer's is drawn to, or shuns.
struct Habit {
    std::string name;
    /// Those of the legal moves that are of the kind. None on a turn when the habit does not hold.
    std::vector<Move> (*moves)(const Observation&);
    bool shuns = false;
};

template <class Test> std::vector<Move> legalMovesThat(const Observation& known, Test fits) {
    std::vector<Move> moves = known.legalMoves;
    std::erase_if(moves, [&](const Move& move) { return move.type != Move::Type::Play || !fits(move); });
    return moves;
}

} // namespace zhanqi
