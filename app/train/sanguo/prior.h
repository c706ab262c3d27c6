#pragma once

#include "core/sanguo/player/weights.h"

namespace zhanqi::sanguo {

/// Guesses that are good enough to play sensible games. Training starts from them, and is pulled towards them.
Weights priorWeights();

} // namespace zhanqi::sanguo
