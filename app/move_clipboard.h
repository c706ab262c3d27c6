#pragma once

#include "core/formats/records.h"
#include "views/panels/message_box.h"

namespace zhanqi {

/// Puts the main line on the clipboard, and says so, or why not.
void copyMoves(const MatchRecord& record, MessageBox& message);
/// Move text or SGF. `forMoveText` says what move text cannot.
Source clipboardSource(const ReadOptions& forMoveText);

} // namespace zhanqi
