#pragma once

#include "views/panels/message_box.h"
#include "views/play/play_board.h"

#include <QBoxLayout>

namespace zhanqi {

/// What a game's own panel gets of the page on which it is played. All of it outlives the panel.
struct PlayContext {
    GameSession& session;
    LookBack& lookBack;
    PlayBoard& board;
    MessageBox& message;
    QWidget& seatList;
    /// Its places in the side panel.
    QBoxLayout& aboveMoves;
    QBoxLayout& belowMoves;
};

} // namespace zhanqi
