#pragma once

#include "core/game/game.h"
#include "core/record/match_header.h"
#include <set>

namespace zhanqi {

/// The hidden pieces whose marks fit no kind that they can still be.
std::set<PieceId> disprovedMarks(const Game& game, const Observation& known, const Marks& marks);

} // namespace zhanqi
