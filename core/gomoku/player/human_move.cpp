#include "core/gomoku/player/human_move.h"

#include "core/gomoku/player/human_model.h"
#include "core/gomoku/threats/tactics.h"
#include "core/search/portable_math.h"

#include <limits>
#include <set>

namespace zhanqi::gomoku {
namespace {

/// Each of these multiplies the odds of overlooking a line.
constexpr float kDiagonal = 2.5F;
constexpr float kSplit = 2.5F;
constexpr float kAwayFromLastStone = 3;
/// Or the best of these levels would begin every game alike.
constexpr float kOpeningTemperature = 0.7F;
constexpr int kOpeningStones = 6;

/// The colour's stones that one on `point` would join in an unbroken row, from one end to the other.
std::vector<Point> stonesJoined(const Grid& grid, Point point, Colour colour, int step) {
    const Line row = grid.rowThrough(point, colour, step);
    const auto [first, last] = std::minmax(row.first, row.second);
    std::vector<Point> stones;
    for (Point each = first; each <= last; each += step) {
        if (each != point) {
            stones.push_back(each);
        }
    }
    return stones;
}

/// Against those of a line that is plain to see. `gap` is the point that would join its stones.
float oddsOfOverlooking(const std::vector<Point>& stones, Point gap, int step, Point lastStone) {
    return (step > 1 && step != kStride ? kDiagonal : 1) * (stones.front() < gap && gap < stones.back() ? kSplit : 1) *
           (std::ranges::count(stones, lastStone) == 0 ? kAwayFromLastStone : 1);
}

/// The board without one stone of each enemy line that the player overlooks.
Grid perceived(const ThreatBoard& board, const Weaknesses& weaknesses, Random& random) {
    const Colour enemy = other(board.turn());
    Grid grid = board.grid();
    std::set<std::vector<Point>> lines;
    for (const Point point : board.grid().points()) {
        for (int direction = 0; direction < kDirectionCount && board.grid().at(point) == Empty; ++direction) {
            const Shape shape = board.shape(point, direction, enemy);
            if (shape != Shape::OpenFour && shape != Shape::Five) {
                continue;
            }
            const int step = kDirections[direction];
            const std::vector<Point> stones = stonesJoined(board.grid(), point, enemy, step);
            if (stones.empty() || !lines.insert(stones).second) {
                continue;
            }
            const float odds = oddsOfOverlooking(stones, point, step, board.recent(0)) *
                               (shape == Shape::Five ? weaknesses.overlooksFour : weaknesses.overlooksThree);
            if (random.unit() < odds / (1 + odds)) {
                grid.set(stones.front() == board.recent(0) ? stones.back() : stones.front(), Empty);
            }
        }
    }
    return grid;
}

/// Of the moves that seem worth a thought, those that are legal on the true board.
std::vector<Point> consideredMoves(const ThreatBoard& board, const ThreatBoard& seen) {
    const Colour own = board.turn();
    if (board.has(own, Threat::Five)) {
        return candidateMoves(board);
    }
    if (const Point win = unstoppablePoint(board, own); win != kNoPoint && !seen.has(other(own), Threat::Five)) {
        return {win};
    }
    std::vector<Point> points = candidateMoves(seen);
    std::erase_if(points, [&](Point point) { return board.grid().at(point) != Empty || board.isFoul(point, own); });
    return points.empty() ? candidateMoves(board) : points;
}

/// An open three counts double, and a four not at all: it is the end of a plan.
int linesBuilt(const ThreatBoard& board, Point point) {
    int lines = 0;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        const Shape shape = board.shape(point, direction, board.turn());
        lines += shape == Shape::OpenThree ? 2 : (shape == Shape::OpenTwo ? 1 : 0);
    }
    return lines;
}

} // namespace

Point humanMove(const ThreatBoard& board, const Weaknesses& weaknesses, const std::vector<Point>& avoided,
                const std::vector<Point>& leftOut, Random& random) {
    const ThreatBoard seen(perceived(board, weaknesses, random), board.turn(), {board.recent(0), board.recent(1)});
    const float temperature =
        std::max(weaknesses.temperature, board.stoneCount() < kOpeningStones ? kOpeningTemperature : 0);
    const auto isLeftOut = [&](Point point) { return std::ranges::count(leftOut, point) > 0; };
    std::vector<Point> points = consideredMoves(board, seen);
    if (std::ranges::all_of(points, isLeftOut)) {
        points = legalPoints(board);
    }
    std::erase_if(points, isLeftOut);
    std::pair best{-std::numeric_limits<float>::infinity(), kNoPoint};
    for (const auto& candidate : HumanModel::candidates(seen, points)) {
        const float logit = HumanModel::builtIn().logit(candidate) +
                            weaknesses.ownPlan * static_cast<float>(linesBuilt(seen, candidate.point));
        // The greatest of logits with Gumbel noise is a draw from their softmax. An avoided move has bad luck.
        const float noise = -portableLog(-portableLog(std::max(random.unit(), 1e-9F)));
        const float luck = std::ranges::count(avoided, candidate.point) > 0 ? -2 : noise;
        best = std::max(best, {logit + temperature * luck, candidate.point});
    }
    return best.second;
}

} // namespace zhanqi::gomoku
