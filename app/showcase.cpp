#include "app/showcase.h"

#include "core/game/referee.h"

namespace zhanqi {

Snapshot showcaseOf(const GameLook& look) {
    const Game& game = look.game();
    Random random(1);
    Referee referee(game, game.randomStart({}, random));
    for (const std::string& move : look.showcaseMoves()) {
        referee.play(game.parseMove(move));
    }
    return referee.snapshot(0);
}

} // namespace zhanqi
