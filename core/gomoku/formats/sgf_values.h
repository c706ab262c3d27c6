#pragma once

#include "core/record/records.h"

#include <array>

/// The meaning of SGF values, for the reader and the writer alike.
namespace zhanqi::gomoku::sgf {

inline constexpr auto kApplication = "Zhanqi:" ZHANQI_VERSION;
/// Our own root properties: a date that has a time, and the library's tags.
inline constexpr auto kInstant = "INSTANT";
inline constexpr auto kTags = "TAGS";
/// In the order of Markup::Shape.
inline constexpr std::array<std::string_view, 4> kShapeNames{"TR", "SQ", "CR", "MA"};

/// kNoPoint unless it is two letters that name a point of the board.
Point pointOf(std::string_view value, int size);
std::string lettersOf(Point point, int size);
/// A point, or every point between two corners. Empty if it is neither.
std::vector<Point> pointsOf(std::string_view value, int size);
bool isPass(std::string_view value, int size);

/// From RE: the winner, kNoSeat for a draw, or nothing if it gives no result.
std::optional<Seat> winnerIn(const QString& result);
/// The RE of the main line; empty if it has no result.
QString resultOf(const MatchRecord& record);
/// From DT, which has no time, and kInstant. Another program may have changed the first and left the second.
MatchDate dateIn(const QString& day, const QString& time);

} // namespace zhanqi::gomoku::sgf
