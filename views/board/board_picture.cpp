#include "views/board/board_picture.h"

#include <QBuffer>
#include <QGraphicsItem>
#include <QSvgGenerator>

namespace zhanqi {
namespace {

void render(const Drawing& drawing, QPaintDevice& device, qreal scale) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    drawing.paint(painter);
}

} // namespace

void paintScene(QGraphicsScene& scene, QPainter& painter, const QRectF& target, const QRectF& part) {
    // A cached item would be drawn as its pixmap, which is no good in an SVG.
    QList<QGraphicsItem*> cached = scene.items();
    cached.removeIf([](const QGraphicsItem* item) { return item->cacheMode() == QGraphicsItem::NoCache; });
    const auto setCaching = [&](QGraphicsItem::CacheMode mode) {
        for (QGraphicsItem* item : cached) {
            item->setCacheMode(mode);
        }
    };
    setCaching(QGraphicsItem::NoCache);
    scene.render(&painter, target, part, Qt::IgnoreAspectRatio);
    setCaching(QGraphicsItem::DeviceCoordinateCache);
}

Drawing drawingOf(QGraphicsScene& scene) {
    const QSizeF size = scene.sceneRect().size();
    return {size, [&scene, size](QPainter& painter) { paintScene(scene, painter, {{}, size}, {}); }};
}

QImage imageOf(const Drawing& drawing, int scale) {
    QImage image(drawing.size.toSize() * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    render(drawing, image, scale);
    return image;
}

QByteArray pictureBytes(const Drawing& drawing, const QString& path, int scale) {
    const QSize size = drawing.size.toSize();
    QBuffer buffer;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle("Zhanqi");
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        render(drawing, svg, 1);
    } else {
        imageOf(drawing, scale).save(&buffer, "PNG");
    }
    return buffer.data();
}

void paintPosition(QPainter& painter, const QRectF& rect, const BoardArt& art, const Snapshot& snapshot) {
    const qreal scale = std::min(rect.width() / art.bounds().width(), rect.height() / art.bounds().height());
    painter.save();
    painter.translate(rect.center());
    painter.scale(scale, scale);
    painter.translate(-art.bounds().center());
    painter.setClipRect(art.bounds());
    art.paintBoard(painter);
    for (const SeenPiece& piece : snapshot.pieces) {
        if (piece.point != kNoPoint) {
            painter.save();
            painter.translate(art.centre(piece.point));
            art.paintPiece(painter, piece.seat, piece.kind);
            painter.restore();
        }
    }
    painter.restore();
}

} // namespace zhanqi
