#pragma once

#include "core/record/records.h"

namespace zhanqi {

/// A model game for the book. It is in no library, so it follows the language and counts in no search or statistics.
struct AnnotatedGame {
    /// With the notes as its comments.
    MatchRecord record;
    /// The number of moves after which it is pictured.
    int pictured = 0;
};

/// That of resources/games/NAME.json, in the current language.
AnnotatedGame annotatedGame(const QString& name);

} // namespace zhanqi
