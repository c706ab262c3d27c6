#include "core/engines/engines.h"

#include "core/engines/engine_player.h"
#include "core/gomoku/gomoku_game.h"

namespace zhanqi {

bool hasEngines(const Game& game) {
    return &game == &gomoku::game();
}

std::shared_ptr<const Player> makeEngine(const QString& program) {
    return std::make_shared<const gomoku::EnginePlayer>(program);
}

} // namespace zhanqi
