#pragma once

#include "core/sanguo/outlook.h"

#include <QStringList>

#include <functional>

/// What the board says of whatever is pointed at, a line for each thing.
namespace zhanqi::sanguo {

/// Starts each line that warns.
inline constexpr QLatin1StringView kWarningSign("! ");

/// The ranks that pass the test, in that wording. Empty if none does.
QString rankList(const QString& wording, const std::function<bool(Rank)>& test);
/// How a piece of that rank moves, what it beats and what beats it.
QStringList pieceGuide(Rank rank, Mode mode);
/// The first few threats, to the viewpoint or by it.
QStringList threatLines(const Snapshot& seen, const std::vector<Threat>& threats);
/// What the move would gain and risk.
QStringList outlookLines(const Snapshot& seen, const State& state, Step step, const Outlook& outlook);

} // namespace zhanqi::sanguo
