#pragma once

#include "core/gomoku/player/search.h"

namespace zhanqi::gomoku {

Skill skillOf(int level);

/// The next stone of a Swap2 opening on a board with `placed` stones: one that leaves neither colour clearly better.
Point openingStone(const Grid& grid, int placed, std::uint64_t seed);
/// The colour to take when White is to move.
Colour betterColour(const Grid& grid, const Skill& skill, const SearchLimits& limits, const std::stop_token& stop);

class LevelPlayer final : public Player {
public:
    explicit LevelPlayer(int level) : skill_(skillOf(level)) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;

private:
    Skill skill_;
};

} // namespace zhanqi::gomoku
