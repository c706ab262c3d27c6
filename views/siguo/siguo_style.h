#pragma once

#include "views/game/board_style.h"

namespace zhanqi::siguo {

/// Wood is the boxed set: red lines, black railways, and wooden tiles with one side's names in red and the other's in
/// black.
enum class Material { Paper, Wood, FieldMap };
inline constexpr std::array kMaterialIds{"paper", "wood", "field"};

inline Material materialOf(const Framing& framing) {
    return static_cast<Material>(styleIndex(framing, "siguo", kMaterialIds));
}

} // namespace zhanqi::siguo
