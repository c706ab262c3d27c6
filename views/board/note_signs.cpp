#include "views/board/note_signs.h"

#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {
namespace {

const QColor kLastMove(0xe8431f);
const QColor kNote(0x1d4f91);

} // namespace

QPainterPath outlineOf(Markup::Shape shape) {
    QPainterPath path;
    switch (shape) {
    case Markup::Shape::Triangle:
        path.addPolygon(QPolygonF({{0, -11}, {10, 7}, {-10, 7}}));
        path.closeSubpath();
        break;
    case Markup::Shape::Square: path.addRect(-8, -8, 16, 16); break;
    case Markup::Shape::Circle: path.addEllipse({0, 0}, 9.5, 9.5); break;
    case Markup::Shape::Cross:
        path.addPolygon(QPolygonF({QPointF(-8, -8), QPointF(8, 8)}));
        path.addPolygon(QPolygonF({QPointF(-8, 8), QPointF(8, -8)}));
        break;
    }
    return path;
}

QString shownText(const Label& label) {
    return QString::fromStdString(label.text.substr(0, 60)).simplified();
}

void paintNotes(QPainter& painter, const BoardArt& art, const std::vector<Label>& labels,
                const std::vector<Point>& continuations) {
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(kNote);
    for (const Point point : continuations) {
        painter.drawEllipse(art.centre(point), 6.5, 6.5);
    }
    for (const Label& label : labels) {
        const QRectF box = QRectF(-19, -12, 38, 24).translated(art.centre(label.point));
        const QString text = shownText(label);
        painter.setPen(QPen(kNote, std::ranges::count(continuations, label.point) > 0 ? 2 : 0.5));
        painter.setBrush(QColor(0xfffbe8));
        painter.drawRoundedRect(text.size() == 1 ? box.adjusted(7, 0, -7, 0) : box, 12, 12);
        paintText(painter, box, text, 16, kNote, Qt::AlignCenter, QFont::Bold);
    }
}

void paintMarkup(QPainter& painter, const BoardArt& art, const std::vector<Markup>& markup) {
    for (const Markup& mark : markup) {
        const QPainterPath outline = outlineOf(mark.shape).translated(art.centre(mark.point));
        painter.strokePath(outline, QPen(Qt::white, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(outline, QPen(kNote, 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void paintLastPlaced(QPainter& painter, const BoardArt& art, Point point) {
    const qreal radius = art.pieceOutline().boundingRect().width() / 2 - 3.5;
    painter.setPen(QPen(kLastMove, 2.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(art.centre(point), radius, radius);
}

} // namespace zhanqi
