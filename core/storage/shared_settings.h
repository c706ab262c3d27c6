#pragma once

#include "core/formats/ini_file.h"

/// For files of results, to which several copies of the program write.
namespace zhanqi {

/// Writes our changes, and reads those of other copies. False if that fails; the changes are then written with the
/// next.
inline bool synchronise(const QSettings& settings) {
    checkIni(settings.fileName());
    // A QSettings never forgets its first error. A new one shares the changes that are pending, and starts clean.
    QSettings fresh(settings.fileName(), settings.format());
    fresh.sync();
    // This brings the spare copy up to date.
    checkIni(settings.fileName());
    return fresh.status() != QSettings::AccessError;
}

inline void synchroniseOrRefuse(const QSettings& settings) {
    if (!synchronise(settings)) {
        throw Refusal(Code::CannotWrite, {settings.fileName().toStdString()});
    }
}

} // namespace zhanqi
