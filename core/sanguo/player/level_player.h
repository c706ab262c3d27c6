#pragma once

#include "core/game/analysis.h"

namespace zhanqi::sanguo {

/// The computer at one of its levels. It thinks on one thread; a node is a position looked at in one determinization.
class LevelPlayer final : public Player {
public:
    explicit LevelPlayer(int level) : level_(level) {}
    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;

private:
    int level_;
};

/// See Game::analyse.
Analysis analysePosition(const Observation& observation, const AnalysisRequest& request, const std::stop_token& stop);

} // namespace zhanqi::sanguo
