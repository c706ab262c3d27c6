#pragma once

#include <QIcon>
#include <QPainter>

namespace zhanqi {

/// Whether a detail of that size would be a blur of a few pixels. Artwork and text that are so fine are left out, which
/// makes a thumbnail much quicker to paint.
bool isTooFine(const QPainter& painter, qreal size);

/// Draws resources/art/NAME.svg, with its black in `colour`.
void paintArtwork(QPainter& painter, const QString& name, const QRectF& rect, const QColor& colour);
QIcon artworkIcon(const QString& name, const QColor& colour);

/// One line of plain text, `height` units tall at most, made smaller and then cut short if it would not fit.
void paintText(QPainter& painter, const QRectF& rect, const QString& text, int height, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignCenter, QFont::Weight weight = QFont::Normal);

/// A smooth picture on a clear ground, with enough pixels for any screen. `paint` works in logical units.
QPixmap drawPixmap(QSize size, const std::function<void(QPainter&)>& paint);

} // namespace zhanqi
