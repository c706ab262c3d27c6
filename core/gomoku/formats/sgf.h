#pragma once

#include "core/record/records.h"

/// Reading throws Refusal if the bytes hold no game at all.
namespace zhanqi::gomoku {

/// The game that `options` asks for. Throws Refusal.
MatchRecord parseSgf(const QByteArray& bytes, const ReadOptions& options = {}, const Progress& progress = {});
/// One for each of the file's games, whether or not it can be read.
QStringList sgfTitles(const QByteArray& bytes, const ReadOptions& options, const Progress& progress = {});
void visitSgfGames(const QByteArray& bytes, const ReadOptions& options, const MatchVisitor& visit,
                   const Progress& progress = {});
/// With variations, notes and the result. An entry that is no stone or pass has no form in SGF, and passes on its
/// notes. Throws Refusal past the limit on files.
QByteArray sgfBytes(const MatchRecord& record);

} // namespace zhanqi::gomoku
