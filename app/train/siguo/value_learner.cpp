#include "app/train/siguo/value_learner.h"

#include "core/siguo/player/value_features.h"

namespace zhanqi::siguo {

void Trajectory::add(const Determinization& position, int ply) {
    Position& added = positions.emplace_back(Position{{}, position.field().side(position.state().turn()), ply});
    added.features.reserve(512);
    encodeValueFeatures(position, added.features);
}

void ValueLearner::accumulate(const Trajectory& trajectory, float lambda) {
    Prospects later = trajectory.result;
    int laterPly = trajectory.plies;
    for (auto at = trajectory.positions.rbegin(); at != trajectory.positions.rend(); ++at) {
        const auto turned = [&](const Prospects& prospects) {
            return at->sideToMove == 0 ? prospects : prospects.ofOtherSide();
        };
        const Real::Layer layer = Real::rectified(network_.sum(at->features));
        const std::array outputs{network_.output(layer, 0), network_.output(layer, 1), network_.output(layer, 2)};
        const Prospects value = Prospects::fromOutputs(outputs);
        const Prospects target = turned(later.earlier(laterPly - at->ply));

        // Cross-entropy for the result, and squared error for the pace.
        Real::Layer gradients{};
        backprop_.addOutputGradient(layer, 0, value.win - target.win, gradients);
        backprop_.addOutputGradient(layer, 1, value.loss - target.loss, gradients);
        backprop_.addOutputGradient(layer, 2, outputs[2] - target.pace, gradients);
        backprop_.addInputGradients(at->features, gradients);

        later = turned(value * (1 - lambda) + target * lambda);
        laterPly = at->ply;
    }
}

} // namespace zhanqi::siguo
