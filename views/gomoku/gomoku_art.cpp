#include "views/gomoku/gomoku_art.h"

#include "core/game/random.h"
#include "core/gomoku/gomoku_game.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi::gomoku {
namespace {

constexpr qreal kPitch = 44;
constexpr qreal kRadius = 20.5;
constexpr qreal kBorder = 44;
const QColor kInk(0x3a2a14);

} // namespace

std::vector<Point> starPoints(int size) {
    const int last = size - 1;
    const int near = size < 13 ? 2 : 3;
    std::vector<Point> stars{pointAt(near, near), pointAt(near, last - near), pointAt(last - near, near),
                             pointAt(last - near, last - near)};
    if (size % 2 == 1) {
        stars.push_back(pointAt(last / 2, last / 2));
    }
    return stars;
}

GomokuArt::GomokuArt(const Framing& framing) : size_(game().info().completed(framing.options).number(kSize)) {
    const qreal width = (size_ - 1) * kPitch;
    bounds_ = QRectF(0, -width, width, width).adjusted(-kBorder, -kBorder, kBorder, kBorder);
    if (!framing.closeUp.empty()) {
        QPolygonF centres;
        for (const Point point : framing.closeUp) {
            centres += centre(point);
        }
        const QRectF stones = centres.boundingRect();
        const qreal side = std::max({stones.width(), stones.height(), 3 * kPitch}) + 2 * kPitch;
        bounds_ &= QRectF(stones.center() - QPointF(side, side) / 2, QSizeF(side, side));
    }
}

QPointF GomokuArt::centre(Point point) const {
    return {xOf(point) * kPitch, -yOf(point) * kPitch};
}

QPainterPath GomokuArt::route(std::span<const Point> path) const {
    QPainterPath line(centre(path.front()));
    line.lineTo(centre(path.back()));
    return line;
}

void GomokuArt::paintWood(QPainter& painter) const {
    const QColor wood(theme().dark ? 0xa07c48 : 0xe6c080);
    QLinearGradient light(bounds_.topLeft(), bounds_.bottomRight());
    light.setStops({{0, wood.lighter(107)}, {1, wood.darker(110)}});
    painter.setPen(QPen(wood.darker(170), 2));
    painter.setBrush(light);
    painter.drawRoundedRect(bounds_.adjusted(1, 1, -1, -1), 8, 8);
    Random random(1);
    const QRectF face = bounds_.adjusted(12, 2, -12, -2);
    for (int streak = 0; streak < 70; ++streak) {
        const qreal x = face.left() + face.width() * random.unit();
        QPainterPath grain({x, face.top()});
        grain.cubicTo(x + 20 * random.unit() - 10, face.center().y(), x + 20 * random.unit() - 10, face.center().y(), x,
                      face.bottom());
        painter.strokePath(grain, QPen(withAlpha(wood.darker(150), 6 + random.below(14)), 0.6 + 3 * random.unit(),
                                       Qt::SolidLine, Qt::FlatCap));
    }
}

void GomokuArt::paintBoard(QPainter& painter) const {
    paintWood(painter);
    const int last = size_ - 1;
    for (int line = 0; line < size_; ++line) {
        painter.setPen(QPen(kInk, line == 0 || line == last ? 2.2 : 1));
        painter.drawLine(centre(pointAt(line, 0)), centre(pointAt(line, last)));
        painter.drawLine(centre(pointAt(0, line)), centre(pointAt(last, line)));
        const QRectF box(-12, -9, 24, 18);
        paintText(painter, box.translated(centre(pointAt(line, 0)) + QPointF(0, 31)), QChar('a' + line), 14, kInk);
        paintText(painter, box.translated(centre(pointAt(0, line)) - QPointF(32, 0)), QString::number(line + 1), 14,
                  kInk);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(kInk);
    for (const Point star : starPoints(size_)) {
        painter.drawEllipse(centre(star), 4, 4);
    }
}

QPainterPath GomokuArt::pieceOutline() const {
    QPainterPath outline;
    outline.addEllipse(QPointF(), kRadius, kRadius);
    return outline;
}

void GomokuArt::paintPiece(QPainter& painter, Seat seat, Kind /*kind*/) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 60));
    painter.drawEllipse(QPointF(1.6, 2.4), kRadius, kRadius);
    QRadialGradient shine(QPointF(-7, -8), kRadius * 1.5);
    shine.setStops(seat == Black ? QGradientStops{{0, 0x70737a}, {0.4, 0x24252a}, {1, 0x08080a}}
                                 : QGradientStops{{0, 0xffffff}, {0.55, 0xefede6}, {1, 0xb5b1a6}});
    painter.setPen(QPen(QColor(0, 0, 0, 80), 0.7));
    painter.setBrush(shine);
    painter.drawEllipse(QPointF(), kRadius, kRadius);
}

} // namespace zhanqi::gomoku
