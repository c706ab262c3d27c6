#include "core/siguo/player/level_player.h"

#include <cmath>
#include <numeric>

namespace zhanqi::siguo {
namespace {

/// Taken off the logits of an overlooked piece.
constexpr float kIgnoredPenalty = 1000;

} // namespace

Skill skillOf(int level) {
    static const std::array<Skill, kHighestLevel> skills{{
        {.memory = 8, .temperature = 1.85F, .piecesConsidered = 2, .attackPenalty = 0.5F},
        {.memory = 60, .temperature = 1},
        {.tunedShare = 0.15F, .temperature = 0.7F},
        {.search = SearchSettings{.candidates = 3, .playouts = {.plies = 5}}, .mostNodes = 60},
        {.search = SearchSettings{}},
    }};
    return skills[level - kLowestLevel];
}

Decision LevelPlayer::choose(const Observation& observation, const SearchLimits& limits,
                             const std::stop_token& stop) const {
    if (observation.legalMoves.size() == 1) {
        return {observation.legalMoves.front()};
    }
    SearchLimits own = withDefaultBudget(limits);
    if (skill_.mostNodes) {
        own = cappedAt(own, *skill_.mostNodes);
    }
    const SearchBudget budget(own, stop);
    const InformationSet infoSet(model_, observation, skill_.memory);
    const std::uint64_t seed = Random(limits.seed, observation.history.size()).next();
    if (!skill_.search) {
        return {moveOf(sampleFromPolicy(infoSet, seed)), 1};
    }
    const SearchTask task{.settings = *skill_.search, .threads = own.threads, .seed = seed};
    const SearchResult result = search(infoSet, task, budget);
    return {moveOf(result.ranking.front().step), result.nodes};
}

Step LevelPlayer::sampleFromPolicy(const InformationSet& infoSet, std::uint64_t seed) const {
    // No other seat moves here, so nothing rests on what they believe.
    const Determinizer determinizer(infoSet, Beliefs{});
    MoveFeatures encoded;
    encoded.encode(determinizer.asSeen());
    std::vector<int> pieceOrder(encoded.pieces.size());
    std::iota(pieceOrder.begin(), pieceOrder.end(), 0);
    Random(seed, 0).shuffle(pieceOrder);
    std::vector<float> logits;
    std::vector<float> tuned;
    encoded.computeLogits(model_.humanPolicy, logits);
    encoded.computeLogits(model_.tunedPolicy(infoSet.state.field().rules()), tuned);
    for (std::size_t at = 0; at < logits.size(); ++at) {
        const Step step = encoded.moves[at].step;
        logits[at] = std::lerp(logits[at], tuned[at], skill_.tunedShare) + skill_.temperature * gumbelNoise(seed, step);
        logits[at] -= pieceOrder[encoded.moves[at].piece] < skill_.piecesConsidered ? 0 : kIgnoredPenalty;
        logits[at] -= infoSet.state.field().isEmpty(step.to) ? 0 : skill_.attackPenalty;
    }
    return encoded.moves[std::ranges::max_element(logits) - logits.begin()].step;
}

} // namespace zhanqi::siguo
