#pragma once

#include "core/formats/game_plugin.h"
#include "core/record/records.h"

/// A `.txt` of Gomoku: one game as move text, a game a line, or the games of PlayOK or the universities' contest. All
/// throw Refusal.
namespace zhanqi::gomoku {

/// Pasted text, as SGF or else as move text. `forMoveText` says what move text cannot.
Source sourceOfText(const QString& text, const ReadOptions& forMoveText);
FileContent textKindOf(const QByteArray& head, const QString& encoding = {});
void visitTextGames(const QByteArray& bytes, const ReadOptions& options, const MatchVisitor& visit,
                    const Progress& progress = {});

} // namespace zhanqi::gomoku
