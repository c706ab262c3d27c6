#pragma once

#include "app/storage/workspace.h"

namespace zhanqi {

/// Asks about each unfinished game that another window left behind. True if the user has made one the running game.
/// Requires that none has been loaded yet.
bool chooseLeftGame(QWidget* parent, Workspace& workspace);

} // namespace zhanqi
