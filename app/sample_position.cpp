#include "app/sample_position.h"

#include "core/game/referee.h"

namespace zhanqi {

Snapshot samplePosition(const GameLook& look) {
    const Game& game = look.game();
    Start start = game.blankStart();
    if (look.info().sampleSetUp.empty()) {
        Random random(1);
        game.setUp().draw(start, random);
    } else {
        std::ranges::fill(start.setUps, look.info().sampleSetUp);
    }
    Referee referee(game, start);
    for (const std::string& move : look.info().sampleMoves) {
        referee.play(game.parseMove(move));
    }
    return referee.snapshot(0);
}

} // namespace zhanqi
