#pragma once

#include "views/game/board_art.h"
#include "views/text/tr.h"

namespace zhanqi {

/// One way in which a game's board and pieces can look.
struct BoardStyle {
    /// What the settings keep.
    std::string id;
    Text name;
};

/// The place among `ids` of the style that a board is to be painted in: the framing's, or else the user's for that
/// game, or else the first.
int styleIndex(const Framing& framing, const std::string& game, std::span<const char* const> ids);

} // namespace zhanqi
