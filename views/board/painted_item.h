#pragma once

#include <QGraphicsItem>
#include <QPainter>

#include <functional>

namespace zhanqi {

/// The order in which things lie on the board, lowest first.
enum class Layer { Board, Trails, Pieces, Signs, Moving, Clash, Banner };

/// An item that is whatever a function paints. The result is cached until it is told to paint something else.
class PaintedItem : public QGraphicsItem {
public:
    using Painting = std::function<void(QPainter&)>;

    explicit PaintedItem(Layer layer) {
        setLayer(layer);
        setCacheMode(DeviceCoordinateCache);
        setAcceptedMouseButtons({});
    }

    void setLayer(Layer layer) { setZValue(static_cast<int>(layer)); }

    void setPainting(const QRectF& bounds, Painting painting) {
        prepareGeometryChange();
        bounds_ = bounds;
        painting_ = std::move(painting);
        update();
    }

    void erase() { setPainting({}, {}); }

    QRectF boundingRect() const override { return bounds_; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        if (!bounds_.isEmpty()) {
            painting_(*painter);
        }
    }

private:
    QRectF bounds_;
    Painting painting_;
};

} // namespace zhanqi
