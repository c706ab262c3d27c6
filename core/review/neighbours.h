#pragma once

#include "core/game/critic.h"

#include <span>

namespace zhanqi {

/// Lets what was found about each move correct those before and after it. It takes the comparisons of both sides, in
/// the order of play. See Critic::Scale::proves.
void reconcile(std::span<ReviewedMove> comparisons);

} // namespace zhanqi
