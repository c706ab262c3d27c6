#pragma once

#include "core/army/formation_rules.h"
#include "core/siguo/player/playout.h"

namespace zhanqi::siguo {

/// A quick game between move networks with no search, and all that is needed to learn from it.
class PracticeGame {
public:
    struct Try {
        /// An index into the sheet's moves.
        std::size_t move = 0;
        float gain = 0;
    };

    struct Turn {
        MoveSheet sheet;
        /// A few moves, each played out with the same luck. Empty on most turns.
        std::vector<Try> tries;
        /// By side, before the move.
        std::array<std::vector<Feature>, 2> prospects;
        std::array<float, 2> standing{};
    };

    /// Draws the visibility, the number of players and the formations. Reuses the last game's memory.
    void play(const Model& model, Rules rules, std::span<const Formation> formations, Random& random);

    std::span<const Turn> turns() const { return std::span(turns_).first(length_); }
    Rules rules() const { return rules_; }
    float finalStanding(int side) const { return finalStanding_[side]; }
    /// 1, a half or 0.
    float score(int side) const { return scores_[side]; }
    /// The side that imitated people, or -1.
    int sparringSide() const { return sparringSide_; }

private:
    void tryMoves(const Model& model, const World& world, Turn& turn, Random& random) const;
    Ply takeTurn(const Model& model, World& world, Random& random);

    std::vector<float> ratings_;
    Rules rules_ = Rules::Classic;
    std::vector<Turn> turns_;
    std::size_t length_ = 0;
    std::array<float, 2> finalStanding_{};
    std::array<float, 2> scores_{};
    int sparringSide_ = -1;
};

} // namespace zhanqi::siguo
