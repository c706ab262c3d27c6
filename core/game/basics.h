#pragma once

#include <optional>
#include <string_view>

namespace zhanqi {

/// An index into GameInfo::seats.
using Seat = int;
inline constexpr Seat kNoSeat = -1;

/// A place on the board, numbered by its game.
using Point = int;
inline constexpr Point kNoPoint = -1;

/// An index into Snapshot::pieces. It follows from where the piece started, so it never betrays a rank.
using PieceId = int;
inline constexpr PieceId kNoPiece = -1;

/// The letter that stands for a piece in a formation.
using Kind = char;
inline constexpr Kind kHiddenKind = '\0';

/// What a player can note on a hidden piece in place of a kind: big, small, in doubt, and to be watched.
inline constexpr Kind kBigMark = '>';
inline constexpr Kind kSmallMark = '<';
inline constexpr std::string_view kLooseMarks = "><?!";

/// Whose eyes a position is seen through: a seat's, or the referee's.
using Viewpoint = std::optional<Seat>;
inline constexpr Viewpoint kReferee = std::nullopt;

} // namespace zhanqi
