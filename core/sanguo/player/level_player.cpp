#include "core/sanguo/player/level_player.h"

#include "core/sanguo/player/homing_search.h"
#include "core/sanguo/player/motives.h"

namespace zhanqi::sanguo {
namespace {

constexpr std::array<Skill, kHighestLevel> kSkills{{
    {.iterations = 1, .noise = 900, .quiescencePercent = 0, .quietMoves = 4},
    {.iterations = 1, .noise = 600, .quiescencePercent = 40, .quietMoves = 12},
    {.iterations = 1, .noise = 300, .quiescencePercent = 75, .quietMoves = 30},
    {.iterations = 1, .noise = 20},
    {.iterations = 12, .noise = 3},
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
                analysis.moves.push_back({.move = move, .score = chanceOf(candidate.score), .line = {move}});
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
