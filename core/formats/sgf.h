#pragma once

#include "core/formats/records.h"

namespace zhanqi {

/// The game that `options` asks for, with the titles of all the file's games. Throws Refusal.
MatchRecord parseSgf(const QByteArray& bytes, const ReadOptions& options = {});
/// Each of the file's games in turn. Throws Refusal if it has none.
void visitSgfGames(const QByteArray& bytes, const MatchVisitor& visit);
/// With variations, comments and labels. Entries that place no stone have no form in SGF, and pass on their comments.
QByteArray sgfBytes(const MatchRecord& record);

} // namespace zhanqi
