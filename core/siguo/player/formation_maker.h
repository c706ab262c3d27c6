#pragma once

#include "core/game/formation.h"

namespace zhanqi::siguo {

/// Places the `unplaced` pieces on the draft's empty places: sensibly, and differently each time.
Formation completeFormation(Formation draft, const std::string& unplaced, Random& random);

} // namespace zhanqi::siguo
