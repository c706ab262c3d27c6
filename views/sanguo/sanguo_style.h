#pragma once

#include "views/game/board_style.h"

namespace zhanqi::sanguo {

/// The map has pieces in their kingdoms' colours. The others have pale ones, cut in those colours as in Xiangqi.
enum class Material { Map, Wood, Jade };
inline constexpr std::array kMaterialIds{"map", "wood", "jade"};

inline Material materialOf(const Framing& framing) {
    return static_cast<Material>(styleIndex(framing, "sanguo", kMaterialIds));
}

} // namespace zhanqi::sanguo
