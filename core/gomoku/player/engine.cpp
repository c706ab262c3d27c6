#include "core/gomoku/player/engine.h"

#include "core/gomoku/player/human_move.h"

namespace zhanqi::gomoku {
namespace {

struct Skill {
    /// The search with which it judges openings, and plays unless it has weaknesses.
    int depth;
    /// The most that it takes, or at the highest level what it takes when it is given no limit.
    std::int64_t nodes;
    /// The most random error in a position's value.
    int noise;
    std::optional<Weaknesses> weaknesses;
};

constexpr std::array<Skill, kHighestLevel> kSkills{{
    {.depth = 0, .nodes = 1, .noise = 900, .weaknesses = {{.temperature = 1.5F, .ownPlan = 1, .overlooksThree = 0.4F}}},
    {.depth = 0,
     .nodes = 1,
     .noise = 330,
     .weaknesses = {{.temperature = 0.75F, .ownPlan = 0.5F, .overlooksThree = 0.08F}}},
    {.depth = 1, .nodes = 150, .noise = 240, .weaknesses = {{.temperature = 0.1F}}},
    {.depth = 3, .nodes = 600, .noise = 130},
    {.depth = 100, .nodes = 300'000, .noise = 2},
}};

/// It builds no lines on purpose, and leaves the player's alone more often than not.
constexpr Weaknesses kGentleness{.temperature = 4, .ownPlan = -4, .overlooksThree = 3, .overlooksFour = 0.7F};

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
    if (skill.weaknesses && plan.onlyChooses && board.stoneCount() > 0) {
        Random random(limits.seed, board.key());
        const Point point =
            humanMove(board, isGentle_ ? kGentleness : *skill.weaknesses, plan.avoided, plan.leftOut, random);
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
