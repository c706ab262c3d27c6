#pragma once

#include "app/train/gomoku/parameters.h"
#include "core/game/random.h"
#include "core/gomoku/network/network.h"

namespace zhanqi::gomoku::train {

struct alignas(64) Channels : std::array<float, kChannels> {};

inline constexpr int kFeatureUnit = 64;

/// The patterns' features while they are learnt. Half of a pattern's channels are a sum over its traits, from the
/// coarse shape that it makes down to the pattern itself, so that rare patterns learn from common ones. The other half
/// are those of the same pattern with the colours exchanged.
class FeatureModel {
public:
    static constexpr int kTraitKinds = 6;

    explicit FeatureModel(Random& random);

    /// The features of a pattern with none are never above 0, so that the size of the board does not matter.
    bool hasStones(int pattern) const { return patterns_[pattern].hasStones; }

    const Channels& features(int pattern) {
        if (!isCurrent_[pattern]) {
            refresh(pattern);
        }
        return features_[pattern];
    }

    /// Requires that its features were asked for since the last step.
    Channels& gradient(int pattern) { return gradients_[pattern]; }
    void step(float rate);

private:
    static constexpr std::size_t kHalf = kChannels / 2;

    struct Pattern {
        std::array<int, kTraitKinds> traits{};
        int exchanged = 0;
        bool hasStones = false;
    };

    /// Fills in patterns_, and returns the kind of each trait.
    std::vector<int> findTraits();
    void refresh(int pattern);
    float ceiling(int pattern) const;

    std::vector<Pattern> patterns_ = std::vector<Pattern>(kPatternCount);
    std::vector<int> traitKinds_ = findTraits();
    Parameters traits_{traitKinds_.size() * kHalf};
    std::vector<Channels> features_ = std::vector<Channels>(kPatternCount);
    std::vector<Channels> gradients_ = features_;
    std::vector<char> isCurrent_ = std::vector<char>(kPatternCount);
    std::vector<int> current_;
};

} // namespace zhanqi::gomoku::train
