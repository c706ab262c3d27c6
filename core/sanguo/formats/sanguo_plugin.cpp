#include "core/formats/game_plugin.h"
#include "core/sanguo/sanguo_game.h"

namespace zhanqi::sanguo {

const GamePlugin& plugin() {
    static const GamePlugin sanguo{.game = &game()};
    return sanguo;
}

} // namespace zhanqi::sanguo
