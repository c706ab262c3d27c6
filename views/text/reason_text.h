#pragma once

#include "core/game/reason.h"

#include <QString>

namespace zhanqi {

/// The reason and its causes as plain text in the current language.
QString reasonText(const Reason& reason);

/// "path: reason".
QString fileProblemText(const QString& path, const Reason& reason);

} // namespace zhanqi
