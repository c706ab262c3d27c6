#pragma once

#include "core/game/reason.h"

#include <QDateTime>

#include <filesystem>
#include <functional>

/// Files that are found by searching a folder, whatever their names and however deep they lie.
namespace zhanqi {

#ifdef Q_OS_WIN
/// Only Qt gets past 260 characters there, and sees where a link leads.
using FoundPath = QString;
#else
/// Qt leaves out, without a word, any name that is not valid UTF-8. That is what a Chinese name is once it has come out
/// of a zip made on Windows.
using FoundPath = std::filesystem::path;
#endif

FoundPath foundPath(const QString& path);
/// To show, and to tell the kind of file by. It may not open.
QString shownPath(const FoundPath& path);
/// The same for all paths that lead to one folder. Empty if that cannot be told.
FoundPath realPath(const FoundPath& folder);

using EntryVisitor = std::function<void(const FoundPath& entry, bool isFolder)>;
/// Follows links. Throws Refusal if the folder cannot be read to its end.
void listFolder(const FoundPath& folder, const EntryVisitor& visit);
/// In whole seconds since 1970, and 0 if it is not known.
qint64 changeTime(const FoundPath& file);
/// Throws Refusal.
QByteArray readFoundFile(const FoundPath& file);

} // namespace zhanqi
