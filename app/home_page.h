#pragma once

#include "app/storage/scoreboard.h"
#include "dialogs/page.h"
#include "views/game_look.h"

namespace zhanqi {

/// A card for each game, above buttons for `shortcuts`.
class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(const Scoreboard& scoreboard, QAction* resume, const QList<QAction*>& shortcuts);

signals:
    void gameChosen(const zhanqi::Game* game);
    void shown();

protected:
    void showEvent(QShowEvent* /*event*/) override { emit shown(); }

private:
    QWidget* makeCard(const GameLook& look, const Scoreboard& scoreboard);
};

} // namespace zhanqi
