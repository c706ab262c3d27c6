#include "app/train/siguo/policy_learner.h"

namespace zhanqi::siguo {

std::span<float> PolicyLearner::forward(const MoveFeatures& encoded) {
    const Real::Layer shared = network_.sum(encoded.situation);
    Real::Layer ofPiece{};
    layers_.resize(encoded.moves.size());
    outputs_.resize(encoded.moves.size());
    for (std::size_t at = 0; at < encoded.moves.size(); ++at) {
        const MoveFeatures::Entry& move = encoded.moves[at];
        if (at == 0 || move.piece != encoded.moves[at - 1].piece) {
            ofPiece = network_.sum(encoded.pieces[move.piece], shared);
        }
        layers_[at] = Real::rectified(network_.sum(move.features(), ofPiece));
        outputs_[at] = network_.output(layers_[at]);
    }
    return outputs_;
}

void PolicyLearner::backward(const MoveFeatures& encoded) {
    Real::Layer sharedGradient{};
    for (std::size_t at = 0; at < encoded.moves.size();) {
        const std::size_t piece = encoded.moves[at].piece;
        Real::Layer pieceGradient{};
        for (; at < encoded.moves.size() && encoded.moves[at].piece == piece; ++at) {
            if (outputs_[at] != 0) {
                Real::Layer moveGradient{};
                backprop_.addOutputGradient(layers_[at], 0, outputs_[at], moveGradient);
                backprop_.addInputGradients(encoded.moves[at].features(), moveGradient);
                std::ranges::transform(pieceGradient, moveGradient, pieceGradient.begin(), std::plus());
            }
        }
        backprop_.addInputGradients(encoded.pieces[piece], pieceGradient);
        std::ranges::transform(sharedGradient, pieceGradient, sharedGradient.begin(), std::plus());
    }
    backprop_.addInputGradients(encoded.situation, sharedGradient);
}

} // namespace zhanqi::siguo
