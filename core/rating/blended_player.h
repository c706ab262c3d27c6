#pragma once

#include "core/game/game.h"

namespace zhanqi {

/// A strength of the computer, at a level or between two.
struct BlendedLevel {
    int level = kLowestLevel;
    /// The percentage of its moves that the next level makes. Below 100, and 0 at the highest level.
    int blend = 0;

    /// In hundredths of a level: 250 is halfway from level 2 to level 3.
    static BlendedLevel ofHundredths(int hundredths) { return {hundredths / 100, hundredths % 100}; }
    int hundredths() const { return 100 * level + blend; }

    bool operator==(const BlendedLevel&) const = default;
};

/// Draws lots for which of two levels makes each move. See ComputerProfile for the words.
std::unique_ptr<Player> makeBlendedPlayer(const Game& game, BlendedLevel level, const std::string& style = {},
                                          const std::string& request = {});

} // namespace zhanqi
