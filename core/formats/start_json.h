#pragma once

#include "core/formats/json_fields.h"

/// The keys of our files that say how a game starts. Taking throws Refusal.
namespace zhanqi {

/// Whether the result is legal is left to the referee.
Start takeStart(const Game& game, JsonFields& fields);
void writeStart(const Game& game, const Start& start, QJsonObject& object);

/// Only "size", "stones" and "first", as in the formation of a game of stones.
Start takePosition(const Game& game, JsonFields& fields);
void writePosition(const Game& game, const Start& start, QJsonObject& object);

} // namespace zhanqi
