#include "views/sanguo/war_banner.h"

#include "views/sanguo/text/deed_text.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/language.h"

#include <QPainterPath>

namespace zhanqi::sanguo {
namespace {

constexpr QRectF kCloth(2, 14, 44, 46);
constexpr QColor kFringe(0xe9, 0xb8, 0x3c);

/// Tongues of flame along a free edge of the cloth, trailing in the wind.
void addTongues(QPainterPath& fringe, const QLineF& edge, QPointF outwards) {
    constexpr int kTongues = 5;
    for (int tongue = 0; tongue < kTongues; ++tongue) {
        const QPointF root = edge.pointAt(1.0 * tongue / kTongues);
        const QPointF next = edge.pointAt((tongue + 1.0) / kTongues);
        fringe.moveTo(root);
        fringe.quadTo(root + outwards * 0.8, next + outwards + QPointF(2, 0));
        fringe.quadTo((root + next) / 2 + outwards * 0.2, next);
    }
}

} // namespace

void paintWarBanner(QPainter& painter, QPointF top, qreal poleLength, bool fliesRight, Seat seat,
                    const QColor& colour) {
    painter.save();
    painter.translate(top);
    const qreal side = fliesRight ? 1 : -1;
    painter.scale(side, 1);

    QPainterPath fringe;
    addTongues(fringe, {kCloth.topRight(), kCloth.bottomRight()}, {8, 0});
    addTongues(fringe, {kCloth.bottomLeft(), kCloth.bottomRight()}, {0, 8});
    painter.setPen(QPen(kFringe.darker(160), 0.7));
    painter.setBrush(kFringe);
    painter.drawPath(fringe);

    QLinearGradient folds(kCloth.topLeft(), kCloth.topRight() + QPointF(0, 12));
    folds.setStops({{0, colour.darker(118)}, {0.35, colour.lighter(118)}, {0.7, colour.darker(112)}, {1, colour}});
    painter.setPen(QPen(colour.darker(160), 0.8));
    painter.setBrush(folds);
    painter.drawRect(kCloth);
    painter.setPen(QPen(kFringe, 0.9));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(kCloth.adjusted(3, 3, -3, -3));

    const QColor wood(theme().dark ? 0xb89468 : 0x5c3d1e);
    painter.setPen(QPen(wood, 2.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(0, 9), QPointF(0, poleLength));
    painter.drawLine(QPointF(0, kCloth.top()), kCloth.topRight());
    painter.setPen(QPen(kFringe.darker(170), 0.7));
    painter.setBrush(kFringe);
    painter.drawPolygon(QPolygonF({{0, -2}, {3.4, 7}, {0, 11}, {-3.4, 7}}));

    // The name is never mirrored.
    painter.scale(side, 1);
    QRectF name = kCloth;
    name.moveCenter({side * kCloth.center().x(), kCloth.center().y()});
    paintText(painter, name, isChinese() ? leaderName(seat).left(1) : QStringLiteral("曹刘孙").mid(seat, 1), 29,
              QColor(0xfff8e6), Qt::AlignCenter, QFont::Bold);
    painter.restore();
}

} // namespace zhanqi::sanguo
