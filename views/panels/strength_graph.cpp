#include "views/panels/strength_graph.h"

#include "views/board/signs.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

#include <QMouseEvent>

namespace zhanqi {

StrengthGraph::StrengthGraph() {
    setFixedHeight(64);
    setCursor(Qt::PointingHandCursor);
}

void StrengthGraph::setCurves(std::vector<std::vector<double>> strengths, std::vector<Side> sides) {
    strengths_ = std::move(strengths);
    sides_ = std::move(sides);
    update();
}

void StrengthGraph::setCurrent(int ply) {
    current_ = ply;
    update();
}

void StrengthGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    paintText(painter, {plot().left() + 2, plot().bottom() - 12, plot().width(), 14}, Tr::tr("Strength of each side"),
              11, theme().faintInk, Qt::AlignLeft);
    const auto x = [&](int ply) { return plot().left() + plot().width() * ply / lastPly(); };
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        QPolygonF curve;
        for (int ply = 0; ply < std::ssize(strengths_); ++ply) {
            // Strength changes only in battles, so most moves add no corner to the curve.
            const double strength = strengths_[ply][side];
            if (ply == 0 || ply + 1 == std::ssize(strengths_) || strength != strengths_[ply - 1][side] ||
                strength != strengths_[ply + 1][side]) {
                curve += QPointF(x(ply), plot().bottom() - plot().height() * std::min(strength, 1.0));
            }
        }
        // Black and white would not show on both themes.
        const QColor standIn = side == 0 ? theme().ink : theme().accent;
        const QColor colour = sides_[side].colour.hsvSaturation() < 60 ? standIn : sides_[side].colour;
        painter.setPen(QPen(colour, 1.8, side == 0 ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(curve);
        const QPointF key(plot().left() + 140 + 44.0 * static_cast<double>(side), plot().bottom() - 5);
        painter.drawLine(key + QPointF(9, 0), key + QPointF(29, 0));
        paintEmblem(painter, QRectF(-6, -6, 12, 12).translated(key), sides_[side].emblem, sides_[side].colour);
    }
    painter.setPen(QPen(theme().ink, 1));
    painter.drawLine(QLineF(x(current_), 2, x(current_), height() - 2));
}

void StrengthGraph::mousePressEvent(QMouseEvent* event) {
    const int ply = qRound((event->position().x() - plot().left()) / plot().width() * lastPly());
    emit plyChosen(std::clamp(ply, 0, lastPly()));
}

} // namespace zhanqi
