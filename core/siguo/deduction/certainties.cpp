#include "core/siguo/deduction/certainties.h"

#include "core/siguo/siguo_detail.h"

namespace zhanqi::siguo {

Ranks ranksProvedBy(const Ply& ply, const Snapshot& seen) {
    // Where the other pieces stand now says nothing of where they stood then.
    Snapshot cleared = seen;
    for (SeenPiece& piece : cleared.pieces) {
        piece.point = kNoPoint;
    }
    Ranks ranks = ranksIn(seen);
    const PublicHistory history(detailOf(seen).rules, cleared, {&ply, 1});
    std::ranges::transform(deduceKnowledge(history, ranks), ranks.begin(), soleRank);
    return ranks;
}

Certainties::Certainties(const Snapshot& seen, std::span<const Ply> history) {
    const PublicHistory record(detailOf(seen).rules, seen, history);
    const Ranks visible = ranksIn(seen);
    std::ranges::transform(deduceKnowledge(record, visible), ranks.begin(), soleRank);
    shown = record.shown();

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
            reputation = {isHigher ? visible[loser] : reputation.beaten, ranks[winner]};
        }
    };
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
