#include "core/game/sketch.h"

#include "core/game/referee.h"

namespace zhanqi {

std::optional<Ply> tryInSketch(const Game& game, const std::string& rules, const std::vector<SeenPiece>& pieces,
                               const std::vector<Move>& moves) {
    Referee referee = Referee::ofSketch(game, rules, pieces);
    for (const Move& move : std::span(moves).first(moves.size() - 1)) {
        referee.play(move);
    }
    return referee.objection(moves.back()) ? std::nullopt : std::optional(referee.play(moves.back()));
}

} // namespace zhanqi
