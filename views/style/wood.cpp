#include "views/style/wood.h"

#include "core/game/random.h"
#include "views/style/artwork.h"

#include <QPainterPath>

namespace zhanqi {

void paintWood(QPainter& painter, const QRectF& rect, const QColor& wood) {
    constexpr qreal kUnitsToAStreak = 10;
    QLinearGradient light(rect.topLeft(), rect.bottomRight());
    light.setStops({{0, wood.lighter(107)}, {1, wood.darker(110)}});
    painter.setPen(QPen(wood.darker(170), 2));
    painter.setBrush(light);
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 8, 8);
    const int streaks = isTooFine(painter, kUnitsToAStreak) ? 0 : qRound(rect.width() / kUnitsToAStreak);
    Random random(1);
    const QRectF face = rect.adjusted(12, 2, -12, -2);
    for (int streak = 0; streak < streaks; ++streak) {
        const qreal x = face.left() + face.width() * random.unit();
        const qreal upper = x + 20 * random.unit() - 10;
        const qreal lower = x + 20 * random.unit() - 10;
        const QColor shade = withAlpha(wood.darker(150), 6 + random.below(14));
        QPainterPath grain({x, face.top()});
        grain.cubicTo(upper, face.center().y(), lower, face.center().y(), x, face.bottom());
        painter.strokePath(grain, QPen(shade, 0.6 + 3 * random.unit(), Qt::SolidLine, Qt::FlatCap));
    }
}

Theme woodenTheme() {
    Theme wooden = theme();
    wooden.paper = wooden.dark ? 0x5a4129 : 0xefd5a0;
    wooden.paperShade = wooden.dark ? 0x4a3420 : 0xe2bd7e;
    wooden.faintInk = wooden.dark ? 0xd2b98f : 0x6b4a24;
    return wooden;
}

} // namespace zhanqi
