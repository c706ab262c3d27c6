#pragma once

#include "app/storage/workspace.h"
#include "dialogs/page.h"

namespace zhanqi {

/// Keeps a copy of a page's unsaved edits on disk for as long as there are any, so that a kill loses none.
/// It lives as long as the page. `name` tells its file from other pages'.
void keepDraftsOf(Page& page, const Workspace& workspace, const QString& name);

/// Puts the edits that an earlier run left unsaved into the libraries, and returns a sentence on each.
QStringList recoverDrafts(Workspace& workspace);

} // namespace zhanqi
