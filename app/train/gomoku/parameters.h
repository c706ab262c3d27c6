#pragma once

#include <cmath>
#include <vector>

namespace zhanqi::gomoku::train {

/// How a group of parameters learns.
struct Pace {
    /// Multiplies the learning rate.
    float speed;
    /// The pull towards 0, for each unit of rate.
    float decay;
    float momentum;
    /// Gradients much smaller than this make steps in proportion, so that one rare case cannot make a full step.
    float damping;
};

/// Numbers that are learnt by Adam with decoupled decay.
class Parameters {
public:
    explicit Parameters(std::size_t count) : values(count), gradients(count), means_(count), squares_(count, 1) {}

    /// Uses up the gradients of `count` parameters.
    void step(std::size_t first, std::size_t count, float rate, Pace pace) {
        constexpr float kForgetting = 0.01F;
        // An idle parameter's square would turn denormal in some 8,700 steps, and fast maths has no root for that.
        constexpr float kLeastSquare = 1e-20F;
        for (std::size_t at = first; at < first + count; ++at) {
            const float gradient = gradients[at];
            gradients[at] = 0;
            means_[at] = gradient + pace.momentum * (means_[at] - gradient);
            squares_[at] += kForgetting * (std::max(gradient * gradient, kLeastSquare) - squares_[at]);
            const float push = means_[at] / (std::sqrt(squares_[at]) + pace.damping);
            values[at] -= rate * pace.speed * (push + pace.decay * values[at]);
        }
    }

    std::vector<float> values;
    std::vector<float> gradients;

private:
    std::vector<float> means_;
    std::vector<float> squares_;
};

} // namespace zhanqi::gomoku::train
