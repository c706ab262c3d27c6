#include "app/train/siguo/policy_training.h"

#include "app/train/siguo/human_games.h"
#include "app/train/siguo/policy_learner.h"
#include "core/siguo/player/information_set.h"

namespace zhanqi::siguo {
namespace {

constexpr int kEpochs = 5;
constexpr std::size_t kBatchSize = 256;
constexpr float kRate = 0.004F;
constexpr float kDecay = 0.3F;
/// Most moves are so unlikely that their gradient is not worth the time.
constexpr float kLeastChanceLearned = 5e-4F;

struct Example {
    MoveFeatures encoded;
    std::ptrdiff_t chosen = 0;
};

Example exampleOf(const Model& model, const Referee& referee, const PublicHistory& history, Step step) {
    const State state(history.field().rules(), referee.snapshot(referee.turn()));
    const Knowledge knowledge =
        deduceKnowledge(history, ranksSeenBy(state.field(), Visibility::Hidden, referee.turn()));
    PieceEstimates own(state.field().rules(), learnedBeliefs(model, history, knowledge, kEverySeat));
    PieceEstimates common(state.field().rules(), publicBeliefs(model, history, kEverySeat));
    Example example;
    example.encoded.encode(Determinization(state, history, Visibility::Hidden, {}, {&own, &own, &own, &own, &common}));
    example.encoded.moves.shrink_to_fit();
    const auto& moves = example.encoded.moves;
    example.chosen = std::ranges::find(moves, step, &MoveFeatures::Entry::step) - moves.begin();
    return example;
}

/// The gradient of cross-entropy is the softmax, less 1 at the chosen move. The parts that are kept must add up to 0,
/// or all logits would drift together without bound.
void replaceByGradients(std::span<float> logits, std::ptrdiff_t chosen) {
    softmax(logits);
    float sum = 0;
    for (float& chance : logits) {
        chance = chance < kLeastChanceLearned ? 0 : chance;
        sum += chance;
    }
    logits[chosen] -= sum;
}

} // namespace

void learnHumanPolicy(Model& model, std::span<const Match> games, Random& random) {
    std::vector<Example> examples;
    for (const Match& match : games) {
        replay(match, [&](const Referee& referee, const PublicHistory& history, Step next) {
            examples.push_back(exampleOf(model, referee, history, next));
        });
    }
    PolicyLearner learner(model.humanPolicy);
    learner.randomise(random);
    std::size_t done = 0;
    for (int epoch = 0; epoch < kEpochs; ++epoch) {
        random.shuffle(examples);
        for (const Example& example : examples) {
            replaceByGradients(learner.forward(example.encoded), example.chosen);
            learner.backward(example.encoded);
            if (++done % kBatchSize == 0) {
                learner.step(annealed(kRate, done, kEpochs * examples.size()), kDecay);
            }
        }
    }
    quantize(learner.network(), model.humanPolicy);
}

} // namespace zhanqi::siguo
