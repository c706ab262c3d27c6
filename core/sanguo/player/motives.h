#pragma once

#include "core/game/analysis.h"
#include "core/sanguo/advice.h"
#include "core/sanguo/field.h"

namespace zhanqi::sanguo {

/// The plainest thing that a legal move does, going by what the mover can see.
Motive motiveOf(const Observation& observation, Step step);

} // namespace zhanqi::sanguo
