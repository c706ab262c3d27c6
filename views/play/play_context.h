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
    /// The side panel, with two of its parts. A panel goes before either.
    QBoxLayout& column;
    QWidget& moveList;
    QWidget& buttons;
};

} // namespace zhanqi
