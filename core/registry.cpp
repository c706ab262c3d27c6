#include "core/registry.h"

#include "core/gomoku/gomoku_game.h"
#include "core/sanguo/sanguo_game.h"
#include "core/siguo/siguo_game.h"

namespace zhanqi {

const std::vector<const Game*>& allGames() {
    static const std::vector<const Game*> games{
        &siguo::game(),
        &sanguo::game(),
        &gomoku::game(),
    };
    return games;
}

const Game* findGame(std::string_view id) {
    for (const Game* game : allGames()) {
        if (game->info().id == id) {
            return game;
        }
    }
    return nullptr;
}

} // namespace zhanqi
