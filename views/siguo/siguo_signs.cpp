#include "views/siguo/siguo_signs.h"

#include "views/board/signs.h"
#include "views/game/narration.h"
#include "views/siguo/siguo_tile.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

const QColor kExposedRed(0xd0101c);

void paintFallenSign(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(0x1c1410));
    painter.drawEllipse(centre, 6, 6);
    painter.setPen(roundPen(Qt::white, 1.7));
    painter.drawLine(QLineF(-2.5, -2.5, 2.5, 2.5).translated(centre));
    painter.drawLine(QLineF(-2.5, 2.5, 2.5, -2.5).translated(centre));
}

/// Faint and crossed out, while its point is empty: a cross on a piece that stands there would say that it fell.
void paintFallen(QPainter& painter, const BoardArt& art, const Snapshot& seen, Point point, Seat seat, Rank rank) {
    if (seen.pieceAt(point) != kNoPiece) {
        return;
    }
    painter.save();
    painter.translate(art.centre(point));
    painter.scale(0.84, 0.84);
    painter.fillPath(art.pieceOutline(), theme().paper);
    art.paintPiece(painter, seat, kindOf(rank));
    painter.fillPath(QTransform::fromScale(1.06, 1.1).map(art.pieceOutline()), withAlpha(theme().paper, 140));
    painter.restore();
    paintFallenSign(painter, art.centre(point) + QPointF(19, 13));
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

void paintBattleResult(QPainter& painter, const BoardArt& art, const Ply& ply, const Snapshot& seen) {
    const Battle& battle = *ply.find<Battle>();
    const Move& move = ply.move;
    const Ranks ranks = ranksProvedBy(ply, seen);
    if (touchesViewer(ply, seen) && seen.viewpoint != ply.seat) {
        painter.strokePath(outlineAt(art, move.to, 1.16), roundPen(theme().danger, 3));
    }
    // A piece that has come there since would seem to be the one that won.
    const PieceId holder = seen.pieceAt(move.to);
    if (battle.attackerFell && seen.pieceAt(move.from) == kNoPiece) {
        paintFallen(painter, art, seen, move.from, seatOf(battle.attacker), ranks[battle.attacker]);
    }
    if (battle.defenderFell && (holder == kNoPiece || holder == battle.attacker)) {
        paintFallen(painter, art, seen, move.to, seatOf(battle.defender), ranks[battle.defender]);
    }
    if (holder == battle.attacker || holder == battle.defender) {
        paintStar(painter, art.centre(move.to) + QPointF(-24, 17));
    }
}

void paintPlan(QPainter& painter, const BoardArt& art, const Plan& plan, const QColor& colour) {
    if (plan.goal == kNoPoint) {
        return;
    }
    const QPainterPath ring = outlineAt(art, plan.goal, 1.28);
    // A dark edge keeps a pale army's colour in sight on paper.
    const auto stroke = [&](const QPainterPath& path, bool isDotted) {
        for (const auto& [ink, width] : {std::pair(colour.darker(220), 6.0), std::pair(colour, 3.5)}) {
            QPen pen = roundPen(ink, isDotted ? width + 4 : width);
            if (isDotted) {
                pen.setDashPattern({0.01, 15 / pen.widthF()});
            }
            painter.strokePath(path, pen);
        }
    };
    stroke(ring, false);
    if (plan.request.type == Request::Avoid || plan.request.type == Request::MakeWay) {
        painter.save();
        painter.translate(ring.boundingRect().topLeft() + QPointF(2, 2));
        paintCross(painter, 7);
        painter.restore();
    }
    if (plan.path.size() > 1) {
        QPainterPath uncovered;
        uncovered.addRect(art.bounds());
        uncovered.addPath(ring);
        uncovered.addPath(outlineAt(art, plan.path.front(), 1));
        painter.save();
        painter.setClipPath(uncovered, Qt::IntersectClip);
        stroke(art.route(plan.path), true);
        painter.restore();
    }
}

QString badgeText(const Reputation& reputation) {
    if (reputation.rank != Unknown) {
        return Tr::tr("=%1", "it is of that rank").arg(tileLabel(kindOf(reputation.rank)));
    }
    return reputation.beaten == Unknown
               ? QString()
               : Tr::tr(">%1", "it has beaten that rank").arg(tileInitial(kindOf(reputation.beaten)));
}

void paintTileNotes(QPainter& painter, const TileNotes& notes, const QString& emblem, const QColor& colour) {
    if (notes.mark.isEmpty() && notes.badge.isEmpty()) {
        return;
    }
    const bool hasBoth = !notes.mark.isEmpty() && !notes.badge.isEmpty();
    QRectF rect = hasBoth ? QRectF(-15, -15, 33, 14) : QRectF(-15, -11, 33, 20);
    if (!notes.mark.isEmpty()) {
        paintGuess(painter, rect, notes.mark, notes.isDisproved);
        rect.translate(0, rect.height());
    }
    if (!notes.badge.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x241b12));
        painter.drawRoundedRect(rect, 3, 3);
        paintText(painter, rect, notes.badge, hasBoth ? 12 : 15, QColor(0xffe08a), Qt::AlignCenter, QFont::Bold);
    }
    paintCornerEmblem(painter, emblem, colour);
}

void paintExposure(QPainter& painter) {
    const QPainterPath ring = QTransform::fromScale(1.08, 1.1).map(tileOutline());
    painter.strokePath(ring, roundPen(Qt::white, 3.4));
    painter.strokePath(ring, QPen(kExposedRed, 2));
    paintEmblem(painter, {17, -21.5, 13, 13}, "icons/eye", kExposedRed);
}

} // namespace zhanqi::siguo
