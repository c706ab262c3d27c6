#pragma once

#include "core/sanguo/threats.h"

#include <QStringList>

/// What the board says of whatever is pointed at, a line for each thing.
namespace zhanqi::sanguo {

/// Starts each line that warns.
inline constexpr QLatin1StringView kWarningSign("! ");

/// How a piece of that rank moves, what it beats and what beats it.
QStringList pieceGuide(Rank rank, Mode mode);
/// The first few threats.
QStringList threatLines(const Snapshot& seen, const std::vector<Threat>& threats);
/// What the move would gain and risk.
QStringList outlookLines(const Snapshot& seen, const State& state, Step step, const Outlook& outlook);

} // namespace zhanqi::sanguo
