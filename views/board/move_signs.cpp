#include "views/board/move_signs.h"

#include "views/board/signs.h"
#include "views/style/theme.h"

#include <QGuiApplication>

namespace zhanqi {

void paintDot(QPainter& painter, QPointF centre, qreal radius) {
    painter.setPen(QPen(theme().paper, 1.5));
    painter.setBrush(theme().allowed);
    painter.drawEllipse(centre, radius, radius);
}

void paintTarget(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, Point point) {
    if (snapshot.pieceAt(point) == kNoPiece) {
        paintDot(painter, art.centre(point), art.pieceOutline().boundingRect().height() * 0.22);
        return;
    }
    const QPainterPath ring = outlineAt(art, point, 1.12);
    painter.strokePath(ring, roundPen(theme().paper, 5.5));
    painter.strokePath(ring, roundPen(snapshot.turn == kNoSeat ? theme().allowed : theme().danger, 3));
}

void paintCursor(QPainter& painter, const QRectF& piece) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 5), QPen(QColor(0x4fe3ff), 2.6)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(piece.adjusted(-3, -3, 3, 3), 6, 6);
    }
}

} // namespace zhanqi
