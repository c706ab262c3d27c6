#pragma once

#include "views/game/game_look.h"
#include "views/game/look_info.h"

namespace zhanqi::gomoku {

const GameLook& look();

/// A player under an opening rule, whose colour is not settled.
QString openerName(Seat player);

const Narrator& narrator();
std::map<std::string, GoalWords> goalWords();
const StatusText& status();
const PuzzleText& puzzleText();

/// On paper the stones are flat, as in a book.
enum class Material { Wood, Paper, Jade };
inline constexpr auto kMaterialIds = std::to_array({"wood", "paper", "jade"});

inline Material materialOf(const Framing& framing) {
    return static_cast<Material>(styleIndex(framing, "gomoku", kMaterialIds));
}

} // namespace zhanqi::gomoku
