#include "core/registry.h"

namespace zhanqi {

/// Generated from ZHANQI_GAMES.
std::vector<const Game*> listedGames();

namespace {

std::vector<const Game*>& games() {
    static std::vector<const Game*> all = listedGames();
    return all;
}

} // namespace

const std::vector<const Game*>& allGames() {
    return games();
}

void addGame(const Game& game) {
    games().push_back(&game);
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
