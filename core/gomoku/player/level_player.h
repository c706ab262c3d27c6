#pragma once

#include "core/gomoku/player/engine.h"

namespace zhanqi::gomoku {

class LevelPlayer final : public Player {
public:
    explicit LevelPlayer(int level) : engine_(level) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;

private:
    Engine engine_;
};

} // namespace zhanqi::gomoku
