#include "core/gomoku/player/level_player.h"

#include "core/gomoku/gomoku_position.h"

#include <algorithm>

namespace zhanqi::gomoku {
namespace {

constexpr std::array<Skill, kHighestLevel> kSkills{{{1, 0, 420}, {1, 1, 160}, {2, 2, 50}, {4, 4, 16}, {24, 8, 4}}};
/// An even depth, so that neither colour gains from having had the last word.
constexpr Skill kBalanceCheck{2, 2, 0};

} // namespace

Skill skillOf(int level) {
    return kSkills[level - kLowestLevel];
}

Point openingStone(const Grid& grid, int placed, std::uint64_t seed) {
    Random random(seed, placed);
    const int middle = grid.size() / 2;
    std::vector<Point> points = grid.points();
    std::erase_if(points, [&](Point point) {
        return grid.at(point) != Empty || std::max(std::abs(xOf(point) - middle), std::abs(yOf(point) - middle)) > 4;
    });
    random.shuffle(points);
    if (placed % 2 == 1 || placed == 0) {
        return points.front();
    }
    constexpr std::size_t kTried = 16;
    points.resize(kTried);
    std::vector<int> imbalances;
    for (const Point point : points) {
        Grid after = grid;
        after.set(point, Black);
        imbalances.push_back(std::abs(search(after, White, kBalanceCheck, {}, {}).score));
    }
    return points[std::ranges::min_element(imbalances) - imbalances.begin()];
}

Colour betterColour(const Grid& grid, const Skill& skill, const SearchLimits& limits, const std::stop_token& stop) {
    const Skill even{std::clamp(skill.depth / 2 * 2, 2, 6), skill.fours, 0};
    return search(grid, White, even, limits, stop).score >= 0 ? White : Black;
}

Decision LevelPlayer::choose(const Observation& observation, const SearchLimits& limits,
                             const std::stop_token& stop) const {
    const Snapshot& snapshot = observation.snapshot;
    const Grid grid = gridOf(rulesNamed(observation.rules), snapshot);
    if (observation.legalMoves.front().isChoice()) {
        return {Move::take(betterColour(grid, skill_, limits, stop))};
    }
    if (snapshot.swapPending) {
        return {Move::place(openingStone(grid, static_cast<int>(snapshot.pieces.size()), limits.seed))};
    }
    std::vector<Point> regretted(observation.regretted.size());
    std::ranges::transform(observation.regretted, regretted.begin(), &Move::to);
    const Verdict verdict = search(grid, static_cast<Colour>(snapshot.turn), skill_, limits, stop, regretted);
    return {Move::place(verdict.point), verdict.nodes};
}

} // namespace zhanqi::gomoku
