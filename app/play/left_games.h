#pragma once

#include "core/session/workspace.h"

namespace zhanqi {

/// Asks about each unfinished game that another window left behind. Returns the game of any that the user has made
/// the running one. Requires that none has been loaded yet.
const Game* chooseLeftGame(QWidget* parent, Workspace& workspace);

} // namespace zhanqi
