#include "views/board/signs.h"

#include "views/game/character_look.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

#include <QGuiApplication>

namespace zhanqi {
namespace {

const QColor kAlarm(0xb80f1a);

constexpr qreal kBannerHeight = 96;
constexpr qreal kBannerRow = 27;

} // namespace

void paintLookBackFrame(QPainter& painter, const QRectF& board) {
    painter.setPen(QPen(theme().accent, 6));
    painter.drawRoundedRect(board.adjusted(3, 3, -3, -3), 9, 9);
}

void paintArrowhead(QPainter& painter, QPointF tip, qreal angle, qreal size, const QColor& colour) {
    QPainterPath head;
    head.addPolygon(QPolygonF({{0, 0}, {-size, size * 0.6}, {-size, -size * 0.6}}));
    painter.fillPath(QTransform::fromTranslate(tip.x(), tip.y()).rotate(-angle).map(head), colour);
}

QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath outlineAt(const BoardArt& art, Point point, qreal scale) {
    return QTransform::fromScale(scale, scale).map(art.pieceOutline()).translated(art.centre(point));
}

void paintTrail(QPainter& painter, const BoardArt& art, std::span<const Point> path, const QColor& colour) {
    if (path.size() < 2) {
        return;
    }
    const QPainterPath route = art.route(path);
    const QPainterPath origin = outlineAt(art, path.front(), 0.86);
    painter.fillPath(origin, withAlpha(colour, 70));
    painter.strokePath(origin, QPen(colour, 1.6, Qt::DashLine));
    painter.strokePath(route, roundPen(withAlpha(colour, 200), 4.5));
    const qreal head = route.percentAtLength(route.length() - art.pieceOutline().boundingRect().width() * 0.48);
    paintArrowhead(painter, route.pointAtPercent(head), route.angleAtPercent(head), 13, colour);
}

void paintRing(QPainter& painter, const BoardArt& art, Point point) {
    painter.strokePath(outlineAt(art, point, 1.3), roundPen(Qt::white, 8));
    painter.strokePath(outlineAt(art, point, 1.3), roundPen(QColor(0xd81b8c), 4.5));
}

void paintBrackets(QPainter& painter, const BoardArt& art, Point point, const QColor& colour) {
    constexpr qreal kArm = 8;
    const QRectF box = art.pieceOutline().boundingRect().adjusted(-3, -3, 3, 4).translated(art.centre(point));
    QPainterPath brackets;
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        brackets.moveTo(corner + QPointF(corner.x() < box.center().x() ? kArm : -kArm, 0));
        brackets.lineTo(corner);
        brackets.lineTo(corner + QPointF(0, corner.y() < box.center().y() ? kArm : -kArm));
    }
    painter.strokePath(brackets, roundPen(theme().paper, 5));
    painter.strokePath(brackets, roundPen(theme().dark ? colour.lighter(140) : colour.darker(125), 2.6));
}

void paintTrace(QPainter& painter, const BoardArt& art, std::span<const Ply> history, PieceId piece) {
    QPainterPath way;
    std::vector<QPointF> battles;
    for (const Ply& ply : history) {
        for (const Moved& moved : ply.all<Moved>()) {
            if (moved.piece == piece && way.isEmpty()) {
                way.addEllipse(art.centre(moved.path.front()), 8, 8);
            }
            if (moved.piece == piece) {
                way.addPath(art.route(moved.path));
            }
        }
        const auto* battle = ply.find<Battle>();
        if (battle != nullptr && (battle->attacker == piece || battle->defender == piece)) {
            battles.push_back(art.centre(ply.move.to));
        }
    }
    painter.strokePath(way, roundPen(QColor(28, 20, 16, 200), 5));
    painter.strokePath(way, roundPen(Qt::white, 2.2));
    for (const QPointF point : battles) {
        painter.translate(point);
        paintBurst(painter, 9);
        painter.translate(-point);
    }
}

void paintGrade(QPainter& painter, const BoardArt& art, bool isRight) {
    const QPointF corner = art.pieceOutline().boundingRect().topRight() + QPointF(-1, 1);
    painter.setPen(QPen(Qt::white, 1.2));
    painter.setBrush(isRight ? QColor(0x0d7a3e) : kAlarm);
    painter.drawEllipse(corner, 7, 7);
    const QList<QLineF> tick{{-3.5, 0, -1, 3}, {-1, 3, 3.5, -3}};
    const QList<QLineF> cross{{-3, -3, 3, 3}, {-3, 3, 3, -3}};
    painter.setPen(roundPen(Qt::white, 1.8));
    for (const QLineF& stroke : isRight ? tick : cross) {
        painter.drawLine(stroke.translated(corner));
    }
}

void paintGuess(QPainter& painter, const QRectF& tag, const QString& sign, bool isDisproved) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xfffbe8));
    painter.drawRoundedRect(tag, 3, 3);
    paintText(painter, tag, sign, tag.height() < 16 ? 12 : 15, QColor(0x3b2f22), Qt::AlignCenter, QFont::Bold);
    if (isDisproved) {
        painter.setPen(roundPen(kAlarm, 1.8));
        painter.drawLine(tag.bottomLeft() + QPointF(2, -3), tag.topRight() + QPointF(-2, 3));
    }
}

void paintCross(QPainter& painter, qreal radius) {
    for (const QPen& pen : {roundPen(Qt::white, 7), roundPen(QColor(0x1c1410), 4)}) {
        painter.setPen(pen);
        painter.drawLine(QLineF(-radius, -radius, radius, radius));
        painter.drawLine(QLineF(-radius, radius, radius, -radius));
    }
}

void paintBurst(QPainter& painter, qreal radius) {
    constexpr int kCorners = 24;
    QPolygonF star;
    for (int corner = 0; corner < kCorners; ++corner) {
        star += QLineF::fromPolar(corner % 2 == 0 ? radius : radius * 0.62, 360.0 * corner / kCorners).p2();
    }
    painter.setPen(QPen(QColor(0xd9480f), 2));
    painter.setBrush(withAlpha(kSignGold, 225));
    painter.drawPolygon(star);
}

void paintMissile(QPainter& painter, qreal angle) {
    const QPointF tip = QLineF::fromPolar(10, angle).p2();
    for (const QPen& pen : {roundPen(kSignGold, 7), roundPen(QColor(0x1c1410), 3)}) {
        painter.setPen(pen);
        painter.drawLine(-3.5 * tip, QPointF());
    }
    paintArrowhead(painter, tip, angle, 15, QColor(0x1c1410));
}

void paintEmblem(QPainter& painter, const QRectF& rect, const QString& emblem, const QColor& colour) {
    const qreal margin = rect.width() * 0.18;
    painter.setPen(QPen(colour.value() < 60 ? QColor(Qt::gray) : colour.darker(140), 1));
    painter.setBrush(colour);
    painter.drawEllipse(rect.adjusted(0.5, 0.5, -0.5, -0.5));
    paintArtwork(painter, emblem, rect.adjusted(margin, margin, -margin, -margin), inkOn(colour));
}

void paintWrapped(QPainter& painter, const QRectF& rect, const QString& words, int size, const QColor& colour,
                  bool isBold) {
    constexpr int kFlags = Qt::AlignLeft | Qt::AlignVCenter | static_cast<int>(Qt::TextWordWrap);
    QFont font = QGuiApplication::font();
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setBold(isBold);
    font.setPixelSize(size);
    while (font.pixelSize() > 10 && QFontMetricsF(font).boundingRect(rect, kFlags, words).height() > rect.height()) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, kFlags, words);
}

void paintPlate(QPainter& painter, const QRectF& rect, const Plate& plate) {
    painter.setOpacity(plate.defeated ? 0.5 : 1);
    painter.setPen(plate.hasTurn ? QPen(plate.colour, 2.5) : QPen(theme().border, 1));
    painter.setBrush(withAlpha(theme().field, plate.hasTurn ? 255 : 130));
    const bool alarmed = !plate.alarm.isEmpty();
    if (alarmed) {
        painter.setBrush(kAlarm);
    }
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    const qreal side = rect.height() - 12;
    QRectF emblem(rect.left() + 6, rect.top() + 6, side, side);
    if (!characterWords(plate.character).name.isEmpty()) {
        paintFace(painter, emblem.adjusted(-5, -4, 3, 4), plate.character);
        emblem = QRectF(emblem.center() + QPointF(side, side) / 6, emblem.size() * 0.54);
    }
    paintEmblem(painter, emblem, plate.emblem, plate.colour);
    const qreal clockWidth = plate.clock.isEmpty() ? 0 : 62;
    const QRectF words = rect.adjusted(side + 14, 5, -(plate.hasTurn ? side : 0) - clockWidth - 8, -5);
    paintText(painter, {words.topRight(), QSizeF(clockWidth - 4, words.height())}, plate.clock, 24, theme().ink,
              Qt::AlignRight, QFont::Bold);
    const QRectF upper(words.topLeft(),
                       QSizeF(words.width(), words.height() * (plate.detail.isEmpty() && !alarmed ? 1 : 0.56)));
    paintText(painter, upper, plate.title, 15, alarmed ? Qt::white : theme().ink, Qt::AlignLeft, QFont::Bold);
    paintText(painter, {upper.bottomLeft(), words.bottomRight()}, alarmed ? plate.alarm : plate.detail,
              alarmed ? 14 : 12, alarmed ? Qt::white : theme().faintInk, Qt::AlignLeft,
              alarmed ? QFont::Bold : QFont::Normal);
    if (plate.hasTurn) {
        const QRectF token(rect.right() - side - 6, rect.top() + 6, side, side);
        paintEmblem(painter, token, "icons/turn", kSignGold);
    }
}

void paintCallOut(QPainter& painter, const QRectF& rect, const QString& words) {
    painter.setPen(QPen(kSignGold, 2));
    painter.setBrush(withAlpha(kAlarm, 235));
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    paintText(painter, rect, words, qRound(rect.height() / 1.7), Qt::white, Qt::AlignCenter, QFont::Bold);
}

QSizeF Banner::size() const {
    return table.isEmpty() ? QSizeF(480, kBannerHeight)
                           : QSizeF(600, kBannerHeight + 12 + kBannerRow * static_cast<qreal>(table.size()));
}

void paintBanner(QPainter& painter, const QRectF& rect, const Banner& banner) {
    painter.setPen(QPen(kSignGold, 2));
    painter.setBrush(QColor(32, 25, 18, 232));
    painter.drawRoundedRect(rect, 12, 12);
    const QRectF words(rect.left() + 14, rect.top() + 8, rect.width() - 28, kBannerHeight - 18);
    const QRectF upper(words.topLeft(), QSizeF(words.width(), words.height() * 0.6));
    paintText(painter, upper, banner.title, 28, QColor(0xffe08a), Qt::AlignCenter, QFont::Bold);
    paintText(painter, {upper.bottomLeft(), words.bottomRight()}, banner.detail, 15, Qt::white);
    qreal top = rect.top() + kBannerHeight;
    for (const QStringList& row : banner.table) {
        const bool isQuiet = &row == &banner.table.first() || row.size() == 1;
        const bool isOwn = &row - banner.table.data() == banner.ownRow;
        QRectF cell(words.left(), top, words.width() / static_cast<qreal>(row.size()), kBannerRow);
        for (const QString& text : row) {
            paintText(painter, cell, text, isQuiet ? 14 : 17,
                      isQuiet ? QColor(0xc9bda5)
                      : isOwn ? QColor(0xffe08a)
                              : Qt::white,
                      Qt::AlignCenter, isOwn ? QFont::Bold : QFont::Normal);
            cell.translate(cell.width(), 0);
        }
        top += kBannerRow;
    }
}

} // namespace zhanqi
