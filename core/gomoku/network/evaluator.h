#pragma once

#include "core/gomoku/network/kernels.h"
#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {

/// A value of this much multiplies the odds of winning by e.
inline constexpr int kValueUnit = 200;
inline constexpr int kGreatestValue = 4000;
/// A policy logit of this much multiplies the odds of being the best move by e.
inline constexpr int kLogitUnit = 64;

/// The value and policy of a board's present position. The accumulator is updated lazily, when one of them is asked
/// for, so that lines which are never evaluated cost it nothing.
class Evaluator {
public:
    /// Both must outlive it, and the board's moves so far must not be undone.
    Evaluator(const ThreatBoard& board, const Network& network, const Kernels& kernels = fastestKernels());

    /// For the side to move, within kGreatestValue.
    int value();
    /// The same for the other side after that move, which the board is spared.
    int valueAfter(Point move);
    /// Writes the logit of each point as the next move. Only differences between them have a meaning.
    void policyLogits(const PointList& points, int* logits);
    /// The points with their logits, the likeliest first.
    std::vector<std::pair<int, Point>> ranked(const std::vector<Point>& points);

private:
    static constexpr int kMostChanges = 2 * kPatternReach * kDirectionCount + 1;

    /// The state after a move, and what it takes to undo that move.
    struct Frame {
        Accumulator accumulator;
        Trunk trunk;
        bool hasTrunk;
        Point point;
        Colour colour;
        int changeCount;
        std::array<std::int16_t, kMostChanges> changed;
        std::array<PatternChange, kMostChanges> changes;
    };

    const Head& head(Colour turn) const { return network_.head(board_.grid().rules(), turn); }
    Patterns patternsAt(Point point) const;
    /// Brings the frames up to the board, and then to `next` unless it is kNoPoint.
    const Trunk& update(Point next);
    int valueOf(const Trunk& trunk, Colour turn) const;
    void push(Point point, Colour colour);
    void pop();

    const ThreatBoard& board_;
    const Network& network_;
    const Kernels& kernels_;
    const int firstMove_;
    Lines lines_;
    std::array<Patterns, kCellCount> patterns_{};
    std::vector<Frame> frames_;
    int depth_ = 0;
};

} // namespace zhanqi::gomoku
