#pragma once

#include "core/game/move.h"
#include "core/gomoku/grid.h"

/// Gomoku's own moves, and the codes that it puts into shared events.
namespace zhanqi::gomoku {

enum class GomokuEnding { Row, Foul, NoRoom, TwoPasses };

/// The choices of a Swap2 opening, as a move's variant.
enum Choice { TakeBlack, TakeWhite, AddTwo };

inline Move take(Colour colour) {
    return Move::choice(colour == Black ? TakeBlack : TakeWhite);
}

/// Nothing for any other variant.
inline std::optional<Colour> colourTaken(int variant) {
    if (variant == TakeBlack || variant == TakeWhite) {
        return variant == TakeBlack ? Black : White;
    }
    return std::nullopt;
}

} // namespace zhanqi::gomoku
