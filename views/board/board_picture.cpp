#include "views/board/board_picture.h"

#include <QBuffer>
#include <QGraphicsItem>
#include <QSvgGenerator>

namespace zhanqi {
namespace {

void render(QGraphicsScene& scene, QPaintDevice& device) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    paintScene(scene, painter, {}, {});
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

QByteArray pictureBytes(QGraphicsScene& scene, const QString& path) {
    const QSize size = scene.sceneRect().size().toSize();
    QBuffer buffer;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle("Zhanqi");
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        render(scene, svg);
    } else {
        QImage image(size * 2, QImage::Format_RGB32);
        render(scene, image);
        image.save(&buffer, "PNG");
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
