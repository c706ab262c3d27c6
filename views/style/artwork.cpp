#include "views/style/artwork.h"

#include <QFile>
#include <QGuiApplication>
#include <QSvgRenderer>

namespace zhanqi {

void paintArtwork(QPainter& painter, const QString& name, const QRectF& rect, const QColor& colour) {
    static QHash<QString, QSvgRenderer*> renderers;
    QSvgRenderer*& renderer = renderers[name + colour.name()];
    if (renderer == nullptr) {
        QFile file(":/art/" + name + ".svg");
        file.open(QIODevice::ReadOnly);
        renderer = new QSvgRenderer(file.readAll().replace("#000000", colour.name().toLatin1()), qApp);
    }
    renderer->render(&painter, rect);
}

QIcon artworkIcon(const QString& name, const QColor& colour) {
    const QRect rect(0, 0, 32, 32);
    return drawPixmap(rect.size(), [&](QPainter& painter) { paintArtwork(painter, name, rect, colour); });
}

void paintText(QPainter& painter, const QRectF& rect, const QString& text, int height, const QColor& colour,
               Qt::Alignment alignment, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(height);
    while (QFontMetricsF(font).horizontalAdvance(text) > rect.width() && font.pixelSize() > height * 4 / 5) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width() + 1));
}

QPixmap drawPixmap(QSize size, const std::function<void(QPainter&)>& paint) {
    const qreal ratio = qApp->devicePixelRatio();
    QPixmap pixmap(size * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    return pixmap;
}

} // namespace zhanqi
