#pragma once

#include "app/train/siguo/rank_learner.h"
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
    /// Those of the computers.
    std::vector<ArmyExample> armies;
    /// By side.
    std::array<std::vector<Formation>, 2> formations;
    /// By side: how many of its seats imitated people.
    std::array<int, 2> people{};
    /// The side that an earlier generation played, if any.
    std::optional<int> pastSide;
    /// It began from a few pieces of the formations, so it says nothing of those, or of who is the stronger.
    bool isComposed = false;
};

/// What self-play draws from.
struct SelfPlayPool {
    std::vector<Formation> generated;
    /// These two may be empty.
    std::vector<Formation> real;
    std::vector<PolicyNetwork> pastSelves;
    /// The human policy is a computer's, and has one side of every game.
    bool hasRival = false;
};

/// Draws the rules, the visibility, the number of players, who imitates people or is a past self, and the start.
SelfPlayGame playSelfPlayGame(const Model& model, const SelfPlayPool& pool, bool withRollouts, Random& random);

} // namespace zhanqi::siguo
