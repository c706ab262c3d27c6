#pragma once

#include "core/record/records.h"

#include <QDir>
#include <QSettings>

#include <functional>
#include <optional>

/// The data folder's `.ini` files. Those of results and tags each have a spare copy, NAME.ini.bak, since nothing else
/// could show that one has been cut short between two lines.
namespace zhanqi {

/// Mends the file if it is damaged, and keeps what it was as "unreadable-NAME-TIME.ini". Returns what the user should
/// hear: Code::SettingsRepaired, or Code::SettingsDamaged if nothing can be written.
std::optional<Reason> checkIni(const QString& path);
/// The same for each of the folder's.
std::vector<FileProblem> checkIniFiles(const QDir& dataFolder);
/// Checks it, edits it and writes it. Throws Refusal.
void editIni(const QString& path, const std::function<void(QSettings&)>& edit);

/// The prefix with the time, for the name of a file that is put aside.
QString stampedName(const QString& prefix);

} // namespace zhanqi
