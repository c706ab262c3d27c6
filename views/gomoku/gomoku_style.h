#pragma once

#include "views/game/board_style.h"

namespace zhanqi::gomoku {

/// On paper the stones are flat, as in a book.
enum class Material { Wood, Paper, Jade };
inline constexpr std::array kMaterialIds{"wood", "paper", "jade"};

inline Material materialOf(const Framing& framing) {
    return static_cast<Material>(styleIndex(framing, "gomoku", kMaterialIds));
}

} // namespace zhanqi::gomoku
