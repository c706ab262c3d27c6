#pragma once

#include "core/library/library.h"

namespace zhanqi {

/// Two libraries may know one game by different paths. This gives each such game one path in both, before they are
/// joined: that of its own file if either has it among the person's own, and otherwise ours. It rewrites the
/// collections concerned, and returns the new paths of the backup's games by their old ones. Throws Refusal.
QMap<QString, QString> unifySharedGames(const QDir& unpackedBackup, const Library& ours);

} // namespace zhanqi
