#pragma once

#include <QString>

namespace zhanqi {

/// Gives an `.ini` of the data folder the entries of the backup's that it lacks. Scores also gain the games that only
/// the backup has counted. Throws Refusal.
void mergeIni(const QString& backups, const QString& ours);

} // namespace zhanqi
