#pragma once

#include "core/formats/records.h"
#include "views/game_look.h"

/// Events put into words. A piece is named only if the snapshot that is passed in shows it.
namespace zhanqi {

/// Such as "South's Marshal".
QString ownedName(const GameLook& look, const SeenPiece& piece);
/// A word or two if the seat must save its State; otherwise empty.
QString alarmText(const GameLook& look, const Snapshot& snapshot, Seat seat);
/// Whole sentences, for the message box. `seen` is the position after the ply, or a later one.
QString narrate(const GameLook& look, const Ply& ply, const Snapshot& seen);
/// A few words, for the move list.
QString summarise(const GameLook& look, const Ply& ply, const Snapshot& seen);

/// A move as a hint or a button names it.
QString moveName(const GameLook& look, const Move& move);

/// Such as "South and North won".
QString resultText(const GameLook& look, const std::optional<Outcome>& outcome);
/// Why the game ended with this ply, in this position.
QString endingText(const GameLook& look, const Ply& ply, const Snapshot& end);
bool isLossOnTime(const MatchRecord& record, const Ply& ply, const Snapshot& after);
QString lossOnTimeText(const GameLook& look, const Ply& ply);
/// As endingText above, but it knows a loss on time from any other leaving.
QString endingText(const MatchRecord& record, const Ply& ply, const Snapshot& end);
/// Minutes and seconds: the time left under a limit, and otherwise the time used.
QString clockText(const MatchRecord& record, Seat player);

/// The player's name, else "You" or the computer's level; empty if nothing is known.
QString participantName(const Participant& player);
QStringList participantNames(const std::vector<Participant>& players);
/// A player in a Swap2 opening, who has no colour yet.
QString openerName(Seat player);
QString levelName(int level);

} // namespace zhanqi
