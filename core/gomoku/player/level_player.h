#pragma once

#include "core/gomoku/player/engine.h"

namespace zhanqi::gomoku {

/// An Observation::experience: where the player has played in this very position, and then lost.
struct LosingMoves {
    std::vector<Point> points;
    bool operator==(const LosingMoves&) const = default;
};

class LevelPlayer final : public Player {
public:
    explicit LevelPlayer(int level) : engine_(level) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;

private:
    Engine engine_;
};

} // namespace zhanqi::gomoku
