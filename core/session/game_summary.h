#pragma once

#include "core/record/records.h"

namespace zhanqi {

/// What anyone who passes the screen may see of a running game.
struct GameSummary {
    MatchHeader header;
    /// Where several people keep secrets, every piece is hidden. See also GameSession::isConcealed.
    Snapshot seen;
    Seat bottom = 0;
    int moves = 0;
    bool isPersonsTurn = false;
};

GameSummary summaryOf(const MatchRecord& record);

} // namespace zhanqi
