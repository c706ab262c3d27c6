#include "views/style/artwork.h"

#include <QGuiApplication>
#include <QResource>
#include <QSvgRenderer>

namespace zhanqi {
namespace {

/// Text from a file can hold characters that draw as nothing and that XML forbids, which would spoil an SVG.
QString printable(const QString& text) {
    QList<uint> characters = text.toUcs4();
    characters.removeIf([](char32_t character) {
        return QChar::category(character) == QChar::Other_Control || QChar::isNonCharacter(character);
    });
    return QString::fromUcs4(reinterpret_cast<const char32_t*>(characters.constData()), characters.size());
}

} // namespace

bool isTooFine(const QPainter& painter, qreal size) {
    constexpr qreal kFewestPixels = 3.5;
    return size * std::sqrt(std::abs(painter.combinedTransform().determinant())) < kFewestPixels;
}

void paintArtwork(QPainter& painter, const QString& name, const QRectF& rect, const QColor& colour) {
    if (isTooFine(painter, rect.height())) {
        return;
    }
    static QHash<QString, QSvgRenderer*> renderers;
    QSvgRenderer*& renderer = renderers[name + colour.name()];
    if (renderer == nullptr) {
        QByteArray drawing = QResource(":/art/" + name + ".svg").uncompressedData();
        renderer = new QSvgRenderer(drawing.replace("#000000", colour.name().toLatin1()), qApp);
    }
    renderer->render(&painter, rect);
}

QIcon artworkIcon(const QString& name, const QColor& colour) {
    const QRect rect(0, 0, 64, 64);
    return drawPixmap(rect.size(), [&](QPainter& painter) { paintArtwork(painter, name, rect, colour); });
}

void paintText(QPainter& painter, const QRectF& rect, const QString& text, int height, const QColor& colour,
               Qt::Alignment alignment, QFont::Weight weight) {
    if (isTooFine(painter, height)) {
        return;
    }
    const QString shown = printable(text);
    QFont font = QGuiApplication::font();
    // The Chinese typeface has no bold, and an outline made thicker all round would fill a character such as 曹.
    const bool isStruckTwice = weight > QFont::Normal && std::ranges::any_of(shown, [](QChar character) {
                                   return character.script() == QChar::Script_Han;
                               });
    font.setWeight(isStruckTwice ? QFont::Normal : weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(height);
    while (QFontMetricsF(font).horizontalAdvance(shown) > rect.width() && font.pixelSize() > height * 4 / 5) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    painter.setFont(font);
    painter.setPen(colour);
    const int flags = static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip;
    const QString fitted = QFontMetricsF(font).elidedText(shown, Qt::ElideRight, rect.width() + 1);
    const qreal shift = isStruckTwice ? height / 60.0 : 0;
    painter.drawText(rect.translated(-shift, 0), flags, fitted);
    if (isStruckTwice) {
        painter.drawText(rect.translated(shift, 0), flags, fitted);
    }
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
