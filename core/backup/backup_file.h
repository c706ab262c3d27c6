#pragma once

#include "core/record/progress.h"

#include <QDir>

/// A `.zqb` file: files with their paths and times, compressed. Both throw Refusal or Cancelled.
namespace zhanqi {

/// Writes the target whole or not at all. The paths are from the folder.
void packFiles(const QDir& folder, const QStringList& paths, const QString& target, const Progress& progress);
/// Into an empty folder. Returns the paths, none of which leads out of it.
QStringList unpackFiles(const QString& source, const QDir& folder, const Progress& progress);
/// Whether a backup can hold a file of that path on every system.
bool isPortablePath(const QString& path);

} // namespace zhanqi
