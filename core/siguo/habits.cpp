#include "core/siguo/habits.h"

#include "core/siguo/deduction/public_history.h"
#include "core/siguo/siguo_detail.h"

namespace zhanqi::siguo {
namespace {

bool isBluff(const PublicHistory& history, const Snapshot& start, const Moved& moved) {
    const Rank rank = rankOf(start.pieces[moved.piece].kind);
    const auto isFeared = [&](Point point) {
        const PieceId other = history.field().occupant(point);
        return other != kNoPiece && history.field().areEnemies(seatOf(moved.piece), seatOf(other)) &&
               history.pieceHistory(other).wins > 0 && rankOf(start.pieces[other].kind) > rank &&
               rankOf(start.pieces[other].kind) <= Marshal;
    };
    return rank <= Major && Board::get().terrain(moved.path.back()) == Terrain::Post &&
           std::ranges::any_of(Board::get().neighbours(moved.path.back()), isFeared);
}

void countMoves(const PlayedSeat& game, Habits& habits) {
    PublicHistory history(detailOf(game.start).rules, game.start);
    bool isFirst = true;
    for (const Ply& ply : game.history) {
        const auto* moved = ply.find<Moved>();
        const auto* battle = ply.find<Battle>();
        if (moved != nullptr && ply.seat == game.seat) {
            if (std::exchange(isFirst, false)) {
                ++habits.firstMovers[rankOf(game.start.pieces[moved->piece].kind)];
                habits.firstAttacks += battle != nullptr ? 1 : 0;
                habits.firstCamps += Board::get().terrain(ply.move.to) == Terrain::Camp ? 1 : 0;
            }
            const int turnsAway =
                battle == nullptr ? 0 : (seatOf(battle->defender) - game.seat + kSeatCount) % kSeatCount;
            habits.attacksOnRight += turnsAway == 1 ? 1 : 0;
            habits.attacksOnLeft += turnsAway == 3 ? 1 : 0;
            habits.bluffs += battle == nullptr && isBluff(history, game.start, *moved) ? 1 : 0;
        }
        history.record(ply);
    }
}

void countSetUp(const PlayedSeat& game, Habits& habits) {
    for (const SeenPiece& piece : game.start.pieces) {
        if (piece.seat != game.seat || rankOf(piece.kind) != MajorGeneral || piece.point == kNoPoint ||
            areaOf(piece.point) != game.seat || rowOf(piece.point) + 1 == kAreaRows) {
            continue;
        }
        if (const PieceId behind = game.start.pieceAt(piece.point + kAreaColumns); behind != kNoPiece) {
            ++habits.behindMajorGenerals[rankOf(game.start.pieces[behind].kind)];
        }
    }
}

} // namespace

Habits::Habits(std::span<const PlayedSeat> games) {
    for (const PlayedSeat& game : games) {
        countMoves(game, *this);
        countSetUp(game, *this);
    }
}

} // namespace zhanqi::siguo
