#include "views/sanguo/sanguo_token.h"

#include "core/sanguo/army.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/language.h"

namespace zhanqi::sanguo {
namespace {

constexpr qreal kRadius = 14.6;
const QColor kIvory(0xfff8e6);
const QColor kGold(0xf6cf57);

QPainterPath shapeOf(Seat seat, qreal radius) {
    QPainterPath shape;
    if (seat == Wei) {
        shape.addEllipse(QPointF(), radius, radius);
    } else if (seat == Wu) {
        const qreal half = radius * 0.9;
        shape.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 4, 4);
    } else {
        QPolygonF corners;
        for (int corner = 0; corner <= 6; ++corner) {
            corners += QLineF::fromPolar(radius * 1.12, 30 + 60 * corner).p2();
        }
        shape.addPolygon(corners);
    }
    return shape;
}

void paintFace(QPainter& painter, Seat seat, Rank rank, const QColor& ink) {
    const QRectF face(-13, -13, 26, 25);
    if (isChinese() && rank == TheState) {
        // A seal, with the kingdom's name cut into it.
        const QRectF seal(-11.5, -11.5, 23, 23);
        painter.setPen(QPen(kGold.darker(190), 0.9));
        painter.setBrush(kGold);
        painter.drawRect(seal);
        painter.setPen(QPen(ink, 0.9));
        painter.drawRect(seal.adjusted(2, 2, -2, -2));
        paintText(painter, seal, look().seatName(seat), 16, ink.darker(130), Qt::AlignCenter, QFont::Bold);
        return;
    }
    if (isChinese()) {
        paintText(painter, face, tokenInitial(kindOf(rank)), 19, ink, Qt::AlignCenter, QFont::Bold);
        return;
    }
    const QString insignia = QString("insignia/sanguo-") + kindOf(rank);
    if (isPerson(rank)) {
        paintArtwork(painter, insignia, {-6.5, -13, 13, 13}, ink);
        paintText(painter, face.translated(0, 6), tokenInitial(kindOf(rank)), 15, ink, Qt::AlignCenter, QFont::Bold);
    } else {
        paintArtwork(painter, insignia, {-10, -10, 20, 20}, ink);
    }
}

/// The old titles do not tell a newcomer who outranks whom.
void paintRankBadge(QPainter& painter, Rank rank, const QColor& ink) {
    const QRectF disc(4.5, 4.5, 12.5, 12.5);
    QPainterPath outline;
    outline.addEllipse(disc);
    painter.fillPath(outline, kIvory);
    painter.strokePath(outline, QPen(ink, 0.6));
    paintText(painter, disc, QString::number(rank + 1), 12, ink, Qt::AlignCenter, QFont::Bold);
}

} // namespace

QPainterPath tokenOutline() {
    return shapeOf(Wei, kRadius);
}

void paintToken(QPainter& painter, Material material, const QColor& colour, Seat seat, Kind kind) {
    const Rank rank = rankOf(kind);
    const bool isPale = material != Material::Map;
    const QColor body = isPale ? QColor(material == Material::Wood ? 0xf0d9a6 : 0xe9f3ea) : colour;
    const QPainterPath shape = shapeOf(seat, kRadius);
    painter.fillPath(shape.translated(1, 3.2), QColor(0, 0, 0, 55));
    painter.fillPath(shape.translated(0, 2), body.darker(180));
    QLinearGradient sheen(0, -kRadius, 0, kRadius);
    sheen.setStops({{0, body.lighter(isPale ? 108 : 125)}, {0.45, body}, {1, body.darker(112)}});
    painter.fillPath(shape, sheen);
    painter.strokePath(shape, isPale ? QPen(colour, 1.8) : QPen(colour.darker(155), 0.8));
    if (rank == Unknown) {
        paintArtwork(painter, look().emblem(seat), {-7.5, -8, 15, 15}, isPale ? colour : colour.lighter(165));
    } else if (isPerson(rank)) {
        const QColor onColour = rank == Emperor ? kGold : kIvory;
        paintFace(painter, seat, rank, isPale ? colour.darker(125) : onColour);
        if (isChinese()) {
            paintRankBadge(painter, rank, colour.darker(170));
        }
    } else if (rank == TheState) {
        painter.fillPath(shapeOf(seat, kRadius - 2.4), kGold);
        paintFace(painter, seat, rank, colour.darker(135));
    } else {
        // What is no person has its colours the other way round, so that carriers are found at a glance.
        painter.fillPath(shapeOf(seat, kRadius - 2.4), isPale ? colour : kIvory);
        paintFace(painter, seat, rank, isPale ? kIvory : colour.darker(135));
    }
}

QString tokenInitial(Kind kind) {
    const Rank rank = rankOf(kind);
    if (isChinese()) {
        return Tr::tr("SPMLGDCEHRBT", "a character for each Sanguo piece").mid(rank, 1);
    }
    return isPerson(rank) ? QString::number(rank + 1) : QChar(kind);
}

} // namespace zhanqi::sanguo
