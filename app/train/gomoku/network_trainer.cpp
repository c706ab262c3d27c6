#include "app/train/gomoku/network_trainer.h"

#include "core/gomoku/network/evaluator.h"

#include <cmath>
#include <limits>

namespace zhanqi::gomoku::train {
namespace {

constexpr float kMoveWeight = 0.25F;
constexpr float kGreatestActivation = 127.0F / kEmbeddingUnit;
constexpr float kGreatestPolicyWeight = 127.0F * (1 << kPolicyShift) / kActivationUnit;
constexpr float kAccumulatorScale = static_cast<float>(kEmbeddingUnit) / kActivationUnit;

template <class Numbers> Numbers within(Numbers numbers, float least, float greatest = 1e9F) {
    for (float& number : numbers) {
        number = std::min(std::max(number, least), greatest);
    }
    return numbers;
}

int distanceBiasOf(const PlayedGame& game, int ply, int age, Point point) {
    const Point recent = game.plies[ply - 1 - age].played;
    return HeadModel::distanceBias(age, std::abs(xOf(point) - xOf(recent)), std::abs(yOf(point) - yOf(recent)));
}

template <class Whole> void append(std::vector<unsigned char>& bytes, float number) {
    using Limits = std::numeric_limits<Whole>;
    const long long whole = std::clamp<long long>(std::llround(number), Limits::min(), Limits::max());
    for (unsigned place = 0; place < sizeof(Whole); ++place) {
        bytes.push_back(static_cast<unsigned char>(whole >> 8 * place));
    }
}

/// Inputs and outputs change places with those whose numbers differ by their `flip` bit.
template <int Inputs, int Outputs>
void append(std::vector<unsigned char>& bytes, const float* head, LayerModel<Inputs, Outputs> layer, int inputFlip,
            int outputFlip) {
    constexpr float kWeightUnit = 1 << kWeightShift;
    for (int pair = 0; pair < Inputs; pair += 2) {
        for (int output = 0; output < Outputs; ++output) {
            for (const int input : {pair, pair + 1}) {
                append<std::int16_t>(bytes, head[layer.at(input ^ inputFlip, output ^ outputFlip)] * kWeightUnit);
            }
        }
    }
    for (int output = 0; output < Outputs; ++output) {
        append<std::int32_t>(bytes, head[layer.at(Inputs, output ^ outputFlip)] * kWeightUnit * kActivationUnit);
    }
}

} // namespace

void NetworkTrainer::activate(const PlayedGame& game, int ply) {
    const EmptyBoard& empty = emptyBoards_.try_emplace(game.size, game.size).first->second;
    points_ = empty.points;
    Lines lines = empty.lines;
    for (int earlier = 0; earlier < ply; ++earlier) {
        lines.toggle(game.plies[earlier].played, (ply - earlier) % 2 == 0 ? Black : White);
    }
    cellCount_ = 0;
    Channels accumulator{};
    for (const Point point : points_) {
        Patterns patterns;
        forEachDirection([&](auto way) { patterns[way] = patternOf(lines.around(point, way, kPatternReach)); });
        if (std::ranges::none_of(patterns, [&](int pattern) { return embeddings_.hasStones(pattern); })) {
            continue;
        }
        const Channels& row = embeddings_.embeddings(patterns[0]);
        const Channels& column = embeddings_.embeddings(patterns[1]);
        const Channels& rising = embeddings_.embeddings(patterns[2]);
        const Channels& falling = embeddings_.embeddings(patterns[3]);
        Channels& activation = cells_[cellCount_].activation;
        cells_[cellCount_].point = point;
        cells_[cellCount_++].patterns = patterns;
        for (int channel = 0; channel < kChannels; ++channel) {
            const float sum = row[channel] + column[channel] + rising[channel] + falling[channel];
            activation[channel] = std::min(std::max(sum, 0.0F), kGreatestActivation);
            accumulator[channel] += kAccumulatorScale * activation[channel];
        }
    }
    accumulator_ = accumulator;
}

void NetworkTrainer::policyLoss(const PlayedGame& game, int ply, const float* head, Losses& losses) {
    constexpr float kLeastLogit = -25;
    std::array<float, kCellCount>& logits = logitErrors_;
    for (const Cell& cell : std::span(cells_).first(cellCount_)) {
        float sum = 0;
        for (int channel = 0; channel < kChannels; ++channel) {
            sum += cell.activation[channel] * policy_[channel];
        }
        logits[cell.point] = sum;
    }
    for (int earlier = 0; earlier < ply; ++earlier) {
        logits[game.plies[earlier].played] = 10 * kLeastLogit;
    }
    float greatest = 10 * kLeastLogit;
    for (const Point point : points_) {
        logits[point] += head[distanceBiasOf(game, ply, 0, point)] + head[distanceBiasOf(game, ply, 1, point)];
        greatest = std::max(greatest, logits[point]);
    }
    float total = 0;
    for (const Point point : points_) {
        total += logits[point] = std::exp(std::max(logits[point] - greatest, kLeastLogit));
    }
    const Point best = game.plies[ply].best;
    losses.addMove(std::log(total / logits[best]));
    for (const Point point : points_) {
        logitErrors_[point] = kMoveWeight * (logits[point] / total - (point == best ? 1.0F : 0.0F));
    }
}

void NetworkTrainer::forward(const PlayedGame& game, int ply, Losses& losses) {
    constexpr float kLeastChance = 1e-5F;
    activate(game, ply);
    const float* head = heads_.values(game.rules, static_cast<Colour>(ply % 2));
    hidden_ = {within(HeadModel::kHidden.apply(head, accumulator_), 0)};
    trunk_ = within(HeadModel::kTrunk.apply(head, hidden_), 0);
    policy_ = {within(HeadModel::kPolicy.apply(head, trunk_), -kGreatestPolicyWeight, kGreatestPolicyWeight)};

    const float value = std::clamp(HeadModel::kValue.apply(head, trunk_)[0], -12.0F, 12.0F);
    const float chance = 1 / (1 + std::exp(-value));
    const float target = std::clamp(*game.plies[ply].target, kLeastChance, 1 - kLeastChance);
    losses.addValue(target * std::log(target / chance) + (1 - target) * std::log((1 - target) / (1 - chance)));
    valueError_ = chance - target;

    logitErrors_ = {};
    if (game.plies[ply].best != kNoPoint) {
        policyLoss(game, ply, head, losses);
    }
}

void NetworkTrainer::accumulate(const PlayedGame& game, int ply, Losses& losses) {
    forward(game, ply, losses);
    const float* head = heads_.values(game.rules, static_cast<Colour>(ply % 2));
    float* gradients = heads_.gradients(game.rules, static_cast<Colour>(ply % 2));
    for (const Point point : points_) {
        gradients[distanceBiasOf(game, ply, 0, point)] += logitErrors_[point];
        gradients[distanceBiasOf(game, ply, 1, point)] += logitErrors_[point];
    }
    Channels policyErrors{};
    for (const Cell& cell : std::span(cells_).first(cellCount_)) {
        for (int channel = 0; channel < kChannels; ++channel) {
            policyErrors[channel] += logitErrors_[cell.point] * cell.activation[channel];
        }
    }
    for (int channel = 0; channel < kChannels; ++channel) {
        const bool isAtLimit =
            policy_[channel] == (policyErrors[channel] < 0 ? kGreatestPolicyWeight : -kGreatestPolicyWeight);
        policyErrors[channel] = isAtLimit ? 0 : policyErrors[channel];
    }

    std::array<float, kTrunkSize> trunkErrors{};
    Channels hiddenErrors{};
    Channels accumulatorErrors{};
    HeadModel::kValue.backward(head, gradients, trunk_, {valueError_}, trunkErrors);
    HeadModel::kPolicy.backward(head, gradients, trunk_, policyErrors, trunkErrors);
    HeadModel::kTrunk.backward(head, gradients, hidden_, trunkErrors, hiddenErrors);
    HeadModel::kHidden.backward(head, gradients, accumulator_, hiddenErrors, accumulatorErrors);

    for (const Cell& cell : std::span(cells_).first(cellCount_)) {
        Channels errors;
        for (int channel = 0; channel < kChannels; ++channel) {
            const float active = cell.activation[channel];
            const float error =
                kAccumulatorScale * accumulatorErrors[channel] + logitErrors_[cell.point] * policy_[channel];
            errors[channel] = active * (kGreatestActivation - active) > 0 ? error : 0;
        }
        for (const int pattern : cell.patterns) {
            Channels& gradient = embeddings_.gradient(pattern);
            for (int channel = 0; channel < kChannels; ++channel) {
                gradient[channel] += errors[channel];
            }
        }
    }
}

void NetworkTrainer::step(float rate) {
    embeddings_.step(rate);
    heads_.step(rate);
}

std::vector<unsigned char> NetworkTrainer::networkBytes() {
    std::vector<unsigned char> bytes = weightsHeader(Network::layout());
    for (int pattern = 0; pattern < kPatternCount; ++pattern) {
        for (const float number : embeddings_.embeddings(pattern)) {
            append<std::int8_t>(bytes, number * kEmbeddingUnit);
        }
    }
    for (const Rules rules : {Rules::Freestyle, Rules::Standard, Rules::Renju}) {
        for (const Colour turn : {Black, White}) {
            const int flip = HeadModel::channelFlip(turn);
            const float* head = heads_.values(rules, turn);
            append(bytes, head, HeadModel::kHidden, flip, 0);
            append(bytes, head, HeadModel::kTrunk, 0, 0);
            append(bytes, head, HeadModel::kPolicy, 0, flip);
            append(bytes, head, HeadModel::kValue, 0, 0);
            for (int place = 0; place < 2 * kDistances * kDistances; ++place) {
                const int row = place / kDistances;
                const int at = HeadModel::distanceBias(row / kDistances, row % kDistances, place % kDistances);
                append<std::int16_t>(bytes, head[at] * kLogitUnit);
            }
        }
    }
    return bytes;
}

} // namespace zhanqi::gomoku::train
