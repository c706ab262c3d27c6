#include "views/siguo/siguo_signs.h"

#include "views/board/battle_signs.h"
#include "views/board/signs.h"
#include "views/siguo/siguo_tile.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

const QColor kExposedRed(0xd0101c);

} // namespace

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
        paintBadge(painter, rect, notes.badge);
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
