#pragma once

#include "app/main_window.h"

namespace zhanqi {

class MainWindow;

/// The entries of the window's own menu: the commands that belong to no page.
QList<QAction*> makeMainMenu(MainWindow& window);

} // namespace zhanqi
