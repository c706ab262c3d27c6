#include "views/sanguo/rank_badge.h"

#include "views/board/battle_signs.h"
#include "views/sanguo/guide_text.h"
#include "views/sanguo/sanguo_token.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

std::vector<Rank> possibleRanks(const PieceOdds& odds) {
    std::vector<Rank> ranks;
    std::ranges::copy_if(kRanks, std::back_inserter(ranks), [&](Rank rank) { return odds[rank] > 0; });
    return ranks;
}

QString signOf(Rank rank) {
    return isPerson(rank) ? QString::number(rank + 1) : tokenInitial(kindOf(rank));
}

} // namespace

Kind certainKind(const PieceOdds& odds) {
    const std::vector<Rank> ranks = possibleRanks(odds);
    return ranks.size() == 1 ? kindOf(ranks.front()) : kHiddenKind;
}

QString badgeText(const PieceOdds& odds) {
    const std::vector<Rank> ranks = possibleRanks(odds);
    if (ranks.size() <= 2) {
        return ranks.empty()       ? QString()
               : ranks.size() == 1 ? '=' + signOf(ranks[0])
                                   : signOf(ranks[0]) + '/' + signOf(ranks[1]);
    }
    if (!isPerson(ranks.front())) {
        return Tr::tr("↔", "a badge: it slides");
    }
    const Rank highest = std::ranges::find_if_not(ranks, isPerson)[-1];
    if (isPerson(ranks.back())) {
        return signOf(ranks.front()) + (highest == Emperor ? "+" : "–" + signOf(highest));
    }
    return highest < Chancellor ? '<' + QString::number(highest + 2) : QString();
}

QString certaintyText(const PieceOdds& odds) {
    return badgeText(odds).isEmpty() ? QString()
                                     : rankList(Tr::tr("can only be: %1"), [&](Rank rank) { return odds[rank] > 0; });
}

void paintKnown(QPainter& painter, const BoardArt& art, Seat seat, const PieceOdds& odds) {
    if (const Kind kind = certainKind(odds); kind != kHiddenKind) {
        art.paintPiece(painter, seat, kind);
    } else if (const QString badge = badgeText(odds); !badge.isEmpty()) {
        paintBadge(painter, {-12, 3, 24, 14}, badge);
    }
}

} // namespace zhanqi::sanguo
