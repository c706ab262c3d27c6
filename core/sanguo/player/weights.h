#pragma once

#include "core/sanguo/player/features.h"

#include <span>

namespace zhanqi::sanguo {

/// A kingdom whose score is higher by this much is twice as likely to win.
inline constexpr int kScoreOfDoubling = 4000;

/// For one mode, with or without a limit of rounds.
struct WeightSet {
    /// A weight is in this many parts of a point of score.
    static constexpr int kParts = 16;

    std::array<Features, Phase::Count> byPhase{};

    /// The weight of each feature in a position that is in those phases.
    Features blended(const Phases& phases) const;
    bool operator==(const WeightSet&) const = default;
};

/// All that the evaluation has learned. Its file is the header of core/search/weights_file.h, and then each weight as a
/// 32-bit little-endian integer.
class Weights {
public:
    static const Weights& builtIn();
    /// Throws std::invalid_argument.
    static Weights parse(std::span<const unsigned char> file);
    std::vector<unsigned char> bytes() const;

    WeightSet& of(Mode mode, bool limited) { return sets_[indexOf(mode, limited)]; }
    const WeightSet& of(Mode mode, bool limited) const { return sets_[indexOf(mode, limited)]; }
    bool operator==(const Weights&) const = default;

private:
    static int indexOf(Mode mode, bool limited) {
        switch (mode.scoring) {
        case Scoring::Claims: return mode.hidden ? 9 : 8;
        case Scoring::Escort: return 10;
        case Scoring::Basic: break;
        }
        return (mode.mobile ? 4 : 0) + (mode.hidden ? 2 : 0) + (limited ? 1 : 0);
    }

    std::array<WeightSet, 11> sets_{};
};

extern const std::array<std::string_view, Feature::Count> kFeatureNames;

} // namespace zhanqi::sanguo
