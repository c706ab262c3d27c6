#pragma once

#include "core/session/replay_editor.h"
#include "views/panels/message_box.h"

namespace zhanqi {

/// Undo, redo, "Delete from here", "Correct this move", "Game details…", and then the commands that change a replay's
/// tree as a whole. The board carries their shortcuts. The references must outlive it.
QList<QAction*> makeEditActions(QWidget& board, MatchDocument& document, ReplayEditor& editor, MessageBox& message);

} // namespace zhanqi
