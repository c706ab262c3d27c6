#pragma once

#include "views/game/game_look.h"

#include <QWidget>

namespace zhanqi {

struct TakeOver {
    Seat seat = kNoSeat;
    int level = 0;
};

/// Asks which of the seats still playing to take, and against what level.
std::optional<TakeOver> askTakeOver(QWidget* parent, const GameLook& look, const Snapshot& position,
                                    const TakeOver& suggestion);

} // namespace zhanqi
