#pragma once

#include "core/game/critic.h"

namespace zhanqi::siguo {

/// It judges a decision over the ranks that the hidden pieces might have had, so luck counts neither way.
const Critic& critic();

} // namespace zhanqi::siguo
