#include "views/panels/strength_graph.h"

#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

#include <QMouseEvent>

namespace zhanqi {

StrengthGraph::StrengthGraph() {
    setFixedHeight(64);
    setCursor(Qt::PointingHandCursor);
}

void StrengthGraph::setCurves(std::vector<std::vector<double>> strengths, std::vector<QColor> sideColours) {
    strengths_ = std::move(strengths);
    sideColours_ = std::move(sideColours);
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
    for (std::size_t side = 0; side < sideColours_.size(); ++side) {
        QPolygonF curve;
        for (int ply = 0; ply < std::ssize(strengths_); ++ply) {
            // Strength changes only in battles, so most moves add no corner to the curve.
            const double strength = strengths_[ply][side];
            if (ply == 0 || ply + 1 == std::ssize(strengths_) || strength != strengths_[ply - 1][side] ||
                strength != strengths_[ply + 1][side]) {
                curve += QPointF(x(ply), plot().bottom() - plot().height() * std::min(strength, 1.0));
            }
        }
        const QColor colour = sideColours_[side].hsvSaturation() < 60 ? theme().ink : sideColours_[side];
        painter.setPen(QPen(colour, 1.8, side == 0 ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(curve);
    }
    painter.setPen(QPen(theme().ink, 1));
    painter.drawLine(QLineF(x(current_), 2, x(current_), height() - 2));
}

void StrengthGraph::mousePressEvent(QMouseEvent* event) {
    const int ply = qRound((event->position().x() - plot().left()) / plot().width() * lastPly());
    emit plyChosen(std::clamp(ply, 0, lastPly()));
}

} // namespace zhanqi
