#pragma once

#include "views/game/game_look.h"

#include <QGraphicsScene>

namespace zhanqi {

/// A picture that can go to any paint device. It owns what it paints.
struct Drawing {
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

/// It keeps the reference.
Drawing drawingOf(QGraphicsScene& scene);
/// With so many pixels to a unit.
QImage imageOf(const Drawing& drawing, int scale);
/// The content for a file: an SVG if the path ends in ".svg", else a PNG.
QByteArray pictureBytes(const Drawing& drawing, const QString& path, int scale);
inline QByteArray pictureBytes(QGraphicsScene& scene, const QString& path) {
    return pictureBytes(drawingOf(scene), path, 2);
}

/// `part` of the scene into `target`. An empty rectangle stands for the whole.
void paintScene(QGraphicsScene& scene, QPainter& painter, const QRectF& target, const QRectF& part);
/// The board and its pieces alone, as large as fits in `rect`.
void paintPosition(QPainter& painter, const QRectF& rect, const BoardArt& art, const Snapshot& snapshot);

} // namespace zhanqi
