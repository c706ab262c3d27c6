#include "app/train/siguo/formation_training.h"

#include "app/train/siguo/backpropagation.h"
#include "app/train/siguo/human_games.h"
#include "core/siguo/player/formation_maker.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kBatches = 3000;
constexpr int kFormationBatchSize = 512;
constexpr float kFormationRate = 0.02F;
constexpr float kFormationDecay = 0.01F;

} // namespace

void learnFormations(Model& model, std::span<const Match> games, Random& random) {
    // Each counts once, so that the model does not overfit to one player's favourite.
    std::vector<Formation> formations = formationsOf(games);
    std::ranges::sort(formations);
    formations.erase(std::unique(formations.begin(), formations.end()), formations.end());

    Adam adam(model.formationWeights, Adam::Start::AtZero);
    for (int batch = 0; batch < kBatches; ++batch) {
        for (int example = 0; example < kFormationBatchSize; ++example) {
            const Formation real = random.pick(formations);
            const int a = random.below(kArmySize);
            const int b = random.below(kArmySize);
            if (!canSwap(real, a, b)) {
                continue;
            }
            Formation swapped = real;
            std::swap(swapped[a], swapped[b]);
            // The logistic loss of preferring the real one has this slope.
            const float error = 1 / (1 + std::exp(formationLogit(model, real) - formationLogit(model, swapped)));
            for (const Feature feature : formationFeatures(real)) {
                adam.gradients()[feature] -= error;
            }
            for (const Feature feature : formationFeatures(swapped)) {
                adam.gradients()[feature] += error;
            }
        }
        adam.step(annealed(kFormationRate, batch, kBatches), adamSettings(kFormationDecay));
    }
}

} // namespace zhanqi::siguo
