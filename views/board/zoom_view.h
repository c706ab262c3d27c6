#pragma once

#include <QGraphicsView>

namespace zhanqi {

/// Fits its scene to the window. The wheel and the keys +, - and 0 zoom, and a zoomed scene can be dragged about.
class ZoomView : public QGraphicsView {
public:
    explicit ZoomView(QWidget* parent);

    /// 1 shows the whole scene.
    qreal zoom() const { return zoom_; }

protected:
    void resetZoom();
    /// The mouse pans from here until its button is let go.
    void beginPan(QPoint position) { panFrom_ = position; }

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Keeps what is under `anchor` where it is.
    void zoomTo(qreal zoom, QPoint anchor);
    void panBy(QPoint offset);

    qreal zoom_ = 1;
    std::optional<QPoint> panFrom_;
};

} // namespace zhanqi
