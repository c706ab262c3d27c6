#include "core/siguo/player/level_player.h"

#include <cmath>
#include <numeric>

namespace zhanqi::siguo {
namespace {

/// Taken off the ratings of an overlooked piece.
constexpr float kOverlooked = 1000;

} // namespace

Skill skillOf(int level) {
    static const std::array<Skill, kHighestLevel> skills{{
        {.memory = 8, .temperature = 1.85F, .attention = 2, .timidity = 0.5F},
        {.memory = 60, .temperature = 1},
        {.schooling = 0.15F, .temperature = 0.7F},
        {.search = SearchStyle{.runners = 3, .playouts = {.plies = 5}}, .mostNodes = 60},
        {.search = SearchStyle{}},
    }};
    return skills[level - kLowestLevel];
}

Decision LevelPlayer::choose(const Observation& observation, const SearchLimits& limits,
                             const std::stop_token& stop) const {
    if (observation.legalMoves.size() == 1) {
        return {observation.legalMoves.front()};
    }
    const Budget budget(limits, skill_.mostNodes, stop);
    const Mind mind(model_, observation, skill_.memory);
    const std::uint64_t seed = Random(limits.seed, observation.history.size()).next();
    if (!skill_.search) {
        return {moveOf(byInstinct(mind, seed)), 1};
    }
    const int threads = skill_.mostNodes ? 1 : limits.threads;
    const Verdict verdict = search(mind, {.style = *skill_.search, .threads = threads, .seed = seed}, budget);
    return {moveOf(verdict.placings.front().step), verdict.nodes};
}

Step LevelPlayer::byInstinct(const Mind& mind, std::uint64_t seed) const {
    // No other seat moves here, so nothing rests on what they believe.
    const Imagination imagination(mind, Beliefs{});
    MoveSheet sheet;
    sheet.describe(imagination.asSeen());
    std::vector<int> glances(sheet.pieces.size());
    std::iota(glances.begin(), glances.end(), 0);
    Random(seed, 0).shuffle(glances);
    std::vector<float> ratings;
    std::vector<float> tuned;
    sheet.rate(model_.humanMoves, ratings);
    sheet.rate(model_.tunedFor(mind.state.field().rules()), tuned);
    for (std::size_t at = 0; at < ratings.size(); ++at) {
        const Step step = sheet.moves[at].step;
        ratings[at] = std::lerp(ratings[at], tuned[at], skill_.schooling) + skill_.temperature * whim(seed, step);
        ratings[at] -= glances[sheet.moves[at].piece] < skill_.attention ? 0 : kOverlooked;
        ratings[at] -= mind.state.field().isEmpty(step.to) ? 0 : skill_.timidity;
    }
    return sheet.moves[std::ranges::max_element(ratings) - ratings.begin()].step;
}

} // namespace zhanqi::siguo
