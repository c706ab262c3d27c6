#include "app/play/glance.h"

namespace zhanqi {

Glance glanceAt(const MatchRecord& record) {
    const Referee referee = record.match.refereeAtEnd();
    Glance glance{.header = record.header(),
                  .seen = referee.snapshot(record.homeSeat()),
                  .bottom = record.homeSeat(),
                  .moves = record.game().moveCount(referee.history()),
                  .isPersonsTurn = !referee.isOver() && record.players[referee.actor()].person};
    if (record.people().size() != 1 && glance.header.hidesPieces) {
        for (SeenPiece& piece : glance.seen.pieces) {
            piece.kind = kHiddenKind;
        }
    }
    return glance;
}

} // namespace zhanqi
