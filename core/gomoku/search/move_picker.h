#pragma once

#include "core/gomoku/network/evaluator.h"
#include "core/gomoku/search/tuning.h"

namespace zhanqi::gomoku {

inline constexpr int kDeepestPly = 120;

/// Which moves have caused cut-offs in this search.
class MoveHistory {
public:
    explicit MoveHistory(const Tuning& tuning) : tuning_(tuning) {}

    int appeal(Point point, Colour colour, int ply) const {
        return records_[colour][point] * tuning_.historyAppeal / kBestRecord +
               (killers_[ply] == point ? tuning_.killerAppeal : 0);
    }

    /// `failed` were tried before it.
    void reward(Point point, const PointList& failed, Colour colour, int ply, int depth);

private:
    static constexpr int kBestRecord = 4096;

    const Tuning& tuning_;
    std::array<std::array<std::int16_t, kCellCount>, 2> records_{};
    std::array<Point, kDeepestPly> killers_{};
};

/// Hands out the legal moves of a position, the likeliest first, and works out no more than it is asked for: the
/// table's move; then the defences if pressed, or else the points near stones; then, if asked to, all other points.
class MovePicker {
public:
    MovePicker(const ThreatBoard& board, Evaluator& evaluator, const MoveHistory& history, Point first, bool pressed,
               int ply)
        : board_(board), evaluator_(evaluator), history_(history), first_(first), pressed_(pressed), ply_(ply) {}

    /// kNoPoint after the last.
    Point next(bool evenFar);
    /// How much less appeal the last move given has than the most appealing.
    int shortfall() const { return shortfall_; }

private:
    enum class Stage { First, Unlisted, Near, Far };

    void rank(const PointList& points);
    Point takeBest();

    const ThreatBoard& board_;
    Evaluator& evaluator_;
    const MoveHistory& history_;
    Point first_;
    bool pressed_;
    int ply_;
    Stage stage_ = Stage::First;
    std::optional<int> bestAppeal_;
    int shortfall_ = 0;
    int count_ = 0;
    /// So many ranks at the front are lower than all the rest, and seldom need to be looked at.
    int unlikelyCount_ = 0;
    /// Each is an appeal times kCellCount, plus the point.
    std::array<int, kMostPoints> ranks_;
};

} // namespace zhanqi::gomoku
