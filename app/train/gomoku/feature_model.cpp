#include "app/train/gomoku/feature_model.h"

#include "core/gomoku/threats/shapes.h"

#include <map>

namespace zhanqi::gomoku::train {
namespace {

constexpr int kLength = 2 * kPatternReach + 1;
constexpr float kLimit = (kFeatureUnit - 1.0F) / kFeatureUnit;
constexpr Pace kCoarse{1, 0.02F, 0, 0.05F};
constexpr Pace kFine{0.4F, 0.7F, 0, 0.05F};
constexpr Pace kFinest{0.1F, 1, 0, 0.05F};
constexpr std::array kPaces{kCoarse, kCoarse, kCoarse, kFine, kFine, kFinest};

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

std::array<int, FeatureModel::kTraitKinds> describe(std::uint64_t window) {
    const std::uint64_t widened = Empty | window << 2U | std::uint64_t{Empty} << 2 * (kLength + 1);
    const Shapes shapes = ShapeTable::of(Rules::Freestyle).updated(0, 0, widened);
    const int middle = colourAt(window, 0);
    const auto outline = [&](Colour colour) {
        return (static_cast<int>(shapeIn(shapes, 0, colour)) * kLength + countOf(window, colour, 2)) * 3 + middle;
    };
    return {outline(Black),        outline(White),        static_cast<int>(shapes) * 3 + middle,
            viewOf(window, Black), viewOf(window, White), patternOf(window)};
}

} // namespace

FeatureModel::FeatureModel(Random& random) {
    for (std::size_t at = 0; at < traits_.values.size(); ++at) {
        traits_.values[at] = traitKinds_[at / kHalf] < 2 ? 0.28F * (random.unit() - 0.5F) : 0;
    }
}

std::vector<int> FeatureModel::findTraits() {
    std::vector<int> kinds;
    std::map<std::pair<int, int>, int> numbers;
    for (std::uint64_t window = 0; window < 1U << 2 * kLength; ++window) {
        if (!isPossible(window)) {
            continue;
        }
        Pattern& pattern = patterns_[patternOf(window)];
        pattern.exchanged = patternOf(exchangeColours(window));
        pattern.hasStones = countOf(window, Black, kPatternReach) + countOf(window, White, kPatternReach) > 0;
        const auto description = describe(window);
        for (int kind = 0; kind < kTraitKinds; ++kind) {
            const auto [trait, isNew] = numbers.try_emplace({kind, description[kind]}, std::ssize(kinds));
            if (isNew) {
                kinds.push_back(kind);
            }
            pattern.traits[kind] = trait->second;
        }
    }
    return kinds;
}

float FeatureModel::ceiling(int pattern) const {
    return hasStones(pattern) ? kLimit : 0;
}

void FeatureModel::refresh(int pattern) {
    isCurrent_[pattern] = 1;
    current_.push_back(pattern);
    std::array<float, kHalf> sums{};
    for (const int trait : patterns_[pattern].traits) {
        for (std::size_t channel = 0; channel < kHalf; ++channel) {
            sums[channel] += traits_.values[trait * kHalf + channel];
        }
    }
    const int exchanged = patterns_[pattern].exchanged;
    const float most = ceiling(pattern);
    for (float& sum : sums) {
        sum = std::min(std::max(sum, -kLimit), most);
    }
    std::ranges::copy(sums, features_[pattern].begin());
    std::ranges::copy(sums, features_[exchanged].begin() + kHalf);
    if (!isCurrent_[exchanged]) {
        refresh(exchanged);
    }
}

void FeatureModel::step(float rate) {
    std::vector<bool> isTouched(traitKinds_.size());
    std::vector<int> touched;
    for (const int pattern : current_) {
        std::array<float, kHalf> gradient{};
        const float most = ceiling(pattern);
        for (std::size_t channel = 0; channel < kHalf; ++channel) {
            const float sum = gradients_[pattern][channel] + gradients_[patterns_[pattern].exchanged][kHalf + channel];
            // A feature at a limit is pushed no further, but may be pulled back.
            gradient[channel] = features_[pattern][channel] == (sum < 0 ? most : -kLimit) ? 0 : sum;
        }
        for (const int trait : patterns_[pattern].traits) {
            if (!isTouched[trait]) {
                isTouched[trait] = true;
                touched.push_back(trait);
            }
            for (std::size_t channel = 0; channel < kHalf; ++channel) {
                traits_.gradients[trait * kHalf + channel] += gradient[channel];
            }
        }
    }
    for (const int pattern : current_) {
        gradients_[pattern] = {};
        isCurrent_[pattern] = 0;
    }
    current_.clear();
    for (const int trait : touched) {
        traits_.step(trait * kHalf, kHalf, rate, kPaces[traitKinds_[trait]]);
    }
}

} // namespace zhanqi::gomoku::train
