#include "app/train/sanguo/learner.h"

#include <cmath>

namespace zhanqi::sanguo {
namespace {

constexpr int kBatchSize = 256;
constexpr std::size_t kExamplesKept = 300'000;
/// How often an example is drawn, on average.
constexpr float kReuse = 1.5F;
/// How far each call moves the running mean.
constexpr float kMeanRate = 0.1F;
constexpr float kDecay = 0.01F;
constexpr float kEpsilon = 0.3F;

std::span<float> weightsOf(Network& network) {
    return {network.rows.front().data(), network.rows.size() * Network::kWidth};
}

} // namespace

Network freshNetwork(Random& random) {
    Network network;
    for (int input = 1; input < kInputCount; ++input) {
        // The amounts tell the units apart at first, and a variant's row is their bias.
        const float range = input <= Amount::Count || input >= kFirstOfRun[Run::Variant] ? 0.4F : 0.004F;
        std::ranges::generate(network.rows[input], [&] { return (random.unit() - 0.5F) * range; });
    }
    for (Network::Layer& output : std::span(network.rows).last(kOutputCount)) {
        std::ranges::generate(output, [weight = 0.1F]() mutable { return weight = -weight; });
    }
    network.spreads.fill(1);
    return network;
}

Learner::Learner(Network& network, std::uint64_t seed)
    : mean_(network), learned_(network), adam_(weightsOf(learned_), Adam::Start::AtZero), random_(seed) {}

float Learner::addGradient(const Example& example) {
    const Inputs& inputs = example.inputs;
    Network::Layer sums{};
    learned_.update(sums, {}, inputs);
    const float error = learned_.merit(sums, inputs) - example.merit;
    const auto add = [&](int row, float factor, const Network::Layer& layer) {
        float* gradient = adam_.gradients() + std::ptrdiff_t{row} * Network::kWidth;
        if (row == 0 || factor == 0) {
            return;
        }
        for (int unit = 0; unit < Network::kWidth; ++unit) {
            gradient[unit] += factor * layer[unit];
        }
    };
    Network::Layer slopes = learned_.rows[kInputCount + inputs.output];
    for (int unit = 0; unit < Network::kWidth; ++unit) {
        slopes[unit] = sums[unit] > 0 ? slopes[unit] : 0;
        sums[unit] = std::max(0.0F, sums[unit]);
    }
    add(kInputCount + inputs.output, error, sums);
    for (const InputGroup& group : inputs.groups) {
        for (const int input : group.on) {
            add(input, error, slopes);
        }
    }
    for (int amount = 0; amount < Amount::Count; ++amount) {
        add(1 + amount, error * inputs.amounts[amount], slopes);
    }
    return error;
}

/// A step down the cross-entropy of the result, for a softmax of the merits.
void Learner::fitSpreads(const TrainingGame& game) {
    constexpr double kSpreadRate = 0.0005;
    constexpr float kLeastSpread = 0.05F;
    for (const auto& [output, merits] : game.expectations) {
        float& spread = mean_.spreads[output];
        const float highest = std::ranges::max(merits);
        double sum = 0;
        double expectedLogit = 0;
        double winnersLogit = 0;
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            const double logit = (merits[seat] - highest) / spread;
            sum += std::exp(logit);
            expectedLogit += std::exp(logit) * logit;
            winnersLogit += game.shares[seat] * logit;
        }
        // Clipped, since now and then a State falls out of a blue sky.
        const double slope = std::min(expectedLogit / sum - winnersLogit, 5.0);
        spread = std::max(kLeastSpread, static_cast<float>(spread * (1 + kSpreadRate * slope)));
    }
}

double Learner::learn(std::span<const TrainingGame> games, float rate) {
    const std::size_t before = examples_.size();
    for (const TrainingGame& game : games) {
        examples_.insert(examples_.end(), game.examples.begin(), game.examples.end());
        fitSpreads(game);
    }
    const int batches = 1 + static_cast<int>(kReuse * static_cast<float>(examples_.size() - before)) / kBatchSize;
    double squares = 0;
    for (int batch = 0; batch < batches; ++batch) {
        for (int drawn = 0; drawn < kBatchSize; ++drawn) {
            squares += std::pow(addGradient(examples_[random_.below(examples_.size())]), 2);
        }
        adam_.step(Network::kWidth, weightsOf(learned_).size() - Network::kWidth, rate,
                   {.weightDecay = kDecay, .epsilon = kEpsilon});
    }
    examples_.erase(examples_.begin(), examples_.end() - std::min(examples_.size(), kExamplesKept));
    std::ranges::transform(weightsOf(mean_), weightsOf(learned_), weightsOf(mean_).begin(),
                           [](float mean, float learned) { return mean + kMeanRate * (learned - mean); });
    return squares / batches / kBatchSize;
}

} // namespace zhanqi::sanguo
