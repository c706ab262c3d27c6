#pragma once

#include "core/match/match.h"

namespace zhanqi {

/// A match that ends in the start's position. The pieces of a named opening are played on an empty board, as books have
/// them, and any others stay set up.
Match matchReaching(const Game& game, const Start& start);

} // namespace zhanqi
