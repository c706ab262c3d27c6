#pragma once

#include "core/army/formation_rules.h"
#include "core/siguo/board.h"
#include "core/siguo/siguo_code.h"

namespace zhanqi::siguo {

/// The rank on each point of the south area: Unknown on camps and empty places.
using AreaRanks = std::array<Rank, kAreaSize>;
AreaRanks areaRanks(const Formation& formation);

struct Flaw {
    SiguoCode code;
    /// In the south area.
    Point point;
};

/// Judges only the pieces that are placed, so a draft is not blamed for its gaps.
std::vector<Flaw> findFlaws(const Formation& formation);

} // namespace zhanqi::siguo
