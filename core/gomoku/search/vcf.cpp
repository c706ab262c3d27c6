#include "core/gomoku/search/vcf.h"

#include "core/gomoku/search/score.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

bool areInLine(Point a, Point b) {
    const int across = std::abs(xOf(a) - xOf(b));
    const int up = std::abs(yOf(a) - yOf(b));
    return std::max(across, up) <= 4 && (across == 0 || up == 0 || across == up);
}

class VcfSearch {
public:
    VcfSearch(ThreatBoard& board, SearchBudget& budget, int nodes)
        : board_(board), budget_(budget), lastNode_(budget.nodes() + nodes), own_(board.turn()) {}

    ForcedWin attack(Point previous) {
        PointList fours;
        const auto add = [&](Point point) {
            if (previous == kNoPoint || areInLine(point, previous)) {
                fours.add(point);
            }
        };
        board_.points(own_, Threat::FourAndThree).forEach([&](Point point) { fours.add(point); });
        board_.points(own_, Threat::LinkedFour).forEach(add);
        if (mayForceFoul()) {
            board_.points(own_, Threat::Four).forEach(add);
        }
        for (const Point four : fours) {
            if (const ForcedWin win = tryFour(four)) {
                return win;
            }
        }
        return {};
    }

private:
    /// A four that leads nowhere still wins if its block is a foul.
    bool mayForceFoul() const {
        const Colour enemy = other(own_);
        return board_.grid().hasFouls(enemy) &&
               (board_.has(enemy, Threat::Foul) || board_.has(enemy, Threat::DoubleThree));
    }

    ForcedWin tryFour(Point four) {
        if (budget_.nodes() >= lastNode_ || board_.isFoul(four, own_)) {
            return {};
        }
        budget_.countNode();
        board_.play(four);
        int rest = 0;
        if (const auto score = immediateScore(board_, 0)) {
            rest = -movesToFive(*score);
        } else {
            budget_.countNode();
            board_.play(board_.points(own_, Threat::Five).first());
            rest = lengthAfterBlock(four);
            rest += rest > 0 ? 1 : 0;
            board_.undo();
        }
        board_.undo();
        return rest > 0 ? ForcedWin{four, rest + 1} : ForcedWin{};
    }

    int lengthAfterBlock(Point four) {
        if (const auto score = immediateScore(board_, 0)) {
            return movesToFive(*score);
        }
        if (!board_.has(other(own_), Threat::Five)) {
            return attack(four).length;
        }
        const Point block = board_.points(other(own_), Threat::Five).first();
        return board_.threat(block, own_) >= Threat::Four ? tryFour(block).length : 0;
    }

    ThreatBoard& board_;
    SearchBudget& budget_;
    std::int64_t lastNode_;
    Colour own_;
};

} // namespace

std::optional<int> immediateScore(const ThreatBoard& board, int ply) {
    const Colour own = board.turn();
    if (board.has(own, Threat::Five)) {
        return winAt(ply + 1);
    }
    if (isOutOfRoom(board)) {
        return 0;
    }
    if (const PointSet& fives = board.points(other(own), Threat::Five); !fives.empty()) {
        return fives.hasSeveral() || board.isFoul(fives.first(), own) ? std::optional(-winAt(ply + 2)) : std::nullopt;
    }
    if (board.has(own, Threat::Unstoppable) && unstoppablePoint(board, own) != kNoPoint) {
        return winAt(ply + 3);
    }
    return std::nullopt;
}

ForcedWin findVcf(ThreatBoard& board, SearchBudget& budget, int nodes) {
    return VcfSearch(board, budget, nodes).attack(kNoPoint);
}

} // namespace zhanqi::gomoku
