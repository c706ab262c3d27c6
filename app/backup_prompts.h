#pragma once

#include "core/session/workspace.h"

#include <QWidget>

/// Backing up and restoring, with the questions, the progress and the report that the window adds.
namespace zhanqi {

void backUpInteractively(QWidget* parent, Workspace& workspace);
/// Without a path it asks for one. Returns whether it was done, and so what has been read of the folder is out of date.
bool restoreInteractively(QWidget* parent, Workspace& workspace, QString backup);

} // namespace zhanqi
