#include "core/gomoku/player/engine.h"

#include "core/game/random.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

struct Skill {
    /// With none, a move is picked by its logit alone.
    int depth;
    /// The most that it takes, or at the highest level what it takes when it is given no limit.
    std::int64_t nodes;
    /// The most random error in a position's value, or with no depth in a move's logit.
    int noise;
    /// How often it overlooks that it must answer an open three, with no depth.
    float missChance = 0;
};

constexpr std::array<Skill, kHighestLevel> kSkills{{
    {.depth = 0, .nodes = 1, .noise = 900, .missChance = 0.9F},
    {.depth = 0, .nodes = 1, .noise = 330, .missChance = 0.15F},
    {.depth = 1, .nodes = 150, .noise = 240},
    {.depth = 3, .nodes = 600, .noise = 130},
    {.depth = 100, .nodes = 300'000, .noise = 2},
}};

Point policyMove(const ThreatBoard& board, const Skill& skill, const std::vector<Point>& avoided, Random random) {
    std::vector<Point> points = candidateMoves(board);
    const bool hasFive = board.has(Black, Threat::Five) || board.has(White, Threat::Five);
    if (PointList near; !hasFive && (!isThreatened(board) || random.unit() < skill.missChance)) {
        board.listEmpty(true, near);
        const std::vector<Point> legal = withoutFouls(board, near);
        points = legal.empty() ? points : legal;
    }
    auto ranking = Evaluator(board, Network::builtIn()).ranked(points);
    for (auto& [logit, point] : ranking) {
        // An avoided move only goes without its luck.
        logit += random.below(skill.noise + 1) * (std::ranges::count(avoided, point) > 0 ? 0 : 1);
    }
    return ranking.empty() ? kNoPoint : std::ranges::max(ranking).second;
}

} // namespace

SearchLimits Engine::capped(const SearchLimits& limits) const {
    const std::int64_t nodes = kSkills[level_ - kLowestLevel].nodes;
    return level_ < kHighestLevel ? cappedAt(limits, nodes) : withDefaultNodes(limits, nodes);
}

std::unique_ptr<TranspositionTable> Engine::takeTable(const SearchLimits& limits) const {
    if (limits.nodes) {
        return std::make_unique<TranspositionTable>(tableBytes(limits, kUsualTableBytes));
    }
    std::unique_ptr<TranspositionTable> table;
    if (const std::lock_guard lock(mutex_); keptTable_) {
        table = std::move(keptTable_);
    }
    const std::size_t wanted = tableBytes(limits, kUsualTableBytes);
    const std::size_t allowed = tableBytes({.threads = limits.threads, .memory = limits.memory}, kUsualTableBytes);
    if (!table || table->bytes() < wanted / 2 || table->bytes() > allowed) {
        // The old one goes first, so that the two never take memory together.
        table.reset();
        table = std::make_unique<TranspositionTable>(wanted);
    }
    return table;
}

int Engine::scoreOf(const ThreatBoard& board, const SearchLimits& limits, const std::stop_token& stop) const {
    return think(board, limits, stop, {}).moves.front().score;
}

void Engine::clearTable() {
    const std::lock_guard lock(mutex_);
    keptTable_.reset();
}

SearchResult Engine::think(const ThreatBoard& board, const SearchLimits& limits, const std::stop_token& stop,
                           SearchPlan plan) const {
    const Skill& skill = kSkills[level_ - kLowestLevel];
    if (skill.depth == 0 && plan.onlyChooses && board.stoneCount() > 0) {
        const Point point = policyMove(board, skill, plan.avoided, Random(limits.seed, board.key()));
        return point == kNoPoint ? SearchResult{} : SearchResult{{{point, 0, {point}}}, 0, 1};
    }
    const SearchLimits own = capped(limits);
    plan.settings.noise = skill.noise;
    plan.depth = std::min(skill.depth, limits.depth.value_or(skill.depth));
    std::unique_ptr<TranspositionTable> table = takeTable(own);
    SearchResult result = search(board, plan, own, *table, stop);
    if (!own.nodes) {
        const std::lock_guard lock(mutex_);
        keptTable_.swap(table);
    }
    return result;
}

} // namespace zhanqi::gomoku
