#pragma once

#include "app/storage/scoreboard.h"
#include "views/game/game_look.h"
#include "views/panels/page.h"
#include "views/text/tr.h"

namespace zhanqi {

/// A card for each game, above buttons for `shortcuts`.
class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(const Scoreboard& scoreboard, QAction* resume, const QList<QAction*>& shortcuts);

    void setNotice(const Text& notice);

signals:
    void gameChosen(const zhanqi::Game* game);
    void lessonChosen(const zhanqi::Game* game);
    void shown();

protected:
    void showEvent(QShowEvent* /*event*/) override { emit shown(); }

private:
    QWidget* makeCard(const GameLook& look, const Scoreboard& scoreboard);
};

} // namespace zhanqi
