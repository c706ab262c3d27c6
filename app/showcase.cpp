#include "app/showcase.h"

#include "core/game/referee.h"

namespace zhanqi {

Snapshot showcaseOf(const GameLook& look) {
    const Game& game = look.game();
    Start start = game.blankStart();
    if (look.showcaseSetUp().empty()) {
        Random random(1);
        game.setUp().draw(start, random);
    } else {
        std::ranges::fill(start.setUps, look.showcaseSetUp());
    }
    Referee referee(game, start);
    for (const std::string& move : look.showcaseMoves()) {
        referee.play(game.parseMove(move));
    }
    return referee.snapshot(0);
}

} // namespace zhanqi
