#pragma once

#include "core/record/records.h"

/// The games that PlayOK (Kurnik) hands out: PGN's tags, and then numbered pairs of tokens.
namespace zhanqi::gomoku {

/// Where each game of the text starts. Empty for a text of any other kind.
std::vector<qsizetype> playOkGameStarts(const QString& text);
/// Throws Refusal; a bad move after the first sets the record's damage instead.
MatchRecord parsePlayOk(const QString& game, const ReadOptions& options);

} // namespace zhanqi::gomoku
