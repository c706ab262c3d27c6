#include "app/train/sanguo/training_game.h"

#include "core/sanguo/player/homing_search.h"
#include "core/sanguo/player/level_player.h"

#include <cmath>

namespace zhanqi::sanguo {
namespace {

constexpr std::size_t kMostChoices = 8;
/// A move that scores less by this much is drawn 1/e times as often.
constexpr double kTemperature = 300;
constexpr double kLeastOdds = 0.05;

struct Choice {
    Step step;
    double odds = 0;
};

std::vector<Choice> choicesIn(const Observation& known, const Weights& weights, std::uint64_t seed) {
    // The picker knows least of the tactics of open mobile play.
    const Mode mode = modeOf(known.options);
    const Skill skill{.shortlist = mode.hidden ? 32U : mode.mobile ? 80U : 48U};
    RootSearch search(known, weights, skill, {.seed = seed}, {});
    search.run(kMostChoices, std::nullopt);
    const std::vector<RootSearch::Candidate>& moves = search.candidates();
    std::vector<Choice> choices;
    for (const RootSearch::Candidate& move : std::span(moves).first(std::min(moves.size(), kMostChoices))) {
        if (const double odds = std::exp((move.score - moves.front().score) / kTemperature); odds > kLeastOdds) {
            choices.push_back({move.step, odds});
        }
    }
    return choices;
}

Step drawFrom(const std::vector<Choice>& choices, Random& random) {
    double left = 0;
    for (const Choice& choice : choices) {
        left += choice.odds;
    }
    left *= random.unit();
    return std::find_if(choices.begin(), choices.end() - 1,
                        [&](const Choice& choice) { return (left -= choice.odds) < 0; })
        ->step;
}

/// Nothing unless the search would stop after the move that was drawn.
std::optional<TrainingPosition> positionAfter(const State& state, Step drawn, const std::vector<Choice>& choices,
                                              const Weights& weights) {
    BestReplySearch search(state.turn(), Evaluator(weights, state, state.turn(), 0), SearchBudget());
    FeatureExtractor featuresOf(state.field());
    std::optional<TrainingPosition> position;
    FeatureTable sums{};
    double odds = 0;
    for (const Choice& choice : choices) {
        State after = state;
        after.play(choice.step);
        if (const int worth = search.value(after, -1, -kWon);
            after.turn() == kNoSeat || search.value(after, 0, worth - 1) < worth) {
            continue;
        }
        const PositionFeatures found = featuresOf(after);
        if (choice.step == drawn) {
            position = {.phases = found.phases, .isLeft = {after.isLeft(Wei), after.isLeft(Shu), after.isLeft(Wu)}};
        }
        odds += choice.odds;
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            for (int feature = 0; feature < Feature::Count; ++feature) {
                sums[seat][feature] += static_cast<float>(choice.odds * found.bySeat[seat][feature]);
            }
            if (choice.step == drawn) {
                std::ranges::copy(found.bySeat[seat], position->features[seat].begin());
            }
        }
    }
    for (Seat seat = 0; position && seat < kSeatCount; ++seat) {
        std::ranges::transform(position->features[seat], sums[seat], position->deviations[seat].begin(),
                               [odds](float feature, float sum) { return feature - static_cast<float>(sum / odds); });
    }
    return position;
}

} // namespace

TrainingGame playTrainingGame(const Weights& weights, const SelfPlayStart& start) {
    TrainingGame game;
    Random random(start.seed, 1);
    const SelfPlayGame played = playGame(start, [&](const Observation& known, const State& state) {
        if (known.legalMoves.size() == 1 || isAlone(state)) {
            return LevelPlayer(weights, {}).choose(known, {}, {}).move;
        }
        const std::vector<Choice> choices = choicesIn(known, weights, start.seed);
        const Step drawn = drawFrom(choices, random);
        if (const std::optional<TrainingPosition> position = positionAfter(state, drawn, choices, weights)) {
            game.positions.push_back(*position);
        }
        return drawn.move();
    });
    game.result = {played.shareOf(Wei), played.shareOf(Shu), played.shareOf(Wu)};
    return game;
}

} // namespace zhanqi::sanguo
