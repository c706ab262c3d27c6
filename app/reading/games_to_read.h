#pragma once

#include "core/library/library.h"
#include "core/puzzle/reading.h"

/// Each draws by lot, and may run on any thread.
namespace zhanqi {

/// Played afresh, by the level that plays most like people.
std::unique_ptr<Reading> computersGameToRead(const Game& game, const std::string& rules);
/// One that has hidden pieces and has ended, if there is any. Throws Refusal.
std::optional<MatchRecord> libraryGameToRead(const Game& game, const Library& library, const Progress& progress);
std::unique_ptr<Reading> readingFromAnySeat(const MatchRecord& record);

} // namespace zhanqi
