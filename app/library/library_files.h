#pragma once

#include "core/library/match_import.h"

#include <QWidget>

/// Games into the library and out of it, with the questions, the progress and the report that the window adds.
namespace zhanqi {

/// Nothing if the user backs out, or has been told why it failed.
std::optional<ImportReport> importInteractively(QWidget* parent, const Library& library, const QStringList& sources);
void tellOfImport(QWidget* parent, const ImportReport& report);
/// `game` is that of them all, or null.
void exportInteractively(QWidget* parent, const Library& library, const QStringList& paths, const Game* game);

} // namespace zhanqi
