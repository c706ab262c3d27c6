#pragma once

#include "views/game/game_look.h"

#include <QWidget>

namespace zhanqi {

/// A tab for each game. A click only asks for one: the tab that is checked changes with `setCurrent` alone.
class GameTabs : public QWidget {
    Q_OBJECT

public:
    explicit GameTabs(const std::vector<const GameLook*>& looks = allLooks());

    void setCurrent(const Game& game);

signals:
    void chosen(const zhanqi::Game* game);

private:
    std::map<const Game*, QAction*> tabs_;
    QAction* current_ = nullptr;
};

} // namespace zhanqi
