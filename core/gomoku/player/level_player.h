#pragma once

#include "core/gomoku/player/engine.h"

namespace zhanqi::gomoku {

/// An Observation::experience: where the player has played in this very position, and then lost.
struct LosingMoves {
    std::vector<Point> points;
    bool operator==(const LosingMoves&) const = default;
};

/// The style of an opponent for a small child.
inline constexpr auto kGentle = "gentle";

class LevelPlayer final : public Player {
public:
    explicit LevelPlayer(const ComputerProfile& profile) : engine_(profile.level, profile.style == kGentle) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;

private:
    Engine engine_;
};

} // namespace zhanqi::gomoku
