#include "views/board/battle_signs.h"

#include "views/board/signs.h"
#include "views/game/narration.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {
namespace {

void paintFallenSign(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(0x1c1410));
    painter.drawEllipse(centre, 6, 6);
    painter.setPen(roundPen(Qt::white, 1.7));
    painter.drawLine(QLineF(-2.5, -2.5, 2.5, 2.5).translated(centre));
    painter.drawLine(QLineF(-2.5, 2.5, 2.5, -2.5).translated(centre));
}

/// Faint and crossed out, while its point is empty: a cross on a piece that stands there would say that it fell.
void paintFallen(QPainter& painter, const BoardArt& art, const Snapshot& seen, Point point, Seat seat, Kind kind) {
    if (seen.pieceAt(point) != kNoPiece) {
        return;
    }
    painter.save();
    painter.translate(art.centre(point));
    painter.scale(0.84, 0.84);
    painter.fillPath(art.pieceOutline(), theme().paper);
    art.paintPiece(painter, seat, kind);
    painter.fillPath(QTransform::fromScale(1.06, 1.1).map(art.pieceOutline()), withAlpha(theme().paper, 140));
    painter.restore();
    paintFallenSign(painter, art.centre(point) + art.pieceOutline().boundingRect().bottomRight() - QPointF(4, 4));
}

void paintStar(QPainter& painter, QPointF centre) {
    constexpr int kCorners = 10;
    QPolygonF star;
    for (int corner = 0; corner < kCorners; ++corner) {
        star += centre + QLineF::fromPolar(corner % 2 == 0 ? 7.5 : 3.6, 90 + 360.0 * corner / kCorners).p2();
    }
    painter.setPen(roundPen(QColor(0x4a3208), 1.2));
    painter.setBrush(QColor(0xffcf33));
    painter.drawPolygon(star);
}

} // namespace

std::span<const Ply> sinceLastTurn(std::span<const Ply> history, const Snapshot& seen, Seat seat) {
    const auto last = std::find_if(history.rbegin(), history.rend(), [&](const Ply& ply) {
        return ply.seat == seat && (ply.move.type == Move::Type::Play || ply.move.type == Move::Type::Pass);
    });
    const bool hasNone = last == history.rend() || seen.seats[seat].defeated;
    return history.last(hasNone ? 0 : last - history.rbegin() + 1);
}

const Ply* lastBattleOf(std::span<const Ply> history, const Snapshot& seen, Seat seat) {
    const std::span<const Ply> plies = sinceLastTurn(history, seen, seat);
    const Battle* battle = plies.empty() ? nullptr : plies.front().find<Battle>();
    // Once the winner has been attacked in its turn, the point tells of that.
    const auto attacksWinner = [&](const Ply& later) { return later.move.to == plies.front().move.to; };
    const bool isTold =
        battle != nullptr && (battle->attackerFell || std::ranges::none_of(plies.subspan(1), attacksWinner));
    return isTold ? &plies.front() : nullptr;
}

void paintBattleResult(QPainter& painter, const BoardArt& art, const Ply& ply, const Snapshot& seen,
                       std::pair<Kind, Kind> kinds) {
    const Battle& battle = *ply.find<Battle>();
    const Move& move = ply.move;
    if (touchesViewer(ply, seen) && seen.viewpoint != ply.seat) {
        painter.strokePath(outlineAt(art, move.to, 1.16), roundPen(theme().danger, 3));
    }
    // A piece that has come there since would seem to be the one that won.
    const PieceId holder = seen.pieceAt(move.to);
    if (battle.attackerFell && seen.pieceAt(move.from) == kNoPiece) {
        paintFallen(painter, art, seen, move.from, ply.seat, kinds.first);
    }
    if (battle.defenderFell && (holder == kNoPiece || holder == battle.attacker)) {
        paintFallen(painter, art, seen, move.to, seen.pieces[battle.defender].seat, kinds.second);
    }
    if (!battle.isStandOff() && (holder == battle.attacker || holder == battle.defender)) {
        paintStar(painter, art.centre(move.to) + art.pieceOutline().boundingRect().bottomLeft());
    }
}

void paintBadge(QPainter& painter, const QRectF& tag, const QString& text) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x241b12));
    painter.drawRoundedRect(tag, 3, 3);
    paintText(painter, tag, text, tag.height() < 16 ? 12 : 15, QColor(0xffe08a), Qt::AlignCenter, QFont::Bold);
}

} // namespace zhanqi
