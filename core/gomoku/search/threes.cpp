#include "core/gomoku/search/threes.h"

#include "core/gomoku/search/score.h"
#include "core/gomoku/search/tuning.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

constexpr int kThreatCost = kPly / 2;
constexpr int kGreatestReach = 60 * kPly;
constexpr int kFoursNodesPerThree = 40;

/// The most appealing first.
PointList inOrder(const PointList& points, Evaluator& evaluator, std::array<int, kMostPoints>& appeals) {
    PointList ordered;
    if (points.empty()) {
        return ordered;
    }
    evaluator.appraise(points, appeals.data());
    for (int index = 0; index < points.size(); ++index) {
        appeals[index] = appeals[index] * kCellCount + points[index];
    }
    std::sort(appeals.begin(), appeals.begin() + points.size(), std::greater());
    for (int index = 0; index < points.size(); ++index) {
        ordered.add(appeals[index] & (kCellCount - 1));
        appeals[index] = (appeals[index] - ordered[index]) / kCellCount;
    }
    return ordered;
}

} // namespace

/// That threats alone do not win says nothing about a position's score, so it is kept under another key.
std::uint64_t ThreesSearch::failureKey() const {
    return board_.key() ^ (attacker_ == Black ? 0x3c6ef372fe94f82bU : 0xa54ff53a5f1d36f1U);
}

ForcedWin ThreesSearch::resume(std::int64_t nodes) {
    lastNode_ = budget_.nodes() + nodes;
    for (; reach_ <= kGreatestReach; reach_ += kPly) {
        if (const ForcedWin win = attack(reach_); win || isPaused()) {
            return win;
        }
    }
    return {};
}

int ThreesSearch::lengthAfter(Point move, int reach) {
    budget_.countNode();
    board_.play(move);
    const bool attacks = board_.turn() == attacker_;
    int rest = 0;
    if (const auto score = evidentScore(board_, 0)) {
        rest = attacks ? movesToFive(*score) : -movesToFive(*score);
    } else if (const PointSet& fives = board_.points(other(board_.turn()), Threat::Five); !fives.empty()) {
        rest = lengthAfter(fives.first(), reach);
    } else {
        rest = attacks ? attack(reach).length : defend(reach);
    }
    board_.undo();
    return rest > 0 ? rest + 1 : 0;
}

ForcedWin ThreesSearch::attack(int reach) {
    const auto known = table_.find(board_.key());
    if (known && (known->bound & AtLeast) != 0 && isWin(known->score)) {
        return {known->move, movesToFive(known->score)};
    }
    const auto failure = table_.find(failureKey());
    if (failure && failure->depth >= std::max(reach, 0)) {
        return {};
    }
    ForcedWin win = failure ? ForcedWin{} : winByFours(board_, budget_, kFoursNodesPerThree);
    win = win || reach <= 0 ? win : tryThreats(reach);
    if (win) {
        table_.store(board_.key(), {win.first, winAt(win.length), evaluator_.value(), reach, AtLeast});
    } else if (!isPaused()) {
        table_.store(failureKey(), {.depth = reach});
    }
    return win;
}

ForcedWin ThreesSearch::tryThreats(int reach) {
    PointList threats;
    if (isPressed(board_)) {
        listDefences(board_, threats);
    } else {
        listFours(board_, threats);
        for (const Threat three : {Threat::DoubleThree, Threat::OpenThree}) {
            board_.points(attacker_, three).forEach([&](Point point) { threats.add(point); });
        }
    }
    std::array<int, kMostPoints> appeals;
    const PointList ordered = inOrder(threats, evaluator_, appeals);
    for (int index = 0; index < ordered.size() && !isPaused(); ++index) {
        const int left = reach - kThreatCost - (appeals[0] - appeals[index]) * kPly / kAppealUnit;
        if (left < 0) {
            break;
        }
        if (const int length = board_.isFoul(ordered[index], attacker_) ? 0 : lengthAfter(ordered[index], left)) {
            return {ordered[index], length};
        }
    }
    return {};
}

int ThreesSearch::defend(int reach) {
    if (!isPressed(board_)) {
        return 0;
    }
    if (const auto known = table_.find(board_.key()); known && (known->bound & AtMost) != 0 && isLoss(known->score)) {
        return -movesToFive(known->score);
    }
    PointList defences;
    listDefences(board_, defences);
    std::array<int, kMostPoints> appeals;
    // Any other move loses to the open four.
    Finding loss{.score = -winAt(4), .depth = reach, .bound = AtMost};
    for (const Point defence : inOrder(defences, evaluator_, appeals)) {
        if (board_.isFoul(defence, board_.turn())) {
            continue;
        }
        const int length = isPaused() ? 0 : lengthAfter(defence, reach);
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
