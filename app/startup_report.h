#pragma once

#include "app/navigator.h"

namespace zhanqi {

/// A paragraph for each.
QStringList problemTexts(Workspace& workspace);
/// Tells of anything wrong with the data folder, recovers unsaved work, and offers games that other windows left.
void reportOnWorkspace(Navigator& navigator);

} // namespace zhanqi
