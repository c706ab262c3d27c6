#pragma once

#include "core/game/move.h"

#include <QGridLayout>
#include <QWidget>

namespace zhanqi {

class GameLook;

/// Buttons for the legal moves that are choices and name no point. Hidden when there are none.
class ChoiceBar : public QWidget {
    Q_OBJECT

public:
    ChoiceBar();

    void offer(const GameLook& look, std::vector<Move> legalMoves);

signals:
    void chosen(const zhanqi::Move& move);

private:
    void rebuild();

    QGridLayout* grid_ = new QGridLayout(this);
    const GameLook* look_ = nullptr;
    std::vector<Move> choices_;
};

} // namespace zhanqi
