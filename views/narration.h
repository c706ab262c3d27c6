#pragma once

#include "core/formats/records.h"
#include "views/game_look.h"

/// Events put into words. A piece is named only if the snapshot that is passed in shows it.
namespace zhanqi {

/// Whole sentences, for the message box.
QString narrate(const GameLook& look, const Ply& ply, const Snapshot& seen);
/// A few words, for the move list.
QString summarise(const GameLook& look, const Ply& ply, const Snapshot& seen);

/// Such as "South and North won".
QString resultText(const GameLook& look, const std::optional<Outcome>& outcome);
/// Why the game ended. Requires a history that ends it.
QString endingText(const GameLook& look, std::span<const Ply> history);

/// The player's name, else "You" or the computer's level; empty if nothing is known.
QString participantName(const Participant& player);
QStringList participantNames(const std::vector<Participant>& players);
QString levelName(int level);

} // namespace zhanqi
