#include "app/train/siguo/policy_training.h"

#include "app/train/siguo/human_games.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kPliesPerSample = 2;
constexpr int kEpochs = 2;
constexpr std::size_t kBatchSize = 128;
constexpr float kRate = 0.006F;
constexpr float kDecay = 0.03F;
/// Most moves are so unlikely that their gradient is not worth the time.
constexpr float kLeastGradient = 5e-4F;

struct Example {
    MoveFeatures encoded;
    std::ptrdiff_t chosen = 0;
};

Example exampleOf(const Model& model, const Referee& referee, const PublicHistory& history, Step step) {
    const State state(history.field().rules(), referee.snapshot(referee.turn()));
    const Knowledge knowledge =
        deduceKnowledge(history, ranksSeenBy(state.field(), Visibility::Hidden, referee.turn()));
    PieceEstimates estimates(state.field().rules(), learnedBeliefs(model, history, knowledge));
    Example example;
    example.encoded.encode(
        Determinization(state, history, Visibility::Hidden, {&estimates, &estimates, &estimates, &estimates}));
    example.encoded.moves.shrink_to_fit();
    const auto& moves = example.encoded.moves;
    example.chosen = std::ranges::find(moves, step, &MoveFeatures::Entry::step) - moves.begin();
    return example;
}

} // namespace

void addPolicyGradients(Backpropagation<PolicyNetwork>& backprop, const MoveFeatures& encoded,
                        std::span<const float> gradients) {
    const PolicyNetwork& network = backprop.network();
    const PolicyNetwork::Layer shared = network.sum(encoded.situation);
    PolicyNetwork::Layer sharedGradient{};
    for (std::size_t at = 0; at < encoded.moves.size();) {
        const std::size_t piece = encoded.moves[at].piece;
        const PolicyNetwork::Layer ofPiece = network.sum(encoded.pieces[piece], shared);
        PolicyNetwork::Layer pieceGradient{};
        for (; at < encoded.moves.size() && encoded.moves[at].piece == piece; ++at) {
            if (std::abs(gradients[at]) >= kLeastGradient) {
                const auto& features = encoded.moves[at].features;
                PolicyNetwork::Layer moveGradient{};
                backprop.addOutputGradient(PolicyNetwork::rectified(network.sum(features, ofPiece)), 0, gradients[at],
                                           moveGradient);
                backprop.addInputGradients(features, moveGradient);
                std::ranges::transform(pieceGradient, moveGradient, pieceGradient.begin(), std::plus());
            }
        }
        backprop.addInputGradients(encoded.pieces[piece], pieceGradient);
        std::ranges::transform(sharedGradient, pieceGradient, sharedGradient.begin(), std::plus());
    }
    backprop.addInputGradients(encoded.situation, sharedGradient);
}

void learnHumanPolicy(Model& model, std::span<const Match> games, Random& random) {
    std::vector<Example> examples;
    for (const Match& match : games) {
        replay(match, [&](const Referee& referee, const PublicHistory& history, Step next) {
            if (random.below(kPliesPerSample) == 0) {
                examples.push_back(exampleOf(model, referee, history, next));
            }
        });
    }
    Backpropagation backprop(model.humanPolicy);
    backprop.randomise(random, 0.05F, 0.3F);
    std::vector<float> gradients;
    std::size_t done = 0;
    for (int epoch = 0; epoch < kEpochs; ++epoch) {
        random.shuffle(examples);
        for (const Example& example : examples) {
            example.encoded.computeLogits(model.humanPolicy, gradients);
            // The gradient of cross-entropy is the softmax, less 1 at the chosen move.
            softmax(gradients);
            gradients[example.chosen] -= 1;
            addPolicyGradients(backprop, example.encoded, gradients);
            if (++done % kBatchSize == 0) {
                backprop.step(annealed(kRate, done, kEpochs * examples.size()), kDecay);
            }
        }
    }
}

} // namespace zhanqi::siguo
