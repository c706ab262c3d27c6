#include "core/session/game_summary.h"

namespace zhanqi {

GameSummary summaryOf(const MatchRecord& record) {
    const Referee referee = record.match.refereeAtEnd();
    GameSummary summary{.header = record.header(),
                        .seen = referee.snapshot(record.homeSeat()),
                        .bottom = record.homeSeat(),
                        .moves = record.game().moveCount(referee.history()),
                        .isPersonsTurn = !referee.isOver() && record.players[referee.actor()].person};
    if (record.people().size() != 1 && summary.header.hidesPieces) {
        for (SeenPiece& piece : summary.seen.pieces) {
            piece.kind = kHiddenKind;
        }
    }
    if (record.header().isRatedOnAClock() && !referee.isOver()) {
        summary.seen = summary.seen.withEmptyBoard();
    }
    return summary;
}

} // namespace zhanqi
