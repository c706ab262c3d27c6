#pragma once

#include "views/game/game_look.h"
#include "views/game/look_info.h"

namespace zhanqi::siguo {

const GameLook& look();
const Narrator& narrator();
/// Whether a Marshal fell.
bool showsFlag(const Ply& ply);

const StatusText& status();
const PuzzleText& puzzleText();

/// Wood is the boxed set: red lines, black railways, and wooden tiles with one side's names in red and the other's in
/// black.
enum class Material { Paper, Wood, FieldMap };
inline constexpr auto kMaterialIds = std::to_array({"paper", "wood", "field"});

inline Material materialOf(const Framing& framing) {
    return static_cast<Material>(styleIndex(framing, "siguo", kMaterialIds));
}

} // namespace zhanqi::siguo
