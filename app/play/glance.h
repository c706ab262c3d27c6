#pragma once

#include "core/formats/records.h"

namespace zhanqi {

/// What anyone who passes the screen may see of a running game.
struct Glance {
    MatchHeader header;
    /// Where several people keep secrets, every piece is hidden.
    Snapshot seen;
    Seat bottom = 0;
    int moves = 0;
    bool isPersonsTurn = false;
};

Glance glanceAt(const MatchRecord& record);

} // namespace zhanqi
