#pragma once

#include "app/train/shared/adam.h"
#include "core/game/random.h"
#include "core/gomoku/network/network.h"

namespace zhanqi::gomoku::train {

struct alignas(64) Channels : std::array<float, kChannels> {};

inline constexpr int kEmbeddingUnit = 64;

/// The patterns' embeddings while they are learnt. Half of a pattern's channels are a sum over its factors, from the
/// coarse shape that it makes down to the pattern itself, so that rare patterns learn from common ones. The other half
/// are those of the same pattern with the colours exchanged.
class EmbeddingModel {
public:
    static constexpr int kFactorKinds = 6;

    /// With a base, the sums of factors are added to its embeddings.
    EmbeddingModel(Random& random, const Network* base);

    /// The embeddings of a pattern with none are never above 0, so that the size of the board does not matter.
    bool hasStones(int pattern) const { return patterns_[pattern].hasStones; }

    const Channels& embeddings(int pattern) {
        if (!isCurrent_[pattern]) {
            refresh(pattern);
        }
        return embeddings_[pattern];
    }

    /// Requires that its embeddings were asked for since the last step.
    Channels& gradient(int pattern) { return gradients_[pattern]; }
    void step(float rate);

private:
    static constexpr std::size_t kHalf = kChannels / 2;

    struct Pattern {
        std::array<int, kFactorKinds> factors{};
        int exchanged = 0;
        bool hasStones = false;
    };

    /// Fills in patterns_, and returns the kind of each factor.
    std::vector<int> findFactors();
    void refresh(int pattern);
    float ceiling(int pattern) const;

    const Network* base_;
    std::vector<Pattern> patterns_ = std::vector<Pattern>(kPatternCount);
    std::vector<int> factorKinds_ = findFactors();
    /// Half an embedding for each factor.
    std::vector<float> weights_ = std::vector<float>(factorKinds_.size() * kHalf);
    Adam adam_{weights_, Adam::Start::AtOne};
    std::vector<Channels> embeddings_ = std::vector<Channels>(kPatternCount);
    std::vector<Channels> gradients_ = embeddings_;
    std::vector<char> isCurrent_ = std::vector<char>(kPatternCount);
    std::vector<int> current_;
};

} // namespace zhanqi::gomoku::train
