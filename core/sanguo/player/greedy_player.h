#pragma once

#include "core/game/player.h"

namespace zhanqi::sanguo {

/// The fixed yardstick. Its play must never change, so it shares no judgement with the other players.
class GreedyPlayer final : public Player {
public:
    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;
};

} // namespace zhanqi::sanguo
