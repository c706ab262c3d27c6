#pragma once

#include "core/siguo/player/lure.h"

namespace zhanqi::siguo {

/// Rates one seat's moves by what each wins, where it leads and what it leaves open to attack.
class MoveJudge {
public:
    /// Keeps references to the state and the beliefs. `caution` scales the fear of attack; 0 ignores it.
    MoveJudge(const State& state, const Beliefs& beliefs, float caution);

    /// In the units of kWorth. Only differences between moves mean anything.
    float rate(Step step);

private:
    float exposure(const Field& field);
    float outlook(Rank rank, Point point);

    const Field& field_;
    Stakes stakes_;
    float caution_;
    // Both are filled as they are needed.
    std::array<std::optional<Lure>, kRankCount> lures_;
    std::vector<std::optional<float>> threats_;
};

} // namespace zhanqi::siguo
