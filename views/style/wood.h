#pragma once

#include "views/style/theme.h"

#include <QPainter>

namespace zhanqi {

/// A board of that colour, with its grain running from top to bottom.
void paintWood(QPainter& painter, const QRectF& rect, const QColor& wood);

/// The theme in use, for drawing on a wooden board. What is light in it stays light, so that its inks still read.
Theme woodenTheme();

} // namespace zhanqi
