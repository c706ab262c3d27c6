#include "views/board/board_picture.h"

#include "core/formats/files.h"

#include <QBuffer>
#include <QGraphicsItem>
#include <QSvgGenerator>

namespace zhanqi {
namespace {

void render(QGraphicsScene& scene, QPaintDevice& device) {
    // A cached item would be drawn as its pixmap, which is no good in an SVG.
    const auto setCaching = [&](QGraphicsItem::CacheMode mode) {
        for (QGraphicsItem* item : scene.items()) {
            item->setCacheMode(mode);
        }
    };
    setCaching(QGraphicsItem::NoCache);
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    scene.render(&painter, {}, {}, Qt::IgnoreAspectRatio);
    setCaching(QGraphicsItem::DeviceCoordinateCache);
}

} // namespace

void savePicture(QGraphicsScene& scene, const QString& path) {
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
    writeBytes(path, buffer.data());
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
