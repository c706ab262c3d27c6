#include "core/gomoku/search/move_picker.h"

#include "core/gomoku/threats/tactics.h"

#include <limits>

namespace zhanqi::gomoku {

void MoveHistory::reward(Point point, const PointList& failed, const ThreatBoard& board, int ply, int depth) {
    const Colour colour = board.turn();
    const int step = std::min(kHistoryLimit / 4, depth * depth / 16 + 2 * depth);
    const auto update = [&](std::int16_t& entry, int towards) {
        entry = static_cast<std::int16_t>(entry + (towards - entry) * step / kHistoryLimit);
    };
    update(history_[colour][point], kHistoryLimit);
    for (const Point other : failed) {
        update(history_[colour][other], -kHistoryLimit);
    }
    killers_[ply] = point;
    counters_[colour][std::max(board.recent(0), 0)] = static_cast<std::int16_t>(point);
}

void MovePicker::makeSortKeys(const PointList& points) {
    constexpr int kLikelyShortfall = 3 * kLogitUnit;
    const int count = points.size();
    if (count > 0) {
        evaluator_.policyLogits(points, sortKeys_.data());
    }
    int best = std::numeric_limits<int>::min() / 2;
    for (int index = 0; index < count; ++index) {
        const Point point = points[index];
        sortKeys_[index] = (sortKeys_[index] + history_.bonus(point, board_, ply_)) * kCellCount + point;
        best = std::max(best, sortKeys_[index]);
    }
    // Partition the unlikely moves to the front, with no branch.
    int unlikely = 0;
    for (int index = 0; index < count; ++index) {
        const int key = sortKeys_[index];
        sortKeys_[index] = std::exchange(sortKeys_[unlikely], key);
        unlikely += key < best - kLikelyShortfall * kCellCount ? 1 : 0;
    }
    count_ = count;
    unlikelyCount_ = unlikely;
}

Point MovePicker::takeBest() {
    while (count_ > 0) {
        unlikelyCount_ = count_ > unlikelyCount_ ? unlikelyCount_ : 0;
        // One pass that carries the best along and closes the gap behind it.
        int best = sortKeys_[--count_];
        for (int& key : std::span(sortKeys_).first(count_).subspan(unlikelyCount_)) {
            const int lesser = std::min(key, best);
            best = std::max(key, best);
            key = lesser;
        }
        const Point point = best & (kCellCount - 1);
        if (board_.isFoul(point, board_.turn())) {
            continue;
        }
        const int logit = (best - point) / kCellCount;
        bestLogit_ = std::max(bestLogit_.value_or(logit), logit);
        if (point != first_) {
            shortfall_ = *bestLogit_ - logit;
            return point;
        }
    }
    return kNoPoint;
}

Point MovePicker::next(bool evenFar) {
    if (stage_ == Stage::First) {
        stage_ = Stage::Unlisted;
        if (first_ != kNoPoint && board_.grid().at(first_) == Empty && !board_.isFoul(first_, board_.turn())) {
            return first_;
        }
    }
    if (stage_ == Stage::Unlisted) {
        stage_ = Stage::Near;
        PointList points;
        threatened_ ? listDefences(board_, points) : board_.listEmpty(true, points);
        makeSortKeys(points);
    }
    const Point point = takeBest();
    if (point != kNoPoint || stage_ == Stage::Far || threatened_ || !evenFar) {
        return point;
    }
    stage_ = Stage::Far;
    PointList points;
    board_.listEmpty(false, points);
    makeSortKeys(points);
    return takeBest();
}

} // namespace zhanqi::gomoku
