#include "app/train/siguo/calibration_training.h"

#include "app/train/siguo/human_games.h"
#include "core/siguo/player/analyst.h"
#include "core/siguo/player/calibration.h"

namespace zhanqi::siguo {
namespace {

constexpr int kPliesPerChance = 50;
constexpr int kNodesPerChance = 1000;
constexpr int kDescentSteps = 2000;
constexpr float kDescentRate = 0.5F;

struct Chance {
    double score = 0;
    CalibrationInputs inputs{};
    double result = 0;
};

} // namespace

void learnCalibration(Model& model, std::span<const Match> games, Random& random) {
    std::ranges::fill(model.calibration, 0);
    std::vector<Chance> chances;
    for (const Match& match : games) {
        const Snapshot end = match.refereeAtEnd().snapshot(kReferee);
        if (!end.outcome || end.outcome->ending == Ending::Abandoned) {
            continue;
        }
        replay(match, [&](const Referee& referee, const PublicHistory& /*history*/, Step /*next*/) {
            if (random.below(kPliesPerChance) == 0) {
                Observation known = referee.observe(referee.turn());
                known.people = match.start.seats;
                const double score =
                    analysePosition(model, known, {.limits = {.nodes = kNodesPerChance}}, {}).moves.front().score;
                const double drawn = end.outcome->winners.empty() ? 0.5 : 0;
                chances.push_back({score, calibrationInputs(InformationSet(model, known), score),
                                   end.hasWon(known.seat) ? 1 : drawn});
            }
        });
    }
    for (int step = 0; step < kDescentSteps && !chances.empty(); ++step) {
        CalibrationInputs gradients{};
        for (const Chance& chance : chances) {
            const auto error =
                static_cast<float>(calibrated(chance.score, chance.inputs, model.calibration) - chance.result);
            std::ranges::transform(gradients, chance.inputs, gradients.begin(),
                                   [&](float sum, float input) { return sum + error * input; });
        }
        for (std::size_t at = 0; at < gradients.size(); ++at) {
            model.calibration[at] -= kDescentRate * gradients[at] / static_cast<float>(chances.size());
        }
    }
}

} // namespace zhanqi::siguo
