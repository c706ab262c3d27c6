#pragma once

#include "core/game/reason.h"

#include <QDir>

#include <functional>
#include <optional>

/// Where the library's index is kept, and what is done when it cannot be used. It holds nothing that the files do not.
/// It lies in this computer's cache, since a data folder may roam or be on a network, where SQLite's log does not work.
/// If it cannot be written there, or is damaged again and again, it is kept in memory for the rest of the run.
namespace zhanqi {

class Database;

enum class IndexUse { Reading, Writing };

QString indexPathOf(const QDir& dataFolder);

/// Runs `work` on the index of that data folder, which is made if need be. One that fails is replaced by an empty one.
/// Work that writes is then run again, so it must begin by bringing the index up to date. Work that reads ends in a
/// Refusal for which callsForUpdate holds.
void withIndex(const QDir& dataFolder, IndexUse use, const std::function<void(Database&)>& work);
/// Whether the question can be asked again once the library has been updated.
bool callsForUpdate(const Reason& reason);
/// Whether the fault is the index's, and not that of a file which was being read.
bool isIndexFault(const Reason& reason);
/// Why the index is in memory, if it is.
std::optional<Reason> indexNotice(const QDir& dataFolder);

} // namespace zhanqi
