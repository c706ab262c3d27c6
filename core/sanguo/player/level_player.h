#pragma once

#include "core/game/analysis.h"
#include "core/sanguo/player/root_search.h"

namespace zhanqi::sanguo {

const Skill& skillOf(int level);

/// The computer at one of its levels. It thinks on one thread; a node is a position looked at in one determinization.
class LevelPlayer final : public Player {
public:
    explicit LevelPlayer(int level);
    /// Keeps a reference to the weights.
    LevelPlayer(const Weights& weights, const Skill& skill) : weights_(weights), skill_(skill) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;

private:
    const Weights& weights_;
    Skill skill_;
};

/// See Game::analyse.
Analysis analysePosition(const Observation& observation, const AnalysisRequest& request, const std::stop_token& stop);

} // namespace zhanqi::sanguo
