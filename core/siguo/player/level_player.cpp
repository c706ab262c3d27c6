#include "core/siguo/player/level_player.h"

#include "core/game/random.h"
#include "core/siguo/player/move_judge.h"

#include <algorithm>
#include <limits>

namespace zhanqi::siguo {
namespace {

struct Temperament {
    bool remembersBattles;
    float caution;
    /// The most by which it misjudges a move, in the units of kWorth.
    float sloppiness;
};

constexpr std::array<Temperament, kHighestLevel> kTemperaments{{
    {false, 0, 110},
    {false, 0.2F, 50},
    {true, 0.3F, 55},
    {true, 0.5F, 24},
    {true, 0.6F, 0.3F},
}};

} // namespace

Decision LevelPlayer::choose(const Observation& observation, const SearchLimits& limits,
                             const std::stop_token& stop) const {
    using Clock = std::chrono::steady_clock;
    const auto deadline = limits.time ? Clock::now() + *limits.time : Clock::time_point::max();
    Decision decision{observation.legalMoves.front()};
    if (observation.legalMoves.size() == 1) {
        return decision;
    }

    const Temperament& temperament = kTemperaments[level_ - kLowestLevel];
    const Snapshot& snapshot = observation.snapshot;
    const Knowledge knowledge =
        temperament.remembersBattles ? deduceKnowledge(observation) : knowledgeAtAGlance(snapshot);
    const Beliefs beliefs = estimateBeliefs(snapshot, knowledge);
    const State state(rulesNamed(observation.rules), snapshot);
    MoveJudge judge(state, beliefs, temperament.caution);

    // Attacks come first, so that a budget too small for every move is spent on those that matter most.
    Random random(limits.seed, observation.history.size());
    std::vector<Move> moves = observation.legalMoves;
    random.shuffle(moves);
    std::ranges::stable_partition(moves, [&](const Move& move) { return !state.field().isEmpty(move.to); });

    float best = std::numeric_limits<float>::lowest();
    for (const Move& move : moves) {
        const float rating = judge.rate(stepOf(move)) + temperament.sloppiness * random.unit();
        if (rating > best) {
            best = rating;
            decision.move = move;
        }
        if (++decision.nodes == limits.nodes || stop.stop_requested() || Clock::now() >= deadline) {
            break;
        }
    }
    return decision;
}

} // namespace zhanqi::siguo
