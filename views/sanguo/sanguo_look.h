#pragma once

#include "views/game/game_look.h"
#include "views/game/look_info.h"

namespace zhanqi::sanguo {

const GameLook& look();
const Narrator& narrator();
const StatusText& status();
const PuzzleText& puzzleText();

/// The map has pieces in their kingdoms' colours. The others have pale ones, cut in those colours as in Xiangqi.
enum class Material { Map, Wood, Jade };
inline constexpr auto kMaterialIds = std::to_array({"map", "wood", "jade"});

inline Material materialOf(const Framing& framing) {
    return static_cast<Material>(styleIndex(framing, "sanguo", kMaterialIds));
}

} // namespace zhanqi::sanguo
