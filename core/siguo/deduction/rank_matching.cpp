#include "core/siguo/deduction/rank_matching.h"

#include <utility>

namespace zhanqi::siguo {

RankMatching::RankMatching(const Knowledge& knowledge, Seat seat) {
    ranks_.fill(Unknown);
    for (int place = 0; place < kArmySize && exists_; ++place) {
        allowed_[place] = knowledge[seat * kArmySize + place];
        RankSet tried = 0;
        exists_ = augment(place, tried);
    }
}

std::array<RankSet, kArmySize> RankMatching::options() const {
    // A piece can take another rank if a chain of holders can each move on, the last into the rank that it leaves.
    std::array<RankSet, kRankCount> leadsTo{};
    for (int place = 0; place < kArmySize; ++place) {
        leadsTo[ranks_[place]] |= allowed_[place];
    }
    for (const Rank via : kRanks) {
        for (RankSet& reached : leadsTo) {
            reached |= has(reached, via) ? leadsTo[via] : 0;
        }
    }
    std::array<RankSet, kRankCount> reachedFrom{};
    for (const Rank from : kRanks) {
        for (const Rank to : kRanks) {
            reachedFrom[to] |= has(leadsTo[from], to) ? only(from) : 0;
        }
    }
    std::array<RankSet, kArmySize> options{};
    for (int place = 0; place < kArmySize; ++place) {
        options[place] = allowed_[place] & reachedFrom[ranks_[place]];
    }
    return options;
}

bool RankMatching::fix(int place, Rank rank) {
    const Rank before = ranks_[place];
    const RankSet allowed = std::exchange(allowed_[place], allowed_[place] & only(rank));
    assign(place, Unknown);
    if (RankSet tried = 0; augment(place, tried)) {
        return true;
    }
    allowed_[place] = allowed;
    assign(place, before);
    return false;
}

/// Finds the piece a rank outside `tried`, along an augmenting path. Failure changes nothing but `tried`.
bool RankMatching::augment(int place, RankSet& tried) {
    const RankSet open = allowed_[place] & ~tried;
    tried |= open;
    for (RankSet left = open; left != 0; left &= left - 1) {
        if (holders_[lowest(left)] < kCopies[lowest(left)]) {
            assign(place, lowest(left));
            return true;
        }
    }
    for (int holder = 0; holder < kArmySize && open != 0; ++holder) {
        const Rank rank = ranks_[holder];
        if (has(open, rank) && augment(holder, tried)) {
            assign(place, rank);
            return true;
        }
    }
    return false;
}

void RankMatching::assign(int place, Rank rank) {
    --holders_[ranks_[place]];
    ++holders_[rank];
    ranks_[place] = rank;
}

} // namespace zhanqi::siguo
