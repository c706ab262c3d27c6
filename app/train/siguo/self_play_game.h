#pragma once

#include "app/train/siguo/value_learner.h"
#include "core/army/formation_rules.h"
#include "core/siguo/player/playout.h"

namespace zhanqi::siguo {

/// A few moves of one position, each played out with the same random numbers.
struct Rollouts {
    static constexpr std::size_t kMoves = 4;

    /// Of those moves alone.
    MoveFeatures encoded;
    std::array<float, kMoves> utilities{};
    std::array<float, kMoves> humanLogits{};
};

/// All that is learned from one game between policy networks.
struct SelfPlayGame {
    Trajectory trajectory;
    std::vector<Rollouts> rollouts;
    /// By side.
    std::array<std::vector<Formation>, 2> formations;
    /// By side: how many of its seats imitated people.
    std::array<int, 2> people{};
};

/// Draws the rules, the visibility, the number of players, who imitates people, and the formations.
SelfPlayGame playSelfPlayGame(const Model& model, std::span<const Formation> formations, bool withRollouts,
                              Random& random);

} // namespace zhanqi::siguo
