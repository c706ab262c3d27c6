#include "app/train/gomoku/embedding_model.h"

#include "core/gomoku/threats/shapes.h"

#include <map>

namespace zhanqi::gomoku::train {
namespace {

constexpr int kLength = 2 * kPatternReach + 1;
constexpr float kLimit = (kEmbeddingUnit - 1.0F) / kEmbeddingUnit;

/// With no momentum, since a factor is stepped only when a batch has it.
constexpr AdamSettings factorSettings(float rateScale, float weightDecay) {
    return {.rateScale = rateScale, .weightDecay = weightDecay, .beta1 = 0, .beta2 = 0.99, .epsilon = 0.05F};
}

constexpr AdamSettings kCoarse = factorSettings(1, 0.02F);
constexpr AdamSettings kFine = factorSettings(0.4F, 0.7F);
constexpr AdamSettings kFinest = factorSettings(0.1F, 1);
/// By the kind of factor.
constexpr std::array kFactorSettings{kCoarse, kCoarse, kCoarse, kFine, kFine, kFinest};

Colour colourAt(std::uint64_t window, int offset) {
    return static_cast<Colour>(window >> 2 * (kPatternReach + offset) & 3U);
}

/// The stones of a colour within `reach` of the middle.
int countOf(std::uint64_t window, Colour colour, int reach) {
    int count = 0;
    for (int offset = -reach; offset <= reach; ++offset) {
        count += colourAt(window, offset) == colour ? 1 : 0;
    }
    return count;
}

std::uint64_t exchangeColours(std::uint64_t window) {
    return window ^ (~window >> 1U & 0x15555U);
}

/// Whether the middle is on the board, and nothing but wall lies beyond a wall.
bool isPossible(std::uint64_t window) {
    for (int offset = 1; offset < kPatternReach; ++offset) {
        for (const int side : {-1, 1}) {
            if (colourAt(window, side * offset) == Wall && colourAt(window, side * (offset + 1)) != Wall) {
                return false;
            }
        }
    }
    return colourAt(window, 0) != Wall;
}

/// The pattern as far as one colour can use it: an enemy stone is as good as a wall.
int viewOf(std::uint64_t window, Colour colour) {
    for (int offset = -kPatternReach; offset <= kPatternReach; ++offset) {
        const bool blocks = offset != 0 && colourAt(window, offset) == other(colour);
        window |= std::uint64_t{blocks ? 3U : 0U} << 2 * (kPatternReach + offset);
    }
    return patternOf(window);
}

std::array<int, EmbeddingModel::kFactorKinds> factorsOf(std::uint64_t window) {
    const std::uint64_t widened = Empty | window << 2U | std::uint64_t{Empty} << 2 * (kLength + 1);
    const Shapes shapes = ShapeTable::of(Rules::Freestyle).updated(0, 0, widened);
    const int middle = colourAt(window, 0);
    const auto outline = [&](Colour colour) {
        return (static_cast<int>(shapeIn(shapes, 0, colour)) * kLength + countOf(window, colour, 2)) * 3 + middle;
    };
    return {
        // The shape that a black stone in the middle makes, how many black stones are near, and what is in the middle.
        outline(Black),
        // The same for White.
        outline(White),
        // Both colours' shapes together, and what is in the middle.
        static_cast<int>(shapes) * 3 + middle,
        // The part of the line that Black can use.
        viewOf(window, Black),
        // The same for White.
        viewOf(window, White),
        // The whole pattern.
        patternOf(window),
    };
}

} // namespace

EmbeddingModel::EmbeddingModel(Random& random, const Network* base) : base_(base) {
    for (std::size_t at = 0; base == nullptr && at < weights_.size(); ++at) {
        weights_[at] = factorKinds_[at / kHalf] < 2 ? 0.28F * (random.unit() - 0.5F) : 0;
    }
}

std::vector<int> EmbeddingModel::findFactors() {
    std::vector<int> kinds;
    std::map<std::pair<int, int>, int> numbers;
    for (std::uint64_t window = 0; window < 1U << 2 * kLength; ++window) {
        if (!isPossible(window)) {
            continue;
        }
        Pattern& pattern = patterns_[patternOf(window)];
        pattern.exchanged = patternOf(exchangeColours(window));
        pattern.hasStones = countOf(window, Black, kPatternReach) + countOf(window, White, kPatternReach) > 0;
        const auto description = factorsOf(window);
        for (int kind = 0; kind < kFactorKinds; ++kind) {
            const auto [factor, isNew] = numbers.try_emplace({kind, description[kind]}, std::ssize(kinds));
            if (isNew) {
                kinds.push_back(kind);
            }
            pattern.factors[kind] = factor->second;
        }
    }
    return kinds;
}

float EmbeddingModel::ceiling(int pattern) const {
    return hasStones(pattern) ? kLimit : 0;
}

void EmbeddingModel::refresh(int pattern) {
    isCurrent_[pattern] = 1;
    current_.push_back(pattern);
    std::array<float, kHalf> sums{};
    for (std::size_t channel = 0; base_ != nullptr && channel < kHalf; ++channel) {
        sums[channel] = static_cast<float>(base_->embeddings()[pattern * kChannels + channel]) / kEmbeddingUnit;
    }
    for (const int factor : patterns_[pattern].factors) {
        for (std::size_t channel = 0; channel < kHalf; ++channel) {
            sums[channel] += weights_[factor * kHalf + channel];
        }
    }
    const int exchanged = patterns_[pattern].exchanged;
    const float most = ceiling(pattern);
    for (float& sum : sums) {
        sum = std::min(std::max(sum, -kLimit), most);
    }
    std::ranges::copy(sums, embeddings_[pattern].begin());
    std::ranges::copy(sums, embeddings_[exchanged].begin() + kHalf);
    if (!isCurrent_[exchanged]) {
        refresh(exchanged);
    }
}

void EmbeddingModel::step(float rate) {
    std::vector<bool> isTouched(factorKinds_.size());
    std::vector<int> touched;
    for (const int pattern : current_) {
        std::array<float, kHalf> gradient{};
        const float most = ceiling(pattern);
        for (std::size_t channel = 0; channel < kHalf; ++channel) {
            const float sum = gradients_[pattern][channel] + gradients_[patterns_[pattern].exchanged][kHalf + channel];
            // A channel at a limit is pushed no further, but may be pulled back.
            gradient[channel] = embeddings_[pattern][channel] == (sum < 0 ? most : -kLimit) ? 0 : sum;
        }
        for (const int factor : patterns_[pattern].factors) {
            if (!isTouched[factor]) {
                isTouched[factor] = true;
                touched.push_back(factor);
            }
            for (std::size_t channel = 0; channel < kHalf; ++channel) {
                adam_.gradients()[factor * kHalf + channel] += gradient[channel];
            }
        }
    }
    for (const int pattern : current_) {
        gradients_[pattern] = {};
        isCurrent_[pattern] = 0;
    }
    current_.clear();
    for (const int factor : touched) {
        adam_.step(factor * kHalf, kHalf, rate, kFactorSettings[factorKinds_[factor]]);
    }
}

} // namespace zhanqi::gomoku::train
