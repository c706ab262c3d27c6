#include "views/board/zoom_view.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace zhanqi {
namespace {

constexpr qreal kMostZoom = 3;
constexpr qreal kZoomStep = 1.25;

} // namespace

ZoomView::ZoomView(QWidget* parent) : QGraphicsView(parent) {
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ZoomView::resetZoom() {
    zoomTo(1, {});
}

void ZoomView::zoomTo(qreal zoom, QPoint anchor) {
    const QSizeF room = viewport()->size().shrunkBy({2, 2, 2, 2});
    if (sceneRect().isEmpty() || room.isEmpty()) {
        return;
    }
    zoom_ = std::clamp(zoom, 1.0, kMostZoom);
    const QPointF anchored = mapToScene(anchor);
    const qreal scale = zoom_ * std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height());
    setTransform(QTransform::fromScale(scale, scale));
    panBy(anchor - mapFromScene(anchored));
}

void ZoomView::panBy(QPoint offset) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - offset.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - offset.y());
}

void ZoomView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    zoomTo(zoom_, viewport()->rect().center());
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    const qreal notches = 1.0 * event->angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep};
    zoomTo(zoom_ * std::pow(kZoomStep, notches), event->position().toPoint());
}

void ZoomView::keyPressEvent(QKeyEvent* event) {
    const QPoint middle = viewport()->rect().center();
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomTo(zoom_ * kZoomStep, middle); break;
    case Qt::Key_Minus: zoomTo(zoom_ / kZoomStep, middle); break;
    case Qt::Key_0: resetZoom(); break;
    default: event->ignore();
    }
}

void ZoomView::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_ && event->buttons() != Qt::NoButton) {
        panBy(event->pos() - std::exchange(*panFrom_, event->pos()));
    }
}

void ZoomView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    panFrom_.reset();
}

} // namespace zhanqi
