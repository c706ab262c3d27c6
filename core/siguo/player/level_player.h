#pragma once

#include "core/game/player.h"

namespace zhanqi::siguo {

/// The computer at one of its levels. It rates each legal move once, on one thread; a node is a rated move.
class LevelPlayer final : public Player {
public:
    explicit LevelPlayer(int level) : level_(level) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;

private:
    int level_;
};

} // namespace zhanqi::siguo
