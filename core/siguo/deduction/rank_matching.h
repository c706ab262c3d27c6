#pragma once

#include "core/siguo/deduction/rank_set.h"

namespace zhanqi::siguo {

/// One way to share out an army's ranks so that each piece gets a rank that it can be: a bipartite matching.
/// Pieces are numbered by their place in the army.
class RankMatching {
public:
    RankMatching(const Knowledge& knowledge, Seat seat);

    /// False if there is no such way. The other functions require one.
    bool exists() const { return exists_; }
    /// For each piece, the ranks that it has in at least one way.
    std::array<RankSet, kArmySize> options() const;
    /// Holds the piece to that rank from now on, unless no way would be left.
    bool fix(int place, Rank rank);

private:
    bool augment(int place, RankSet& tried);
    void assign(int place, Rank rank);

    std::array<RankSet, kArmySize> allowed_{};
    std::array<Rank, kArmySize> ranks_{};
    std::array<int, kRankCount + 1> holders_{};
    bool exists_ = true;
};

} // namespace zhanqi::siguo
