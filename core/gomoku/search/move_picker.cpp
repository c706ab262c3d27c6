#include "core/gomoku/search/move_picker.h"

#include "core/gomoku/threats/tactics.h"

#include <limits>
#include <utility>

namespace zhanqi::gomoku {

void MoveHistory::reward(Point point, const PointList& failed, Colour colour, int ply, int depth) {
    const int step = std::min(kBestRecord / 4, depth * depth / 16 + 2 * depth);
    const auto pull = [&](std::int16_t& record, int towards) {
        record = static_cast<std::int16_t>(record + (towards - record) * step / kBestRecord);
    };
    pull(records_[colour][point], kBestRecord);
    for (const Point other : failed) {
        pull(records_[colour][other], -kBestRecord);
    }
    killers_[ply] = point;
}

void MovePicker::rank(const PointList& points) {
    constexpr int kLikelyShortfall = 3 * kAppealUnit;
    const int count = points.size();
    if (count > 0) {
        evaluator_.appraise(points, ranks_.data());
    }
    int best = std::numeric_limits<int>::min() / 2;
    for (int index = 0; index < count; ++index) {
        const Point point = points[index];
        ranks_[index] = (ranks_[index] + history_.appeal(point, board_.turn(), ply_)) * kCellCount + point;
        best = std::max(best, ranks_[index]);
    }
    int unlikely = 0;
    for (int index = 0; index < count; ++index) {
        const int rank = ranks_[index];
        ranks_[index] = std::exchange(ranks_[unlikely], rank);
        unlikely += rank < best - kLikelyShortfall * kCellCount ? 1 : 0;
    }
    count_ = count;
    unlikelyCount_ = unlikely;
}

Point MovePicker::takeBest() {
    while (count_ > 0) {
        unlikelyCount_ = count_ > unlikelyCount_ ? unlikelyCount_ : 0;
        // One pass that carries the best along and closes the gap behind it.
        int best = ranks_[--count_];
        for (int& rank : std::span(ranks_).first(count_).subspan(unlikelyCount_)) {
            const int lesser = std::min(rank, best);
            best = std::max(rank, best);
            rank = lesser;
        }
        const Point point = best & (kCellCount - 1);
        if (board_.isFoul(point, board_.turn())) {
            continue;
        }
        const int appeal = (best - point) / kCellCount;
        bestAppeal_ = std::max(bestAppeal_.value_or(appeal), appeal);
        if (point != first_) {
            shortfall_ = *bestAppeal_ - appeal;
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
        pressed_ ? listDefences(board_, points) : board_.listEmpty(true, points);
        rank(points);
    }
    const Point point = takeBest();
    if (point != kNoPoint || stage_ == Stage::Far || pressed_ || !evenFar) {
        return point;
    }
    stage_ = Stage::Far;
    PointList points;
    board_.listEmpty(false, points);
    rank(points);
    return takeBest();
}

} // namespace zhanqi::gomoku
