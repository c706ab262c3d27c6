#pragma once

#include "core/formats/records.h"
#include "dialogs/new_game_dialog.h"

/// Records for the person to play. Each has a fresh seed.
namespace zhanqi {

/// From `position`, or else with new formations and a first mover drawn by lot, or on an empty board.
MatchRecord newMatch(const Game& game, const GameChoices& choices, const std::optional<Start>& position = {});
/// A new match with the same rules and players. A person who plays alone keeps their formation.
MatchRecord rematch(const MatchRecord& previous);
/// The line up to `node`, with the person in `seat` and the computer in the others.
MatchRecord takenOver(const MatchRecord& original, MoveTree::Node node, Seat seat, int level);

} // namespace zhanqi
