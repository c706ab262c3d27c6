#pragma once

#include "core/game/analysis.h"
#include "core/sanguo/advice.h"
#include "core/sanguo/field.h"

namespace zhanqi::sanguo {

/// Gives a legal move on the board its motive and grounds, going by what the mover can see.
void explainMove(const Observation& observation, Appraisal& appraisal);

} // namespace zhanqi::sanguo
