#pragma once

namespace zhanqi::sanguo {

/// Why a move is good, for a hint to say.
enum class Motive {
    Improves,
    TakesState,
    AnswersCheck,
    WinsTrade,
    Surrounds,
    GivesCheck,
    Escapes,
    HeadsHome,
    GainsTerritory
};

/// A Clue: the piece stood next to a State, and check was called, or was not.
enum class CheckClue { GaveCheck, GaveNoCheck };

} // namespace zhanqi::sanguo
