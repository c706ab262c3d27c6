#pragma once

#include "core/gomoku/network/evaluator.h"
#include "core/gomoku/search/tuning.h"

namespace zhanqi::gomoku {

inline constexpr int kDeepestPly = 120;

/// The history, killer and countermove heuristics: which moves have caused cut-offs in this search.
class MoveHistory {
public:
    explicit MoveHistory(const Tuning& tuning) : tuning_(tuning) {}

    /// What to add to the move's policy logit.
    int bonus(Point point, const ThreatBoard& board, int ply) const {
        return history_[board.turn()][point] * tuning_.historyBonus / kHistoryLimit +
               (killers_[ply] == point ? tuning_.killerBonus : 0) +
               (counters_[board.turn()][std::max(board.recent(0), 0)] == point ? tuning_.counterBonus : 0);
    }

    /// `failed` were tried before it.
    void reward(Point point, const PointList& failed, const ThreatBoard& board, int ply, int depth);

private:
    static constexpr int kHistoryLimit = 4096;

    const Tuning& tuning_;
    std::array<std::array<std::int16_t, kCellCount>, 2> history_{};
    std::array<std::array<std::int16_t, kCellCount>, 2> counters_{};
    std::array<Point, kDeepestPly> killers_{};
};

/// Hands out the legal moves of a position, the likeliest first, and works out no more than it is asked for: the
/// table's move; then the defences if threatened, or else the points near stones; then, if asked to, all other points.
class MovePicker {
public:
    MovePicker(const ThreatBoard& board, Evaluator& evaluator, const MoveHistory& history, Point first, bool threatened,
               int ply)
        : board_(board), evaluator_(evaluator), history_(history), first_(first), threatened_(threatened), ply_(ply) {}

    /// kNoPoint after the last.
    Point next(bool evenFar);
    /// How far the last move's logit is below the best one.
    int shortfall() const { return shortfall_; }

private:
    enum class Stage { First, Unlisted, Near, Far };

    void makeSortKeys(const PointList& points);
    Point takeBest();

    const ThreatBoard& board_;
    Evaluator& evaluator_;
    const MoveHistory& history_;
    Point first_;
    bool threatened_;
    int ply_;
    Stage stage_ = Stage::First;
    std::optional<int> bestLogit_;
    int shortfall_ = 0;
    int count_ = 0;
    /// So many keys at the front are lower than all the rest, and seldom need to be looked at.
    int unlikelyCount_ = 0;
    /// Each is a logit times kCellCount, plus the point.
    std::array<int, kMostPoints> sortKeys_;
};

} // namespace zhanqi::gomoku
