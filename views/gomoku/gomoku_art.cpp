#include "views/gomoku/gomoku_art.h"

#include "core/gomoku/gomoku_game.h"
#include "views/gomoku/gomoku_look.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/style/wood.h"

namespace zhanqi::gomoku {
namespace {

constexpr qreal kPitch = 44;
constexpr qreal kRadius = 20.5;
constexpr qreal kBorder = 44;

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

GomokuArt::GomokuArt(const Framing& framing)
    : framing_(framing), size_(game().info().completed(framing.options).number(kSize)) {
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

void GomokuArt::paintSurface(QPainter& painter) const {
    const Material material = materialOf(framing_);
    if (material == Material::Wood) {
        paintWood(painter, bounds_, theme().dark ? 0xa07c48 : 0xe6c080);
        return;
    }
    // Even in the dark theme a board is light enough for black stones to show.
    const QColor paper(theme().dark ? 0xb3aa98 : 0xfaf6ea);
    const QColor colour = material == Material::Paper ? paper : QColor(theme().dark ? 0x6c907f : 0xa9cbb7);
    QRadialGradient light(bounds_.center(), bounds_.width() * 0.75);
    light.setStops({{0.2, colour}, {1, colour.darker(material == Material::Paper ? 104 : 118)}});
    painter.setPen(QPen(colour.darker(160), 2));
    painter.setBrush(light);
    painter.drawRoundedRect(bounds_.adjusted(1, 1, -1, -1), 8, 8);
}

void GomokuArt::paintBoard(QPainter& painter) const {
    paintSurface(painter);
    const QColor ink(materialOf(framing_) == Material::Jade ? 0x1c3a2e : 0x3a2a14);
    const int last = size_ - 1;
    for (int line = 0; line < size_; ++line) {
        painter.setPen(QPen(ink, line == 0 || line == last ? 2.2 : 1));
        painter.drawLine(centre(pointAt(line, 0)), centre(pointAt(line, last)));
        painter.drawLine(centre(pointAt(0, line)), centre(pointAt(last, line)));
        const QRectF box(-12, -9, 24, 18);
        paintText(painter, box.translated(centre(pointAt(line, 0)) + QPointF(0, 31)), QChar('a' + line), 14, ink);
        paintText(painter, box.translated(centre(pointAt(0, line)) - QPointF(32, 0)), QString::number(line + 1), 14,
                  ink);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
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
    const Material material = materialOf(framing_);
    if (material == Material::Paper) {
        painter.setPen(QPen(QColor(0x16161a), 1.6));
        painter.setBrush(QColor(seat == Black ? 0x16161a : 0xffffff));
        painter.drawEllipse(QPointF(), kRadius - 0.5, kRadius - 0.5);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 60));
    painter.drawEllipse(QPointF(1.6, 2.4), kRadius, kRadius);
    QRadialGradient shine(QPointF(-7, -8), kRadius * 1.5);
    if (material == Material::Jade) {
        shine.setStops(seat == Black ? QGradientStops{{0, 0x5f9484}, {0.3, 0x12332b}, {1, 0x041410}}
                                     : QGradientStops{{0, 0xffffff}, {0.5, 0xf8f3dc}, {1, 0xc9c193}});
    } else {
        shine.setStops(seat == Black ? QGradientStops{{0, 0x70737a}, {0.4, 0x24252a}, {1, 0x08080a}}
                                     : QGradientStops{{0, 0xffffff}, {0.55, 0xefede6}, {1, 0xb5b1a6}});
    }
    painter.setPen(QPen(QColor(0, 0, 0, 80), 0.7));
    painter.setBrush(shine);
    painter.drawEllipse(QPointF(), kRadius, kRadius);
}

} // namespace zhanqi::gomoku
