#pragma once

#include "core/siguo/player/determinization.h"

namespace zhanqi::siguo {

/// How a game is likely to end for one side.
struct Prospects {
    /// For each ply that is still to be played.
    static constexpr float kDiscount = 0.99F;

    float win = 0;
    float loss = 0;
    /// The expected result, 1 for a win and -1 for a loss, discounted. It tells a quick win from a slow one.
    float pace = 0;

    /// From the outputs of the value network: the logits of a win and of a loss against a draw, and the pace.
    static Prospects fromOutputs(const std::array<float, ValueNetwork::kOutputs>& outputs);
    /// Of a game that is over.
    static Prospects fromResult(const State& state, int side);

    float draw() const { return 1 - win - loss; }
    /// A draw counts half.
    float score() const { return win + draw() / 2; }
    /// What the computer plays for. It is the score, but that a draw counts for less, and a win for more if it comes
    /// soon.
    float utility() const;

    Prospects ofOtherSide() const { return {loss, win, -pace}; }
    Prospects operator+(const Prospects& other) const {
        return {win + other.win, loss + other.loss, pace + other.pace};
    }
    Prospects operator*(float factor) const { return {factor * win, factor * loss, factor * pace}; }
    /// As they were so many plies before.
    Prospects earlier(int plies) const;
};

/// Judges positions in which every rank is filled in, on one thread.
class Evaluator {
public:
    explicit Evaluator(const ValueNetwork& network) : network_(network) {}

    Prospects prospects(const Determinization& position, int side);

private:
    const ValueNetwork& network_;
    std::vector<Feature> features_;
};

} // namespace zhanqi::siguo
