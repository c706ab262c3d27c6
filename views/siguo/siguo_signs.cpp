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

/// On the point itself while that is empty, and otherwise small, at the corner of the piece that stands there.
void paintFallen(QPainter& painter, const BoardArt& art, const Snapshot& seen, Point point, Seat seat, Rank rank) {
    const bool isTaken = seen.pieceAt(point) != kNoPiece;
    const qreal scale = isTaken ? 0.5 : 0.84;
    painter.save();
    painter.translate(art.centre(point) + (isTaken ? QPointF(21, 16) : QPointF()));
    painter.scale(scale, scale);
    painter.setOpacity(isTaken ? 1 : 0.3);
    art.paintPiece(painter, seat, kindOf(rank));
    painter.setOpacity(1);
    const QRectF face = art.pieceOutline().boundingRect().adjusted(2, 2, -2, -2);
    painter.setPen(roundPen(withAlpha(theme().dark ? Qt::white : Qt::black, 200), isTaken ? 3.5 : 2));
    painter.drawLine(face.topLeft(), face.bottomRight());
    painter.drawLine(face.bottomLeft(), face.topRight());
    painter.restore();
}

void paintStar(QPainter& painter, QPointF centre) {
    constexpr int kCorners = 10;
    QPolygonF star;
    for (int corner = 0; corner < kCorners; ++corner) {
        star += centre + QLineF::fromPolar(corner % 2 == 0 ? 10.5 : 5, 90 + 360.0 * corner / kCorners).p2();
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
        painter.strokePath(outlineAt(art, move.to, 1.2), roundPen(withAlpha(theme().danger, 80), 8));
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
        paintStar(painter, art.centre(move.to) + QPointF(-23, -15));
    }
}

void paintReputation(QPainter& painter, const Reputation& reputation) {
    const QString words = reputation.rank != Unknown
                              ? "=" + tileInitial(kindOf(reputation.rank))
                              : Tr::tr(">%1", "it has beaten that rank").arg(tileInitial(kindOf(reputation.beaten)));
    const QRectF badge(-25, 1, 31, 17);
    painter.setPen(QPen(QColor(0xffe08a), 0.8));
    painter.setBrush(QColor(0x241b12));
    painter.drawRoundedRect(badge, 4, 4);
    paintText(painter, badge, words, 13, QColor(0xffe08a), Qt::AlignCenter, QFont::Bold);
}

void paintExposure(QPainter& painter) {
    const QPainterPath ring = QTransform::fromScale(1.08, 1.1).map(tileOutline());
    painter.strokePath(ring, roundPen(Qt::white, 4.5));
    painter.strokePath(ring, QPen(kExposedRed, 2.6, Qt::SolidLine));
    paintEmblem(painter, {13, -21.5, 16, 16}, "icons/eye", kExposedRed);
}

} // namespace zhanqi::siguo
