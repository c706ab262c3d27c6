#pragma once

#include "app/main_window.h"

namespace zhanqi {

/// Fills the window's menu bar, which also has a menu for the page on show. Returns the actions that are the home
/// page's buttons too.
QList<QAction*> fillMenuBar(MainWindow& window);

} // namespace zhanqi
