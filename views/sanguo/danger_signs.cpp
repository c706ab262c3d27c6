#include "views/sanguo/danger_signs.h"

#include "views/board/signs.h"
#include "views/sanguo/guide_text.h"
#include "views/style/theme.h"

#include <QGuiApplication>

namespace zhanqi::sanguo {
namespace {

/// No kingdom has this colour, as Shu has red.
constexpr QColor kWarningYellow(0xff, 0xd2, 0x1f);
constexpr QColor kWarningInk(0x2a, 0x14, 0x00);

} // namespace

void paintWarning(QPainter& painter, QPointF centre, qreal size) {
    const QPolygonF triangle({{0, -1.05 * size}, {size, 0.7 * size}, {-size, 0.7 * size}});
    painter.setPen(roundPen(kWarningInk, 1.1));
    painter.setBrush(kWarningYellow);
    painter.drawPolygon(triangle.translated(centre));
    painter.setPen(roundPen(kWarningInk, 0.22 * size));
    painter.drawLine(centre + QPointF(0, -0.42 * size), centre + QPointF(0, 0.05 * size));
    painter.drawPoint(centre + QPointF(0, 0.41 * size));
}

void paintLineOfFire(QPainter& painter, const BoardArt& art, Point attacker, Point victim) {
    const qreal radius = art.pieceOutline().boundingRect().width() / 2;
    QLineF line(art.centre(attacker), art.centre(victim));
    const QPointF unit = (line.p2() - line.p1()) / line.length();
    line = {line.p1() + unit * radius * 0.8, line.p2() - unit * radius * 0.75};
    painter.setPen(QPen(withAlpha(theme().danger, 210), 1.8, Qt::DashLine));
    painter.drawLine(line);
    paintArrowhead(painter, line.p2(), line.angle(), 9, theme().danger);
    painter.strokePath(outlineAt(art, attacker, 1.14), QPen(theme().danger, 1.6, Qt::DashLine));
    paintWarning(painter, art.centre(victim) + QPointF(-0.75, -0.7) * radius, 7.5);
}

void paintNote(QPainter& painter, const BoardArt& art, Point point, const QStringList& lines) {
    const auto warns = [](const QString& line) { return line.startsWith(kWarningSign); };
    constexpr qreal kLineHeight = 18;
    constexpr qreal kGap = 26;
    QFont font = QGuiApplication::font();
    font.setPixelSize(13);
    painter.setFont(font);
    QRectF box(0, 0, 0, kLineHeight * static_cast<qreal>(lines.size()) + 8);
    for (const QString& line : lines) {
        box.setWidth(std::max(box.width(), QFontMetricsF(font).horizontalAdvance(line) + 16));
    }
    const QPointF anchor = art.centre(point);
    const QRectF room = art.bounds().adjusted(4, 4, -4, -4);
    const bool fitsAbove = anchor.y() - kGap - box.height() >= room.top();
    box.moveTo(std::max(room.left(), std::min(anchor.x() - box.width() / 2, room.right() - box.width())),
               fitsAbove ? anchor.y() - kGap - box.height() : anchor.y() + kGap);
    painter.setPen(QPen(std::ranges::any_of(lines, warns) ? theme().danger : theme().border, 1.2));
    painter.setBrush(withAlpha(theme().field, 240));
    painter.drawRoundedRect(box, 6, 6);
    QRectF row(box.left() + 8, box.top() + 4, box.width(), kLineHeight);
    for (const QString& line : lines) {
        painter.setPen(warns(line) ? theme().danger : theme().ink);
        painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, line);
        row.translate(0, kLineHeight);
    }
}

} // namespace zhanqi::sanguo
