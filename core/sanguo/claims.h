#pragma once

#include "core/sanguo/army.h"
#include "core/sanguo/land.h"

/// Scoring::Claims. A piece that moves claims the free land within its reach, and one that captures claims all the land
/// near it, whoever held it.
namespace zhanqi::sanguo {

inline constexpr int kReachOfCapture = 2;

/// In steps. In hidden play it is the same for all, since everyone sees the land and it must not tell a rank.
constexpr int reachOf(Rank rank, Mode mode) {
    if (mode.hidden || !isPerson(rank) || rank < General) {
        return 1;
    }
    return rank == Emperor ? 3 : 2;
}

/// The land that each kingdom holds.
class Claims {
public:
    const Land& of(Seat seat) const { return held_[seat]; }
    Land unclaimed() const { return Land::wholeField() - held_[Wei] - held_[Shu] - held_[Wu]; }

    void claimFree(Seat seat, const Land& land) { held_[seat] = held_[seat] | (land & unclaimed()); }
    void claimAll(Seat seat, const Land& land) {
        for (Seat holder = 0; holder < kSeatCount; ++holder) {
            held_[holder] = holder == seat ? held_[holder] | land : held_[holder] - land;
        }
    }
    void release(Seat seat) { held_[seat] = {}; }

private:
    std::array<Land, kSeatCount> held_{};
};

} // namespace zhanqi::sanguo
