#pragma once

#include "core/army/formation_rules.h"
#include "core/siguo/player/playout.h"

namespace zhanqi::siguo {

/// A quick game between policy networks with no search, and all that is needed to learn from it.
class SelfPlayGame {
public:
    struct Rollout {
        /// An index into the turn's moves.
        std::size_t move = 0;
        float gain = 0;
    };

    struct Turn {
        MoveFeatures encoded;
        /// A few moves, each played out with the same random numbers. Empty on most turns.
        std::vector<Rollout> rollouts;
        /// By side, before the move.
        std::array<std::vector<Feature>, 2> valueFeatures;
        std::array<float, 2> pointLead{};
    };

    /// Draws the visibility, the number of players and the formations. Reuses the last game's memory.
    void play(const Model& model, Rules rules, std::span<const Formation> formations, Random& random);

    std::span<const Turn> turns() const { return std::span(turns_).first(length_); }
    Rules rules() const { return rules_; }
    float finalLead(int side) const { return finalLead_[side]; }
    /// 1, a half or 0.
    float score(int side) const { return scores_[side]; }
    /// The side that imitated people, or -1.
    int humanPolicySide() const { return humanPolicySide_; }

private:
    void rollOutMoves(const Model& model, const Determinization& position, Turn& turn, Random& random) const;
    Ply takeTurn(const Model& model, Determinization& position, Random& random);

    std::vector<float> logits_;
    Rules rules_ = Rules::Classic;
    std::vector<Turn> turns_;
    std::size_t length_ = 0;
    std::array<float, 2> finalLead_{};
    std::array<float, 2> scores_{};
    int humanPolicySide_ = -1;
};

} // namespace zhanqi::siguo
