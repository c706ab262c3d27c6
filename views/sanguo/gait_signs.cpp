#include "views/sanguo/gait_signs.h"

#include "views/board/move_signs.h"
#include "views/board/signs.h"
#include "views/style/theme.h"

namespace zhanqi::sanguo {
namespace {

QColor carryColour() {
    return theme().dark ? 0xc9a0ff : 0x7030b8;
}

} // namespace

void paintGaitMark(QPainter& painter, QPointF centre, Gait gait, qreal radius) {
    painter.setPen(QPen(theme().paper, 1.5));
    switch (gait) {
    case Gait::Plain: paintDot(painter, centre, radius); break;
    case Gait::Hop: {
        const qreal tip = 1.35 * radius;
        painter.setBrush(QColor(0xe07b00));
        painter.drawPolygon(QPolygonF({{0, -tip}, {tip, 0}, {0, tip}, {-tip, 0}}).translated(centre));
        break;
    }
    case Gait::Carry:
        painter.setPen(QPen(carryColour(), 0.4 * radius));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 1.4 * radius, 1.4 * radius);
        break;
    case Gait::Shot:
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(theme().field, 0.3 * radius), QPen(theme().danger, 0.16 * radius)}) {
            painter.setPen(pen);
            painter.drawEllipse(centre, radius, radius);
            for (const QPointF way : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
                painter.drawLine(centre + way * radius * 0.7, centre + way * radius * 1.4);
            }
        }
        break;
    }
}

void paintWay(QPainter& painter, const BoardArt& art, const Move& move, Gait gait) {
    const QPointF centre = art.centre(move.to);
    const qreal size = art.pieceOutline().boundingRect().height();
    if (gait == Gait::Shot) {
        painter.setPen(QPen(theme().danger, 2, Qt::DashLine));
        painter.drawLine(art.centre(move.from), centre);
        paintGaitMark(painter, centre, gait, size * 0.58);
    } else if (move.to == carrierOf(move)) {
        painter.strokePath(outlineAt(art, move.to, 1.1), roundPen(carryColour(), 2.5));
    } else {
        paintGaitMark(painter, centre, gait, size * 0.22);
    }
}

void paintCarryPreview(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, const Move& move) {
    const QPointF way = art.centre(move.to) - art.centre(move.from);
    for (const Point from : {carrierOf(move), move.from}) {
        if (snapshot.pieceAt(from) == kNoPiece) {
            continue;
        }
        const SeenPiece& piece = snapshot.pieces[snapshot.pieceAt(from)];
        painter.save();
        painter.setPen(QPen(carryColour(), 2.5, Qt::DashLine));
        painter.drawLine(art.centre(from), art.centre(from) + way);
        painter.strokePath(outlineAt(art, from, 1.1), roundPen(carryColour(), 2.5));
        painter.translate(art.centre(from) + way);
        painter.setOpacity(0.75);
        art.paintPiece(painter, piece.seat, piece.kind);
        painter.restore();
    }
}

} // namespace zhanqi::sanguo
