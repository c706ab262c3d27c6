#include "views/sanguo/rival_card.h"

#include "views/board/battle_signs.h"
#include "views/board/signs.h"
#include "views/game/narration.h"
#include "views/sanguo/sanguo_look.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {

void RivalCard::paint(QPainter& painter, const BoardArt& art, const QRectF& rect) const {
    constexpr qreal kDeedHeight = 80;
    constexpr qreal kTotalHeight = 24;
    painter.setPen(standsOut ? QPen(theme().danger, 2.5) : QPen(theme().border, 1));
    painter.setBrush(theme().paper);
    const QRectF inside = rect.adjusted(8, 4, -8, -4);
    const std::size_t columns = losses.size() > 9 ? 4 : 3;
    const std::size_t rows = (losses.size() + columns - 1) / columns;
    const qreal pitch = inside.width() / static_cast<qreal>(columns);
    painter.drawRoundedRect(
        {rect.topLeft(), QSizeF(rect.width(), kDeedHeight + kTotalHeight + pitch * static_cast<qreal>(rows) + 8)}, 10,
        10);
    paintWrapped(painter, {inside.topLeft(), QSizeF(inside.width(), kDeedHeight - 4)}, deed, 14,
                 standsOut ? theme().danger : theme().ink, standsOut);
    const QRectF total(inside.left(), inside.top() + kDeedHeight, inside.width(), kTotalHeight);
    painter.setPen(QPen(theme().border, 1));
    painter.drawLine(total.topLeft(), total.topRight());
    paintText(painter, total, Tr::tr("Lost: %1").arg(losses.size()), 13, theme().ink, Qt::AlignLeft);
    for (std::size_t at = 0; at < losses.size(); ++at) {
        const std::size_t row = at / columns;
        painter.save();
        painter.translate(total.bottomLeft() +
                          pitch * QPointF(0.5 + static_cast<qreal>(at % columns), 0.5 + static_cast<qreal>(row)));
        painter.scale(pitch / 36, pitch / 36);
        art.paintPiece(painter, seat, kHiddenKind);
        paintKnown(painter, art, seat, losses[at]);
        painter.restore();
    }
}

RivalCard rivalCard(Seat seat, const Snapshot& seen, std::span<const Ply> history, const RankOdds& odds) {
    RivalCard card{.seat = seat, .deed = seen.seats[seat].defeated ? Tr::tr("Out of the game") : QString()};
    if (const std::span<const Ply> plies = sinceLastTurn(history, seen, seat); !plies.empty()) {
        card.deed = summarise(look(), plies.front(), seen);
        card.standsOut = touchesViewer(plies.front(), seen) || narrator().announces(plies.front());
    }
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1) && !seen.seats[seat].defeated; ++piece) {
        if (seen.pieces[piece].origin != kNoPoint && seen.pieces[piece].point == kNoPoint) {
            card.losses.push_back(odds[piece]);
        }
    }
    return card;
}

} // namespace zhanqi::sanguo
