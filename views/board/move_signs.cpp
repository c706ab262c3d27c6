#include "views/board/move_signs.h"

#include "views/advice_text.h"
#include "views/board/signs.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

#include <QGuiApplication>

namespace zhanqi {
namespace {

QColor carryColour() {
    return theme().dark ? 0xc9a0ff : 0x7030b8;
}

} // namespace

void paintGaitMark(QPainter& painter, QPointF centre, Gait gait, qreal radius) {
    painter.setPen(QPen(theme().paper, 1.5));
    switch (gait) {
    case Gait::Plain:
        painter.setBrush(theme().allowed);
        painter.drawEllipse(centre, radius, radius);
        break;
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

void paintDestination(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, const Destination& way) {
    const QPointF centre = art.centre(way.move.to);
    const qreal size = art.pieceOutline().boundingRect().height();
    if (way.gait == Gait::Shot) {
        painter.setPen(QPen(theme().danger, 2, Qt::DashLine));
        painter.drawLine(art.centre(way.move.from), centre);
        paintGaitMark(painter, centre, way.gait, size * 0.58);
    } else if (way.gait == Gait::Plain && snapshot.pieceAt(way.move.to) != kNoPiece) {
        const QPainterPath ring = outlineAt(art, way.move.to, 1.12);
        painter.strokePath(ring, roundPen(theme().paper, 5.5));
        painter.strokePath(ring, roundPen(snapshot.turn == kNoSeat ? theme().allowed : theme().danger, 3));
    } else if (way.move.to == way.move.carrier) {
        painter.strokePath(outlineAt(art, way.move.to, 1.1), roundPen(carryColour(), 2.5));
    } else {
        paintGaitMark(painter, centre, way.gait, size * 0.22);
    }
}

void paintCarryPreview(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, const Move& move) {
    const QPointF way = art.centre(move.to) - art.centre(move.from);
    for (const Point from : {move.carrier, move.from}) {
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

void paintMarch(QPainter& painter, const BoardArt& art, Point from, Point goal) {
    painter.setPen(QPen(theme().allowed, 3, Qt::DotLine, Qt::RoundCap));
    painter.drawLine(art.centre(from), art.centre(goal));
    paintEmblem(painter, QRectF(-12, -12, 24, 24).translated(art.centre(goal)), "insignia/F", theme().allowed);
}

void paintAppraisals(QPainter& painter, const BoardArt& art, const std::vector<Appraisal>& moves) {
    const qreal radius = art.pieceOutline().boundingRect().height() / 2 - 1;
    for (auto appraisal = moves.rbegin(); appraisal != moves.rend(); ++appraisal) {
        const Move& move = appraisal->move;
        if (move.type != Move::Type::Play) {
            continue;
        }
        const QColor colour = &*appraisal == &moves.front() ? 0x0d7a3e : 0x1d4f91;
        if (move.from != kNoPoint) {
            painter.setPen(roundPen(withAlpha(colour, 190), 4));
            painter.drawLine(art.centre(move.from), art.centre(move.to));
            // A label, since a coloured disc would pass for a piece.
            const QRectF label = QRectF(-17, -9, 34, 18).translated(art.centre(move.to));
            painter.setPen(QPen(colour, 2));
            painter.setBrush(Qt::white);
            painter.drawRoundedRect(label, 3, 3);
            paintText(painter, label, shortVerdict(*appraisal) + (appraisal->winIn == 0 ? "%" : ""), 12, colour,
                      Qt::AlignCenter, QFont::Bold);
            continue;
        }
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(withAlpha(colour, 225));
        const QRectF disc = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(art.centre(move.to));
        painter.drawEllipse(disc);
        paintText(painter, disc, shortVerdict(*appraisal), qRound(radius * 0.75), Qt::white, Qt::AlignCenter,
                  QFont::Bold);
    }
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
