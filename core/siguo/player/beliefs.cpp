#include "core/siguo/player/beliefs.h"

#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr int kBalancingRounds = 24;

/// How readily a player sets the rank up on that point, 1 being indifferent.
float habit(Rank rank, Point origin) {
    const bool precious = rank == Engineer || rank == Bomb || (rank >= Colonel && rank <= Marshal);
    if (Board::get().terrain(origin) == Terrain::Headquarters) {
        return precious ? 0.03F : 1.0F;
    }
    if (rowOf(origin) == kAreaRows - 1) {
        return precious ? 0.35F : 1.0F;
    }
    return rowOf(origin) == kAreaRows - 2 && (rank == Marshal || rank == General) ? 0.4F : 1.0F;
}

void normalise(Odds& odds) {
    if (const float sum = std::reduce(odds.begin(), odds.end()); sum > 0) {
        for (float& chance : odds) {
            chance /= sum;
        }
    }
}

/// Scales ranks and pieces in turn, until each piece is one piece and each rank has its number of copies.
void balance(std::span<Odds> army) {
    for (int round = 0; round < kBalancingRounds; ++round) {
        Odds copies{};
        for (const Odds& odds : army) {
            for (const Rank rank : kRanks) {
                copies[rank] += odds[rank];
            }
        }
        for (Odds& odds : army) {
            for (const Rank rank : kRanks) {
                odds[rank] *= copies[rank] > 0 ? static_cast<float>(kCopies[rank]) / copies[rank] : 0;
            }
            normalise(odds);
        }
    }
}

} // namespace

Beliefs estimateBeliefs(const Snapshot& snapshot, const Knowledge& knowledge) {
    Beliefs beliefs{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (!snapshot.seats[seat].present) {
            continue;
        }
        const PieceId first = seat * kArmySize;
        for (PieceId piece = first; piece < first + kArmySize; ++piece) {
            for (const Rank rank : kRanks) {
                beliefs[piece][rank] = knowledge[piece][rank] ? habit(rank, snapshot.pieces[piece].origin) : 0;
            }
            normalise(beliefs[piece]);
        }
        balance(std::span(beliefs).subspan(first, kArmySize));
    }
    return beliefs;
}

} // namespace zhanqi::siguo
