#include "views/game_look.h"

#include "views/siguo/siguo_look.h"

#include <algorithm>

namespace zhanqi {

const std::vector<const GameLook*>& allLooks() {
    static const std::vector<const GameLook*> looks{
        &siguo::look(),
    };
    return looks;
}

const GameLook& lookOf(const Game& game) {
    return **std::ranges::find_if(allLooks(), [&](const GameLook* look) { return &look->game() == &game; });
}

} // namespace zhanqi
