#pragma once

#include "app/train/gomoku/embedding_model.h"

namespace zhanqi::gomoku::train {

/// One layer's place among a head's numbers: a row of weights for each input, and then the biases.
template <int Inputs, int Outputs> struct LayerModel {
    using In = std::array<float, Inputs>;
    using Out = std::array<float, Outputs>;

    int first;

    constexpr int at(int input, int output) const { return first + input * Outputs + output; }
    constexpr int end() const { return at(Inputs + 1, 0); }

    /// Takes the engine's whole numbers. Inputs and outputs change places with those that differ by their `flip` bit.
    void load(float* head, const Layer<Inputs, Outputs>& layer, int inputFlip, int outputFlip) const {
        constexpr float kWeightUnit = 1 << kWeightShift;
        for (int output = 0; output < Outputs; ++output) {
            for (int input = 0; input < Inputs; ++input) {
                const int place = (input / 2 * Outputs + output) * 2 + input % 2;
                head[at(input ^ inputFlip, output ^ outputFlip)] = layer.weights[place] / kWeightUnit;
            }
            head[at(Inputs, output ^ outputFlip)] = layer.biases[output] / (kWeightUnit * kActivationUnit);
        }
    }

    Out apply(const float* head, const In& inputs) const {
        Out sums{};
        std::copy_n(head + at(Inputs, 0), Outputs, sums.begin());
        for (int input = 0; input < Inputs; ++input) {
            for (int output = 0; output < Outputs; ++output) {
                sums[output] += inputs[input] * head[at(input, output)];
            }
        }
        return sums;
    }

    /// Adds to the head's gradients, and to those of the inputs. An input that is 0 was rectified, and gets none.
    void backward(const float* head, float* gradients, const In& inputs, Out errors, In& inputErrors) const {
        for (int output = 0; output < Outputs; ++output) {
            gradients[at(Inputs, output)] += errors[output];
        }
        for (int input = 0; input < Inputs; ++input) {
            if (const float active = inputs[input]; active > 0) {
                float sum = 0;
                for (int output = 0; output < Outputs; ++output) {
                    sum += head[at(input, output)] * errors[output];
                }
                for (int output = 0; output < Outputs; ++output) {
                    gradients[at(input, output)] += active * errors[output];
                }
                inputErrors[input] += sum;
            }
        }
    }
};

/// The heads while they are learnt, each seeing the mover as Black. Every one is a shared head plus a small difference
/// of its own.
class HeadModel {
public:
    static constexpr LayerModel<kChannels, kChannels> kHidden{0};
    static constexpr LayerModel<kChannels, kTrunkSize> kTrunk{kHidden.end()};
    static constexpr LayerModel<kTrunkSize, kChannels> kPolicy{kTrunk.end()};
    static constexpr LayerModel<kTrunkSize, 1> kValue{kPolicy.end()};
    static constexpr int kSize = kValue.end() + 2 * kDistances * kDistances;

    /// The place of the logit for those distances from a recent stone.
    static int distanceBias(int age, int across, int up) {
        const int far = std::min(std::max(across, up), kDistances - 1);
        return kValue.end() + (age * kDistances + far) * kDistances + std::min({across, up, far});
    }

    /// The engine does not exchange the colours for White, so White's head exchanges the channels' halves.
    static int channelFlip(Colour turn) { return turn == White ? kChannels / 2 : 0; }

    /// With a base, both parts are added to its heads.
    HeadModel(Random& random, const Network* base);

    const float* values(Rules rules, Colour turn) const { return &sums_[offsetOf(rules, turn)]; }
    float* gradients(Rules rules, Colour turn) { return &adam_.gradients()[kSize + offsetOf(rules, turn)]; }
    void step(float rate);

private:
    static constexpr std::size_t kVariants = 4;

    /// Only in Renju do the colours differ.
    static std::size_t offsetOf(Rules rules, Colour turn) {
        return std::size_t{kSize} * (static_cast<int>(rules) + (rules == Rules::Renju ? turn : Black));
    }

    void loadBase(const Head& head, Rules rules, Colour turn);
    void addUp();

    std::vector<float> base_ = std::vector<float>(kVariants * kSize);
    /// The shared head, and then the differences.
    std::vector<float> weights_ = std::vector<float>((1 + kVariants) * kSize);
    Adam adam_{weights_, Adam::Start::AtOne};
    std::vector<float> sums_ = std::vector<float>(kVariants * kSize);
};

} // namespace zhanqi::gomoku::train
