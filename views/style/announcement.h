#pragma once

#include <QWidget>

namespace zhanqi {

/// Has a screen reader say the text at once, if one is listening and the widget is on show.
void announce(const QWidget& from, const QString& text);

} // namespace zhanqi
