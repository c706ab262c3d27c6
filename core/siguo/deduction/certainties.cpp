#include "core/siguo/deduction/certainties.h"

#include "core/siguo/siguo_detail.h"

namespace zhanqi::siguo {

Ranks ranksProvedBy(const Ply& ply, const Snapshot& seen) {
    // Where the other pieces stand now says nothing of where they stood then.
    Snapshot cleared = seen;
    for (SeenPiece& piece : cleared.pieces) {
        piece.point = kNoPoint;
    }
    for (SeatState& seat : cleared.seats) {
        seat.active = false;
    }
    Ranks ranks = ranksIn(seen);
    const PublicHistory history(detailOf(seen).rules, cleared, {&ply, 1});
    std::ranges::transform(deduceKnowledge(history, ranks), ranks.begin(), soleRank);
    return ranks;
}

Snapshot seenEarlier(const Snapshot& later, std::span<const Ply> plies, Visibility visibility) {
    Snapshot then = later;
    const auto isInSight = [&](Seat owner) {
        const Seat seat = later.viewpoint.value_or(owner);
        return seesArmy(visibility, seat, owner, later.seats[seat].side != later.seats[owner].side);
    };
    for (SeenPiece& piece : then.pieces) {
        piece.point = piece.origin;
        if (piece.seat != kNoSeat) {
            const bool wasShown = piece.kind == kindOf(Flag) && detailOf(later).startsWithoutMarshal[piece.seat];
            piece.kind = wasShown || isInSight(piece.seat) ? piece.kind : kHiddenKind;
            then.seats[piece.seat].defeated &= piece.origin == kNoPoint;
        }
    }
    for (const Ply& ply : plies) {
        if (const auto* moved = ply.find<Moved>()) {
            then.pieces[moved->piece].point = moved->path.back();
        }
        if (const auto* battle = ply.find<Battle>()) {
            for (const auto& [piece, fell] :
                 {std::pair(battle->attacker, battle->attackerFell), {battle->defender, battle->defenderFell}}) {
                then.pieces[piece].point = fell ? kNoPoint : then.pieces[piece].point;
            }
        }
        for (const Revealed& reveal : ply.all<Revealed>()) {
            then.pieces[reveal.piece].kind = reveal.kind;
        }
        for (const Defeated& defeat : ply.all<Defeated>()) {
            then.seats[defeat.seat].defeated = true;
        }
    }
    for (SeenPiece& piece : then.pieces) {
        piece.point = piece.seat != kNoSeat && then.seats[piece.seat].defeated ? kNoPoint : piece.point;
    }
    return then;
}

Certainties::Certainties(const Snapshot& seen, std::span<const Ply> history) {
    const PublicHistory record(detailOf(seen).rules, seen, history);
    const Ranks visible = ranksIn(seen);
    std::ranges::transform(deduceKnowledge(record, visible), ranks.begin(), soleRank);
    shown = record.shown();
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        reputations[piece].rank = visible[piece] == Unknown ? ranks[piece] : Unknown;
    }

    const auto countLoss = [&](PieceId piece) {
        LossCount& count = losses[seatOf(piece)];
        const Rank rank = ranks[piece];
        ++count.total;
        ++(rank == Unknown ? count.uncertain : count.certain[rank]);
    };
    const auto countWin = [&](PieceId winner, PieceId loser) {
        Reputation& reputation = reputations[winner];
        if (visible[winner] == Unknown && visible[loser] != Unknown) {
            const bool isHigher = reputation.beaten == Unknown || visible[loser] > reputation.beaten;
            reputation.beaten = isHigher ? visible[loser] : reputation.beaten;
        }
    };
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (detailOf(seen).isComposed && seen.pieces[piece].seat != kNoSeat && seen.pieces[piece].origin == kNoPoint) {
            countLoss(piece);
        }
    }
    for (const Fight& fight : record.fights()) {
        if (fight.result != Clash::AttackerWins) {
            countLoss(fight.attacker);
        } else {
            countWin(fight.attacker, fight.defender);
        }
        if (fight.result != Clash::DefenderWins) {
            countLoss(fight.defender);
        } else {
            countWin(fight.defender, fight.attacker);
        }
    }
}

} // namespace zhanqi::siguo
