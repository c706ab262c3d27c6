#include "core/gomoku/search/vct.h"

#include "core/gomoku/search/score.h"
#include "core/gomoku/search/tuning.h"
#include "core/gomoku/threats/tactics.h"

#include <limits>

namespace zhanqi::gomoku {
namespace {

constexpr int kThreatCost = kPly / 2;
constexpr int kGreatestVctDepth = 60 * kPly;
constexpr int kVcfNodesPerThree = 40;

/// The likeliest first.
PointList inOrder(const PointList& points, Evaluator& evaluator, std::array<int, kMostPoints>& logits) {
    PointList ordered;
    if (points.empty()) {
        return ordered;
    }
    evaluator.policyLogits(points, logits.data());
    for (int index = 0; index < points.size(); ++index) {
        logits[index] = logits[index] * kCellCount + points[index];
    }
    std::sort(logits.begin(), logits.begin() + points.size(), std::greater());
    for (int index = 0; index < points.size(); ++index) {
        ordered.add(logits[index] & (kCellCount - 1));
        logits[index] = (logits[index] - ordered[index]) / kCellCount;
    }
    return ordered;
}

} // namespace

/// That threats alone do not win says nothing about a position's score, so it is kept under another key.
std::uint64_t VctSearch::failureKey() const {
    return board_.key() ^ (attacker_ == Black ? 0x3c6ef372fe94f82bU : 0xa54ff53a5f1d36f1U);
}

ForcedWin VctSearch::resume(std::int64_t nodes) {
    lastNode_ = budget_.nodes() + nodes;
    for (; depth_ <= kGreatestVctDepth; depth_ += kPly) {
        if (const ForcedWin win = attack(depth_); win || isPaused()) {
            return win;
        }
    }
    return {};
}

ForcedWin VctSearch::findAmong(const std::vector<Point>& moves) {
    lastNode_ = std::numeric_limits<std::int64_t>::max();
    ForcedWin quickest;
    for (; depth_ <= kGreatestVctDepth && !quickest && !isPaused(); depth_ += kPly) {
        for (const Point move : moves) {
            const int length = lengthAfter(move, depth_);
            quickest = length > 0 && (!quickest || length < quickest.length) ? ForcedWin{move, length} : quickest;
        }
    }
    return quickest;
}

int VctSearch::lengthAfter(Point move, int depth) {
    budget_.countNode();
    board_.play(move);
    const bool attacks = board_.turn() == attacker_;
    int rest = 0;
    if (const auto score = immediateScore(board_, 0)) {
        rest = attacks ? movesToFive(*score) : -movesToFive(*score);
    } else if (const PointSet& fives = board_.points(other(board_.turn()), Threat::Five); !fives.empty()) {
        rest = lengthAfter(fives.first(), depth);
    } else {
        rest = attacks ? attack(depth).length : defend(depth);
    }
    board_.undo();
    return rest > 0 ? rest + 1 : 0;
}

ForcedWin VctSearch::attack(int depth) {
    // Step 1. Take a win from the table, or a failure at this depth or more.
    const auto known = table_.find(board_.key());
    if (known && (known->bound & LowerBound) != 0 && isWin(known->score)) {
        return {known->move, movesToFive(known->score)};
    }
    const auto failure = table_.find(failureKey());
    if (failure && failure->depth >= std::max(depth, 0)) {
        return {};
    }
    // Step 2. Try fours alone, which is cheap, unless an earlier visit has. Then try threes as well.
    ForcedWin win = failure ? ForcedWin{} : findVcf(board_, budget_, kVcfNodesPerThree);
    if (!win && depth > 0) {
        win = tryThreats(depth);
    }
    // Step 3. Store the result. A search that was paused has not failed.
    if (win) {
        table_.store(board_.key(), {win.first, winAt(win.length), evaluator_.value(), depth, LowerBound});
    } else if (!isPaused()) {
        table_.store(failureKey(), {.depth = depth});
    }
    return win;
}

ForcedWin VctSearch::tryThreats(int depth) {
    PointList threats;
    if (isThreatened(board_)) {
        listDefences(board_, threats);
    } else {
        listFours(board_, threats);
        for (const Threat three : {Threat::DoubleThree, Threat::OpenThree}) {
            board_.points(attacker_, three).forEach([&](Point point) { threats.add(point); });
        }
    }
    std::array<int, kMostPoints> logits;
    const PointList ordered = inOrder(threats, evaluator_, logits);
    for (int index = 0; index < ordered.size() && !isPaused(); ++index) {
        const int shortfall = logits[0] - logits[index];
        const int left = depth - kThreatCost - shortfall * kPly / kLogitUnit;
        if (left < 0) {
            break;
        }
        if (const int length = board_.isFoul(ordered[index], attacker_) ? 0 : lengthAfter(ordered[index], left)) {
            return {ordered[index], length};
        }
    }
    return {};
}

int VctSearch::defend(int depth) {
    if (!isThreatened(board_)) {
        return 0;
    }
    if (const auto known = table_.find(board_.key());
        known && (known->bound & UpperBound) != 0 && isLoss(known->score)) {
        return -movesToFive(known->score);
    }
    PointList defences;
    listDefences(board_, defences);
    std::array<int, kMostPoints> logits;
    // Any other move loses to the open four.
    TableEntry loss{.score = -winAt(4), .depth = depth, .bound = UpperBound};
    for (const Point defence : inOrder(defences, evaluator_, logits)) {
        if (board_.isFoul(defence, board_.turn())) {
            continue;
        }
        const int length = isPaused() ? 0 : lengthAfter(defence, depth);
        if (length == 0) {
            return 0;
        }
        if (-winAt(length) > loss.score) {
            loss.score = -winAt(length);
            loss.move = defence;
        }
    }
    loss.value = evaluator_.value();
    table_.store(board_.key(), loss);
    return -movesToFive(loss.score);
}

} // namespace zhanqi::gomoku
