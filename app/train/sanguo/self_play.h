#pragma once

#include "core/sanguo/state.h"
#include "core/search/series.h"

#include <functional>

namespace zhanqi::sanguo {

struct SelfPlayGame {
    /// Before each move, and at the end.
    std::vector<State> states;
    std::vector<Move> moves;

    /// Of the first place.
    double shareOf(Seat seat) const;
};

struct SelfPlayStart {
    Options options;
    std::uint64_t seed = 0;
    /// A piece that one seat starts without.
    Seat handicapped = Wei;
    Rank missing = Unknown;
    /// The chance that each piece but the States is there at all.
    float strength = 1;
};

/// `choose` is given what the mover knows, and the true position.
SelfPlayGame playGame(const SelfPlayStart& from, const std::function<Move(const Observation&, const State&)>& choose);
/// Any share of the first place but the whole is a draw.
void addShare(Tally& tally, double share);
/// With its interval.
std::string scoreText(const Tally& tally);
/// Calls `play` with each number below `games`, on every core.
void forEachGame(int games, const std::function<void(int)>& play);

} // namespace zhanqi::sanguo
