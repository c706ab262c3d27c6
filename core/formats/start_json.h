#pragma once

#include "core/formats/json_fields.h"

/// The keys of our files that a game defines: its options and its set-up. Taking throws Refusal.
namespace zhanqi {

/// In an earlier version its name is an unknown key like any other.
bool isKnownIn(int version, const Option& option);
/// Whether the result is legal is left to the referee.
Start takeStart(const Game& game, JsonFields& fields, int version);
void writeStart(const Game& game, const Start& start, QJsonObject& object);

Formation takeFormation(const Game& game, JsonFields& fields);
void writeFormation(const Game& game, const Formation& formation, QJsonObject& object);

} // namespace zhanqi
