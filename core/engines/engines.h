#pragma once

#include "core/game/game.h"

#include <QString>

namespace zhanqi {

/// Whether we speak a protocol by which other programs play that game.
bool hasEngines(const Game& game);
/// Throws Refusal unless the path is that of an engine.
std::shared_ptr<const Player> makeEngine(const QString& program);

} // namespace zhanqi
