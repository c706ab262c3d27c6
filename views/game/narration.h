#pragma once

#include "views/game/game_look.h"
#include "views/text/tr.h"

/// Events put into words. A piece is named only if the snapshot that is passed in shows it.
namespace zhanqi {

/// Its kind, or "hidden piece".
QString bareName(const GameLook& look, const SeenPiece& piece);
/// Such as "South's Marshal".
QString ownedName(const GameLook& look, const Snapshot& seen, PieceId piece);

/// Whole sentences, for the message box. `seen` is the position after the ply; for a battle, any later one will do.
QString narrate(const GameLook& look, const Ply& ply, const Snapshot& seen);
/// The sentence on the ply's battle alone.
QString narrateBattle(const GameLook& look, const Ply& ply, const Snapshot& seen);
/// A few words, for the move list.
QString summarise(const GameLook& look, const Ply& ply, const Snapshot& seen);
/// For a screen reader: as the move list has it, with who moved and between which points.
QString spokenMove(const GameLook& look, const Ply& ply, const Snapshot& seen);
/// Whether one of the viewpoint's own pieces fought.
bool touchesViewer(const Ply& ply, const Snapshot& seen);
/// The one sound that tells `listener` the most about a ply. `after` is the position that follows it.
std::optional<Sound> soundOf(const GameLook& look, const Ply& ply, const Snapshot& after, Seat listener);
/// Such as "White to move". Requires a game that is not over.
QString turnText(const GameLook& look, const Snapshot& seen);
/// A move as a hint or a button names it.
QString moveName(const GameLook& look, const Move& move);

/// Each as moveName has it.
QString movesText(const GameLook& look, std::span<const Move> line);
/// Such as "South and North won".
QString resultText(const GameLook& look, const Result& result);
/// Such as "Your side lost", if the one human among the players, who are by seat, is the user. Otherwise as above.
QString resultText(const GameLook& look, const Result& result, const std::vector<Participant>& players);
/// The first of these, or that the game is unfinished.
QString resultText(const GameLook& look, const std::optional<Outcome>& outcome);
/// As above, and as the viewpoint would put it.
QString resultText(const GameLook& look, const Snapshot& seen);
/// Why the game ended with this ply, in this position.
QString endingText(const GameLook& look, const Ply& ply, const Snapshot& end);
QString lossOnTimeText(const GameLook& look, const Ply& ply);

} // namespace zhanqi
