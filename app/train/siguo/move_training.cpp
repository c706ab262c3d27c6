#include "app/train/siguo/move_training.h"

#include "app/train/siguo/real_games.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kPliesPerSample = 2;
constexpr int kEpochs = 2;
constexpr std::size_t kBatchSize = 128;
constexpr float kRate = 0.006F;
constexpr float kDecay = 0.03F;
/// Most moves are so unlikely that their push is not worth the time.
constexpr float kLeastPush = 5e-4F;

struct Example {
    MoveSheet sheet;
    std::ptrdiff_t chosen = 0;
};

Example exampleOf(const Model& model, const Referee& referee, const Chronicle& chronicle, Step step) {
    const State state(chronicle.field().rules(), referee.snapshot(referee.turn()));
    const Knowledge knowledge =
        deduceKnowledge(chronicle, ranksSeenBy(state.field(), Visibility::Hidden, referee.turn()));
    Outlooks outlooks(state.field().rules(), learnedBeliefs(model, chronicle, knowledge));
    Example example;
    example.sheet.describe(World(state, chronicle, Visibility::Hidden, {&outlooks, &outlooks, &outlooks, &outlooks}));
    example.sheet.moves.shrink_to_fit();
    const auto& moves = example.sheet.moves;
    example.chosen = std::ranges::find(moves, step, &MoveSheet::Entry::step) - moves.begin();
    return example;
}

} // namespace

void pushMoves(Learner<MoveNetwork>& learner, const MoveSheet& sheet, std::span<const float> pushes) {
    const MoveNetwork& network = learner.network();
    const MoveNetwork::Layer shared = network.sum(sheet.situation);
    MoveNetwork::Layer sharedPushes{};
    for (std::size_t at = 0; at < sheet.moves.size();) {
        const std::size_t piece = sheet.moves[at].piece;
        const MoveNetwork::Layer ofPiece = network.sum(sheet.pieces[piece], shared);
        MoveNetwork::Layer piecePushes{};
        for (; at < sheet.moves.size() && sheet.moves[at].piece == piece; ++at) {
            if (std::abs(pushes[at]) >= kLeastPush) {
                const auto& features = sheet.moves[at].features;
                MoveNetwork::Layer movePushes{};
                learner.pushOutput(MoveNetwork::rectified(network.sum(features, ofPiece)), 0, pushes[at], movePushes);
                learner.pushInputs(features, movePushes);
                std::ranges::transform(piecePushes, movePushes, piecePushes.begin(), std::plus());
            }
        }
        learner.pushInputs(sheet.pieces[piece], piecePushes);
        std::ranges::transform(sharedPushes, piecePushes, sharedPushes.begin(), std::plus());
    }
    learner.pushInputs(sheet.situation, sharedPushes);
}

void learnMoves(Model& model, std::span<const Match> games, Random& random) {
    std::vector<Example> examples;
    for (const Match& match : games) {
        replay(match, [&](const Referee& referee, const Chronicle& chronicle, Step next) {
            if (random.below(kPliesPerSample) == 0) {
                examples.push_back(exampleOf(model, referee, chronicle, next));
            }
        });
    }
    Learner learner(model.humanMoves);
    learner.scatter(random, 0.05F, 0.3F);
    std::vector<float> pushes;
    std::size_t done = 0;
    for (int epoch = 0; epoch < kEpochs; ++epoch) {
        random.shuffle(examples);
        for (const Example& example : examples) {
            example.sheet.rate(model.humanMoves, pushes);
            softmax(pushes);
            std::ranges::transform(pushes, pushes.begin(), std::negate());
            pushes[example.chosen] += 1;
            pushMoves(learner, example.sheet, pushes);
            if (++done % kBatchSize == 0) {
                learner.step(annealed(kRate, done, kEpochs * examples.size()), kDecay);
            }
        }
    }
}

} // namespace zhanqi::siguo
