#pragma once

#include "core/siguo/player/stakes.h"

namespace zhanqi::siguo {

/// For each point, the best that a piece standing there can look forward to, discounted by the moves it would take.
using Lure = std::array<float, kPointCount>;

Lure lureFor(Rank rank, const Field& field, const Stakes& stakes);

} // namespace zhanqi::siguo
