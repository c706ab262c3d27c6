#include "core/sanguo/player/level_player.h"

#include "core/sanguo/player/homing_search.h"
#include "core/sanguo/player/motives.h"

namespace zhanqi::sanguo {
namespace {

constexpr std::array<Skill, kHighestLevel> kSkills{{
    {.noise = 3000, .samples = 1, .quietMoves = 5, .quietMovesInRace = 10},
    {.noise = 1400, .samples = 1, .quietMoves = 12, .quietMovesInRace = 42},
    {.noise = 500, .samples = 1, .quietMoves = 30, .quietMovesInRace = 64},
    {.noise = 20, .samples = 2},
    {.plies = 3},
}};

} // namespace

const Skill& skillOf(int level) {
    return kSkills[level - kLowestLevel];
}

LevelPlayer::LevelPlayer(int level) : LevelPlayer(Weights::builtIn(), skillOf(level)) {}

Decision LevelPlayer::choose(const Observation& observation, const SearchLimits& limits,
                             const std::stop_token& stop) const {
    if (observation.legalMoves.size() == 1) {
        return {observation.legalMoves.front()};
    }
    if (const State seen(modeOf(observation.options), observation.snapshot); isAlone(seen)) {
        SearchBudget budget;
        const Step step = nextStepHome(seen, budget);
        return {step.move(), budget.nodes()};
    }
    RootSearch search(observation, weights_, skill_, limits, stop);
    search.run(1, std::nullopt);
    return {search.candidates().front().step.move(), search.nodes()};
}

Analysis analysePosition(const Observation& observation, const AnalysisRequest& request, const std::stop_token& stop) {
    if (observation.legalMoves.size() == 1) {
        return {.moves = {{.move = observation.legalMoves.front(), .line = observation.legalMoves}}};
    }
    const std::optional<Step> played = request.played ? std::optional(Step(*request.played)) : std::nullopt;
    RootSearch search(observation, Weights::builtIn(), kSkills.back(), request.limits, stop);
    const auto analysisSoFar = [&] {
        Analysis analysis{.depth = search.depth(), .nodes = search.nodes()};
        for (const RootSearch::Candidate& candidate : search.candidates()) {
            if (std::ssize(analysis.moves) < request.moves || candidate.step == played) {
                const Move move = candidate.step.move();
                analysis.moves.push_back({.move = move, .score = search.chanceOf(candidate), .line = {move}});
                explainMove(observation, analysis.moves.back());
            }
        }
        return analysis;
    };
    search.run(request.moves, played, [&] {
        if (request.progress) {
            request.progress(analysisSoFar());
        }
    });
    return analysisSoFar();
}

} // namespace zhanqi::sanguo
