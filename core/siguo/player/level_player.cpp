#include "core/siguo/player/level_player.h"

#include "core/siguo/player/compliance.h"

#include <cmath>
#include <numeric>

namespace zhanqi::siguo {
namespace {

/// Taken off the logits of an overlooked piece.
constexpr float kIgnoredPenalty = 1000;
constexpr float kLogitsForComplying = 3;

} // namespace

Skill skillOf(int level, Style style) {
    static const std::array<Skill, kHighestLevel> skills{{
        {.memory = 8, .temperature = 1.85F, .piecesConsidered = 2, .attackPenalty = 0.5F},
        {.memory = 60, .temperature = 1.1F},
        {.tunedShare = 0.1F, .temperature = 0.75F},
        {.search = SearchSettings{.candidates = 3, .plies = 5}, .mostNodes = 60},
        {.search = SearchSettings{}},
    }};
    Skill skill = skills[level - kLowestLevel];
    if (skill.search) {
        skill.search->openingHumanWeight = style == Style::Steady ? 0.001F : 0;
        skill.search->openingCaution = style == Style::Steady ? 0.008F : 0;
        skill.search->boldness = style == Style::Bold ? 0.012F : 0;
    } else if (level >= kLowestStyledLevel && style == Style::Bold) {
        skill.attackPenalty = -1;
    }
    return skill;
}

void computeLogits(const Model& model, const Skill& skill, const MoveFeatures& encoded, std::vector<float>& logits) {
    encoded.computeLogits(model.humanPolicy, logits);
    std::vector<float> tuned = logits;
    if (skill.tunedShare > 0) {
        encoded.computeLogits(model.tunedPolicy, tuned);
    }
    for (std::size_t at = 0; at < logits.size(); ++at) {
        logits[at] =
            std::lerp(logits[at], tuned[at], skill.tunedShare) - (encoded.moves[at].attacks ? skill.attackPenalty : 0);
    }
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
    // A level that plays as people do also reads every army as they would.
    Observation known = observation;
    known.people = skill_.search ? known.people : std::vector<Seat>{South, East, North, West};
    InformationSet infoSet(model_, known, skill_.memory);
    infoSet.plan = planFor(model_, observation, observation.seat, request_);
    const std::uint64_t seed = Random(limits.seed, observation.history.size()).next();
    std::vector<Step> leftOut;
    std::ranges::copy_if(infoSet.state.field().steps(observation.seat), std::back_inserter(leftOut),
                         [&](Step step) { return std::ranges::count(observation.legalMoves, moveOf(step)) == 0; });
    if (!skill_.search) {
        return {moveOf(sampleFromPolicy(infoSet, leftOut, seed)), 1};
    }
    const SearchTask task{
        .settings = skill_.search->fittedTo(own), .threads = own.threads, .seed = seed, .leftOut = leftOut};
    const SearchResult result = search(infoSet, task, budget);
    return {moveOf(result.ranking.front().step), result.nodes};
}

Step LevelPlayer::sampleFromPolicy(const InformationSet& infoSet, std::span<const Step> leftOut,
                                   std::uint64_t seed) const {
    const Determinizer determinizer(infoSet);
    MoveFeatures encoded;
    const Determinization& position = determinizer.asSeen();
    encoded.encode(position);
    encoded.leaveOut(leftOut);
    std::vector<int> pieceOrder(encoded.pieces.size());
    std::iota(pieceOrder.begin(), pieceOrder.end(), 0);
    Random(seed, 0).shuffle(pieceOrder);
    std::vector<float> logits;
    computeLogits(model_, skill_, encoded, logits);
    const ThreatMap threatMap(position);
    const Compliance compliance(position, threatMap, infoSet.plan);
    for (std::size_t at = 0; at < logits.size(); ++at) {
        const MoveFeatures::Entry& move = encoded.moves[at];
        const float share = compliance.of(move.step);
        // What has been pointed out to it is not overlooked.
        if (pieceOrder[move.piece] >= skill_.piecesConsidered && share <= 1) {
            logits[at] -= kIgnoredPenalty;
        } else if (move.attacks &&
                   position.estimate(infoSet.seat, position.field().occupant(move.step.to)).flagChance >= 1) {
            return move.step;
        }
        logits[at] += kLogitsForComplying * share;
    }
    return encoded.moves[drawMove(encoded, logits, skill_.temperature, seed)].step;
}

} // namespace zhanqi::siguo
