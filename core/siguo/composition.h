#pragma once

#include "core/game/snapshot.h"
#include "core/game/start.h"
#include "core/siguo/siguo_code.h"
#include "core/siguo/siguo_detail.h"

#include <span>

/// A position of somebody's making, as a start. Each seat's set-up lists its pieces, as in "F:h1 9:g6".
namespace zhanqi::siguo {

bool isComposition(const Start& start);

/// Why a piece could not be on that point at any time in a game.
std::optional<SiguoCode> objectionToStanding(Seat seat, Rank rank, Point point);

/// Takes a word like "9:g6", in either case. Throws Refusal.
SeenPiece parsePlacement(Seat seat, std::string_view word);
std::vector<SeenPiece> piecesOf(const Start& composition);
/// It has four seats, unless two opposite ones have all the pieces. A seat of the four that has none is out.
void compose(std::span<const SeenPiece> pieces, Start& start);

/// Each piece has its point as its origin, and one that is not on the board has none. Which slot a piece has does not
/// depend on its rank. Throws Refusal if no game could reach the position.
Snapshot deployComposition(const Start& composition);
/// Why a person cannot play on from it in that seat.
std::optional<Reason> objectionToPlaying(const Start& composition, Seat seat);

} // namespace zhanqi::siguo
