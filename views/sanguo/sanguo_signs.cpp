#include "views/sanguo/sanguo_signs.h"

#include "views/board/move_signs.h"
#include "views/board/signs.h"
#include "views/sanguo/guide_text.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

#include <QGuiApplication>

namespace zhanqi::sanguo {
namespace {

/// No kingdom has this colour, as Shu has red.
constexpr QColor kWarningYellow(0xff, 0xd2, 0x1f);
constexpr QColor kSightInk(0x70, 0x30, 0xb8);
constexpr QColor kWarningInk(0x2a, 0x14, 0x00);

/// From the edge of one piece to the edge of another.
QLineF betweenPieces(const BoardArt& art, Point from, Point to) {
    const QLineF centres(art.centre(from), art.centre(to));
    const qreal inset = 0.4 * art.pieceOutline().boundingRect().width() / centres.length();
    return {centres.pointAt(inset), centres.pointAt(1 - inset)};
}

} // namespace

void paintWarning(QPainter& painter, QPointF centre, qreal size) {
    const QPolygonF triangle({{0, -1.05 * size}, {size, 0.7 * size}, {-size, 0.7 * size}});
    painter.setPen(roundPen(kWarningInk, 1.1));
    painter.setBrush(kWarningYellow);
    painter.drawPolygon(triangle.translated(centre));
    painter.setPen(roundPen(kWarningInk, 0.22 * size));
    painter.drawLine(centre + QPointF(0, -0.42 * size), centre + QPointF(0, 0.05 * size));
    painter.drawPoint(centre + QPointF(0, 0.41 * size));
}

void paintHalo(QPainter& painter, const BoardArt& art, Point point) {
    painter.strokePath(outlineAt(art, point, 1.1), QPen(kWarningYellow, 4));
}

void paintWarningOn(QPainter& painter, const BoardArt& art, Point point) {
    paintWarning(painter, art.centre(point) + 0.72 * art.pieceOutline().boundingRect().topLeft(), 7.5);
}

void paintSight(QPainter& painter, QPointF centre, qreal radius) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {roundPen(Qt::white, 2 + 0.16 * radius), roundPen(kSightInk, 0.6 + 0.09 * radius)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, radius, radius);
        for (const QPointF way : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
            painter.drawLine(centre + way * radius * 0.8, centre + way * (radius + 4));
        }
    }
}

void paintStop(QPainter& painter, QPointF centre, qreal radius, bool isSafe) {
    if (isSafe) {
        paintDot(painter, centre, radius);
        return;
    }
    painter.setPen(QPen(theme().danger, 1.8));
    painter.setBrush(theme().field);
    painter.drawEllipse(centre, radius - 1, radius - 1);
}

void paintLineOfFire(QPainter& painter, const BoardArt& art, Point attacker, Point victim, const QColor& colour) {
    const QLineF line = betweenPieces(art, attacker, victim);
    painter.setPen(QPen(withAlpha(colour, 220), 2, Qt::DashLine));
    painter.drawLine(line);
    paintArrowhead(painter, line.p2(), line.angle(), 9, colour);
}

void paintCarryPreview(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, const Move& move) {
    const QPointF way = art.centre(move.to) - art.centre(move.from);
    for (const Point from : {carrierOf(move), move.from}) {
        if (snapshot.pieceAt(from) == kNoPiece) {
            continue;
        }
        const SeenPiece& piece = snapshot.pieces[snapshot.pieceAt(from)];
        painter.save();
        painter.setPen(QPen(theme().allowed, 1.6));
        painter.drawLine(art.centre(from), art.centre(from) + way);
        painter.translate(art.centre(from) + way);
        painter.setOpacity(0.75);
        art.paintPiece(painter, piece.seat, piece.kind);
        painter.restore();
    }
}

void paintFirstMoveLines(QPainter& painter, const BoardArt& art, const std::vector<Step>& lines) {
    const qreal radius = art.pieceOutline().boundingRect().width() / 2;
    painter.save();
    painter.setClipRect(art.bounds(), Qt::IntersectClip);
    for (const Step step : lines) {
        const QLineF line = betweenPieces(art, step.from, step.to);
        painter.setPen(QPen(withAlpha(theme().danger, 110), 1.3, Qt::DashLine));
        painter.drawLine(line);
        paintArrowhead(painter, line.p2(), line.angle(), radius / 2, theme().danger);
    }
    painter.restore();
    if (const Point middle = pointAt({}); !lines.empty() && art.bounds().contains(art.centre(middle))) {
        paintText(painter, QRectF(-190, -130, 380, 20).translated(art.centre(middle)),
                  Tr::tr("Along these lines an enemy can strike on its first move."), 14, theme().danger);
    }
}

} // namespace zhanqi::sanguo
