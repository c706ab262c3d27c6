#pragma once

#include "core/formats/records.h"
#include "views/panels/message_box.h"

namespace zhanqi {

bool hasMoveText(const Game& game);
/// Puts the main line on the clipboard, and says so, or why not.
void copyMoves(const MatchRecord& record, MessageBox& message);
/// Throws Refusal.
MatchRecord pastedMoves(const ReadOptions& options);

} // namespace zhanqi
