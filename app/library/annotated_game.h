#pragma once

#include "core/record/records.h"

namespace zhanqi {

/// A game of the computer's, with notes, that comes with the program. It is in no library, so it follows the language
/// and counts in no search or statistics.
struct AnnotatedGame {
    QString title;
    QString summary;
    /// With the notes as its comments.
    MatchRecord record;
    /// The number of moves after which it is pictured.
    int pictured = 0;
};

/// That of resources/games/NAME.json, in the current language, if the game has one.
std::optional<AnnotatedGame> annotatedGameOf(const Game& game);

} // namespace zhanqi
