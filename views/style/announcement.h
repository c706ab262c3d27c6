#pragma once

#include <QWidget>

namespace zhanqi {

/// Has a screen reader say the text at once, if one is listening and the widget is on show.
void announce(const QWidget& from, const QString& text);
/// What was announced in the widget's window can no longer be read.
void withdrawAnnouncements(const QWidget& from);

} // namespace zhanqi
