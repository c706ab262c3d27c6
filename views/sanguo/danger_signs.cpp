#include "views/sanguo/danger_signs.h"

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

void paintLineOfFire(QPainter& painter, const BoardArt& art, Point attacker, Point victim) {
    const qreal radius = art.pieceOutline().boundingRect().width() / 2;
    const QLineF line = betweenPieces(art, attacker, victim);
    painter.setPen(QPen(withAlpha(theme().danger, 210), 1.8, Qt::DashLine));
    painter.drawLine(line);
    paintArrowhead(painter, line.p2(), line.angle(), 9, theme().danger);
    painter.strokePath(outlineAt(art, attacker, 1.14), QPen(theme().danger, 1.6, Qt::DashLine));
    paintWarning(painter, art.centre(victim) + QPointF(-0.75, -0.7) * radius, 7.5);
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
