#pragma once

#include "core/rating/ladder.h"

#include <QString>

/// The files of resources/ladders. They hold the results of matches, from which the ratings follow.
namespace zhanqi {

Ladder parseLadder(const Game& game, const QByteArray& bytes);
/// The file from which the ladder was read, with the results that it has now.
QByteArray withResults(const QByteArray& file, const Ladder& ladder);

/// Null for a game that has none, and so no rating and no characters.
const Ladder* ladderOf(const Game& game);
std::span<const Character> charactersOf(const Game& game);
/// Null if the game has none with that id.
const Character* findCharacter(const Game& game, const QString& id);

} // namespace zhanqi
