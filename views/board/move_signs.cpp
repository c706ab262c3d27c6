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

void paintCaption(QPainter& painter, const QRectF& room, const QString& text) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(13);
    painter.setFont(font);
    const QRectF words = painter.boundingRect(room.adjusted(14, 10, 0, 0), Qt::AlignLeft | Qt::AlignTop, text);
    painter.setPen(theme().border);
    painter.setBrush(withAlpha(theme().field, 235));
    painter.drawRoundedRect(words.adjusted(-6, -4, 6, 4), 5, 5);
    painter.setPen(theme().ink);
    painter.drawText(words, Qt::TextDontClip, text);
}

} // namespace zhanqi
