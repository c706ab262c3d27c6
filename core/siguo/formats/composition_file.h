#pragma once

#include "core/game/start.h"

#include <QString>

namespace zhanqi::siguo {

/// As a match with no moves. Throws Refusal.
void writeComposition(const QString& path, const Start& composition);

} // namespace zhanqi::siguo
