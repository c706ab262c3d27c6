#pragma once

#include "core/record/records.h"

#include <QDir>

/// A whole data folder in one file, to keep or to take to another computer. Both return what the user should hear of
/// single files, and throw Refusal or Cancelled.
namespace zhanqi {

std::vector<FileProblem> backUp(const QDir& dataFolder, const QString& target, const Progress& progress = {});
/// Adds what the folder lacks and overwrites nothing, so that doing it again changes nothing. Nothing is added unless
/// all of the backup is sound.
std::vector<FileProblem> restore(const QString& backup, const QDir& dataFolder, const Progress& progress = {});

} // namespace zhanqi
