#pragma once

#include "core/game/analysis.h"
#include "core/gomoku/search/search.h"

/// What a manager is told of a search, as MESSAGE lines with no line end after the last.
namespace zhanqi::pbrain {

/// As the protocol has it: x,y from the top left.
std::string pointText(Point point, int size);

/// One line, for any manager.
std::string summaryOf(const gomoku::SearchResult& result, int size, long long milliseconds);

/// For Yixin-Board: a line for each move, and REALTIME lines that mark them on its board. If the analysis has all the
/// moves that hold, every other that is not `blocked` is marked as lost.
std::string realtimeReport(const Analysis& analysis, const gomoku::ThreatBoard& board, bool hasAllThatHold,
                           const std::vector<Point>& blocked, long long milliseconds);

} // namespace zhanqi::pbrain
