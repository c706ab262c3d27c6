#pragma once

#include "core/game/critic.h"

namespace zhanqi::sanguo {

const Critic& critic();

} // namespace zhanqi::sanguo
