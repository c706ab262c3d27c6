#include "core/match/named_opening.h"

namespace zhanqi {

Match matchReaching(const Game& game, const Start& start) {
    const Snapshot position = Referee(game, start).snapshot(kReferee);
    if (game.openingOf(position).empty()) {
        return {&game, start};
    }
    const Match blank{&game, game.blankStart(start.options)};
    Referee referee = blank.refereeAtEnd();
    std::vector<SeenPiece> left = position.pieces;
    std::vector<Move> line;
    for (auto next = left.begin(); (next = std::ranges::find(left, referee.turn(), &SeenPiece::seat)) != left.end();) {
        line.push_back(referee.play(Move::place(next->point)).move);
        left.erase(next);
    }
    return left.empty() && referee.turn() == start.first ? blank.withOnly(line) : Match{&game, start};
}

} // namespace zhanqi
