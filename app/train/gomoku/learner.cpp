#include "app/train/gomoku/learner.h"

#include "core/gomoku/network/evaluator.h"

namespace zhanqi::gomoku::train {
namespace {

constexpr float kMoveWeight = 0.25F;
constexpr float kGreatestActivation = 127.0F / kFeatureUnit;
constexpr float kGreatestTaste = 127.0F * (1 << kTasteShift) / kActivationUnit;
constexpr float kPoolScale = static_cast<float>(kFeatureUnit) / kActivationUnit;

template <class Numbers> Numbers within(Numbers numbers, float least, float greatest = 1e9F) {
    for (float& number : numbers) {
        number = std::min(std::max(number, least), greatest);
    }
    return numbers;
}

int nearnessOf(const PlayedGame& game, int ply, int age, Point point) {
    const Point recent = game.lessons[ply - 1 - age].played;
    return HeadModel::nearness(age, std::abs(xOf(point) - xOf(recent)), std::abs(yOf(point) - yOf(recent)));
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

void Learner::activate(const PlayedGame& game, int ply) {
    Lines lines = emptyLines_;
    for (int earlier = 0; earlier < ply; ++earlier) {
        lines.toggle(game.lessons[earlier].played, (ply - earlier) % 2 == 0 ? Black : White);
    }
    cellCount_ = 0;
    Channels pool{};
    for (const Point point : points_) {
        Patterns patterns;
        forEachDirection([&](auto way) { patterns[way] = patternOf(lines.around(point, way, kPatternReach)); });
        if (std::ranges::none_of(patterns, [&](int pattern) { return features_.hasStones(pattern); })) {
            continue;
        }
        const Channels& row = features_.features(patterns[0]);
        const Channels& column = features_.features(patterns[1]);
        const Channels& rising = features_.features(patterns[2]);
        const Channels& falling = features_.features(patterns[3]);
        Channels& activation = cells_[cellCount_].activation;
        cells_[cellCount_].point = point;
        cells_[cellCount_++].patterns = patterns;
        for (int channel = 0; channel < kChannels; ++channel) {
            const float sum = row[channel] + column[channel] + rising[channel] + falling[channel];
            activation[channel] = std::min(std::max(sum, 0.0F), kGreatestActivation);
            pool[channel] += kPoolScale * activation[channel];
        }
    }
    pool_ = pool;
}

void Learner::judgeMoves(const PlayedGame& game, int ply, const float* head, Losses& losses) {
    constexpr float kHopeless = -25;
    std::array<float, kCellCount>& appeals = appealErrors_;
    for (const Cell& cell : std::span(cells_).first(cellCount_)) {
        float sum = 0;
        for (int channel = 0; channel < kChannels; ++channel) {
            sum += cell.activation[channel] * taste_[channel];
        }
        appeals[cell.point] = sum;
    }
    for (int earlier = 0; earlier < ply; ++earlier) {
        appeals[game.lessons[earlier].played] = 10 * kHopeless;
    }
    float greatest = 10 * kHopeless;
    for (const Point point : points_) {
        appeals[point] += head[nearnessOf(game, ply, 0, point)] + head[nearnessOf(game, ply, 1, point)];
        greatest = std::max(greatest, appeals[point]);
    }
    float total = 0;
    for (const Point point : points_) {
        total += appeals[point] = std::exp(std::max(appeals[point] - greatest, kHopeless));
    }
    const Point best = game.lessons[ply].best;
    losses.addMove(std::log(total / appeals[best]));
    for (const Point point : points_) {
        appealErrors_[point] = kMoveWeight * (appeals[point] / total - (point == best ? 1.0F : 0.0F));
    }
}

void Learner::test(const PlayedGame& game, int ply, Losses& losses) {
    constexpr float kLeastChance = 1e-5F;
    activate(game, ply);
    const float* head = heads_.values(game.rules, static_cast<Colour>(ply % 2));
    hidden_ = {within(HeadModel::kHidden.apply(head, pool_), 0)};
    summary_ = within(HeadModel::kSummary.apply(head, hidden_), 0);
    taste_ = {within(HeadModel::kTaste.apply(head, summary_), -kGreatestTaste, kGreatestTaste)};

    const float value = std::clamp(HeadModel::kValue.apply(head, summary_)[0], -12.0F, 12.0F);
    const float chance = 1 / (1 + std::exp(-value));
    const float target = std::clamp(*game.lessons[ply].target, kLeastChance, 1 - kLeastChance);
    losses.addValue(target * std::log(target / chance) + (1 - target) * std::log((1 - target) / (1 - chance)));
    valueError_ = chance - target;

    appealErrors_ = {};
    if (game.lessons[ply].best != kNoPoint) {
        judgeMoves(game, ply, head, losses);
    }
}

void Learner::study(const PlayedGame& game, int ply, Losses& losses) {
    test(game, ply, losses);
    const float* head = heads_.values(game.rules, static_cast<Colour>(ply % 2));
    float* gradients = heads_.gradients(game.rules, static_cast<Colour>(ply % 2));
    for (const Point point : points_) {
        gradients[nearnessOf(game, ply, 0, point)] += appealErrors_[point];
        gradients[nearnessOf(game, ply, 1, point)] += appealErrors_[point];
    }
    Channels tasteErrors{};
    for (const Cell& cell : std::span(cells_).first(cellCount_)) {
        for (int channel = 0; channel < kChannels; ++channel) {
            tasteErrors[channel] += appealErrors_[cell.point] * cell.activation[channel];
        }
    }
    for (int channel = 0; channel < kChannels; ++channel) {
        const bool isAtLimit = taste_[channel] == (tasteErrors[channel] < 0 ? kGreatestTaste : -kGreatestTaste);
        tasteErrors[channel] = isAtLimit ? 0 : tasteErrors[channel];
    }

    std::array<float, kSummarySize> summaryErrors{};
    Channels hiddenErrors{};
    Channels poolErrors{};
    HeadModel::kValue.blame(head, gradients, summary_, {valueError_}, summaryErrors);
    HeadModel::kTaste.blame(head, gradients, summary_, tasteErrors, summaryErrors);
    HeadModel::kSummary.blame(head, gradients, hidden_, summaryErrors, hiddenErrors);
    HeadModel::kHidden.blame(head, gradients, pool_, hiddenErrors, poolErrors);

    for (const Cell& cell : std::span(cells_).first(cellCount_)) {
        Channels errors;
        for (int channel = 0; channel < kChannels; ++channel) {
            const float active = cell.activation[channel];
            const float error = kPoolScale * poolErrors[channel] + appealErrors_[cell.point] * taste_[channel];
            errors[channel] = active * (kGreatestActivation - active) > 0 ? error : 0;
        }
        for (const int pattern : cell.patterns) {
            Channels& gradient = features_.gradient(pattern);
            for (int channel = 0; channel < kChannels; ++channel) {
                gradient[channel] += errors[channel];
            }
        }
    }
}

void Learner::step(float rate) {
    features_.step(rate);
    heads_.step(rate);
}

std::vector<unsigned char> Learner::networkBytes() {
    std::vector<unsigned char> bytes;
    for (int pattern = 0; pattern < kPatternCount; ++pattern) {
        for (const float feature : features_.features(pattern)) {
            append<std::int8_t>(bytes, feature * kFeatureUnit);
        }
    }
    for (const Rules rules : {Rules::Freestyle, Rules::Standard, Rules::Renju}) {
        for (const Colour turn : {Black, White}) {
            // The engine does not exchange the colours for White, so White's head exchanges the channels' halves.
            const int flip = turn == White ? kChannels / 2 : 0;
            const float* head = heads_.values(rules, turn);
            append(bytes, head, HeadModel::kHidden, flip, 0);
            append(bytes, head, HeadModel::kSummary, 0, 0);
            append(bytes, head, HeadModel::kTaste, 0, flip);
            append(bytes, head, HeadModel::kValue, 0, 0);
            for (int place = 0; place < 2 * kDistances * kDistances; ++place) {
                const int row = place / kDistances;
                const int at = HeadModel::nearness(row / kDistances, row % kDistances, place % kDistances);
                append<std::int16_t>(bytes, head[at] * kAppealUnit);
            }
        }
    }
    return bytes;
}

} // namespace zhanqi::gomoku::train
