#pragma once

#include "core/game/move.h"

#include <QWidget>

namespace zhanqi {

class GameLook;

/// Buttons for the legal moves that are choices, not moves on the board. Hidden when there are none.
class ChoiceBar : public QWidget {
    Q_OBJECT

public:
    ChoiceBar();

    void offer(const GameLook& look, std::vector<Move> legalMoves);

signals:
    void chosen(const zhanqi::Move& move);

private:
    void rebuild();

    const GameLook* look_ = nullptr;
    std::vector<Move> choices_;
};

} // namespace zhanqi
