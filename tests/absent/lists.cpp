#include "core/formats/game_plugin.h"
#include "views/game/game_look.h"

/// In place of the lists that the build generates from ZHANQI_GAMES.
namespace zhanqi {

namespace siguo {
const GamePlugin& plugin();
const GameLook& look();
} // namespace siguo
namespace sanguo {
const GamePlugin& plugin();
const GameLook& look();
} // namespace sanguo
namespace gomoku {
const GamePlugin& plugin();
const GameLook& look();
} // namespace gomoku

std::vector<const GamePlugin*> listedPlugins() {
    std::vector plugins{&siguo::plugin(), &sanguo::plugin(), &gomoku::plugin()};
    std::erase_if(plugins, [](const GamePlugin* plugin) {
        return plugin->game->info().id == qgetenv("ZHANQI_WITHOUT").toStdString();
    });
    return plugins;
}

std::vector<const Game*> listedGames() {
    std::vector<const Game*> games;
    std::ranges::transform(listedPlugins(), std::back_inserter(games), &GamePlugin::game);
    return games;
}

std::vector<const GameLook*> listedLooks() {
    std::vector looks{&siguo::look(), &sanguo::look(), &gomoku::look()};
    std::erase_if(looks, [](const GameLook* look) { return std::ranges::count(listedGames(), &look->game()) == 0; });
    return looks;
}

} // namespace zhanqi
