#pragma once

#include "core/game/reviewed_move.h"

namespace zhanqi {

class Game;

/// Judges one game's decisions, from the observation alone. The same question gets the same answer on any machine,
/// unless a stop is requested. This base suits a game that has only its analysis to go by.
class Critic {
public:
    struct Scale {
        /// For a first look at a move.
        std::int64_t nodes = 0;
        /// The score that a blunder gives up.
        double blunder = 0;
        /// Two sides take turns and see the same, and wins can be proven. What is found about one move then bears on
        /// its neighbours, and a third look can settle what a second has not.
        bool proves = false;
    };

    /// The later looks have so many times the nodes of the first.
    static constexpr int kSecondLook = 10;
    static constexpr int kThirdLook = 50;

    /// Keeps the reference.
    Critic(const Game& game, const Scale& scale) : game_(game), scale_(scale) {}
    virtual ~Critic() = default;

    const Scale& scale() const { return scale_; }

    /// Appraises the move that was played and, as `best`, the best of the others, on one thread. Nothing for a decision
    /// that is not judged.
    virtual std::optional<ReviewedMove> compare(const Observation& known, const Move& played,
                                                const SearchLimits& limits, const std::stop_token& stop) const;
    /// Makes a verdict of a comparison: `best` is then the better of the two, and the rest is filled in.
    ReviewedMove graded(const Observation& known, ReviewedMove comparison) const;
    /// Both of those, with a second look at a move that seems to cost that much or more.
    std::optional<ReviewedMove> judge(const Observation& known, const Move& played, double doubtedFrom,
                                      const std::stop_token& stop) const;
    /// Gives two legal moves their motives and grounds, which no file holds, and names the fault of the one played.
    virtual void explain(const Observation& /*known*/, ReviewedMove& /*move*/) const {}

protected:
    /// Of a comparison that has been explained.
    virtual double costOf(const ReviewedMove& move) const;

private:
    const Game& game_;
    Scale scale_;
};

/// A move as the best reply to it leaves it, between two sides.
Appraisal answeredBy(const Move& move, const Appraisal& reply);

/// To the precision that files keep. A review has no more, so that it reads the same after it has been saved.
double roundedScore(double score);

} // namespace zhanqi
