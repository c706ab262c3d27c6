#pragma once

#include "core/session/workspace.h"
#include "core/storage/draft_file.h"

namespace zhanqi {

struct Recovery {
    /// A sentence on each draft.
    QStringList reports;
    /// The latest replay that went into the library.
    QString replayPath;
    /// A replay too large for the library, to be opened in the studio. Its draft is still on disk.
    std::optional<std::pair<EditedMatch, DraftFile>> unfiled;
};

/// Puts the edits that earlier runs left unsaved into the libraries. A draft stays until its content is there.
Recovery recoverDrafts(QWidget* parent, Workspace& workspace);

} // namespace zhanqi
