#pragma once

#include "core/game/basics.h"
#include "core/game/options.h"

namespace zhanqi {

/// Everything that is fixed before the first move.
struct Start {
    /// A value for each of the game's options that a start keeps.
    Options options;
    /// Those in use, in order.
    std::vector<Seat> seats;
    Seat first = 0;
    /// What each of the game's seats begins with, as text that the game's SetUp defines.
    std::vector<std::string> setUps;

    std::string rules() const { return options.rules(); }
    bool operator==(const Start&) const = default;
};

} // namespace zhanqi
