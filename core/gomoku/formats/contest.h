#pragma once

#include "core/record/records.h"

/// The Renju records of the Chinese universities' computer games contest: `{[C5][first][second][result][date
/// place][event];B(H,8);W(H,9)}`.
namespace zhanqi::gomoku {

/// Where each game of the text starts. Empty for a text of any other kind.
std::vector<qsizetype> contestGameStarts(const QString& text);
/// Throws Refusal; a bad move after the first sets the record's damage instead.
MatchRecord parseContestGame(const QString& game, const ReadOptions& options);

} // namespace zhanqi::gomoku
