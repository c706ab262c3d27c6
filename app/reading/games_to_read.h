#pragma once

#include "core/library/library.h"
#include "core/puzzle/reading.h"

/// Each gives a game that is drawn by lot, and may run on any thread.
namespace zhanqi {

/// Played afresh, by the level that plays most like people.
std::unique_ptr<Reading> computersGameToRead(const Game& game, const std::string& rules);
/// One that has ended, so that it has no secrets left. Null if none is found. Throws Refusal.
std::unique_ptr<Reading> libraryGameToRead(const Game& game, const Library& library, const Progress& progress);

} // namespace zhanqi
