#pragma once

#include "views/game_look.h"

#include <QDialog>
#include <QTabWidget>

namespace zhanqi {

/// The rules of each game, from resources/rules. It is modeless, so it can stay open beside a game.
class RulesDialog : public QDialog {
public:
    explicit RulesDialog(QWidget* parent);

    void showRulesOf(const GameLook& look);

private:
    QTabWidget* tabs_ = new QTabWidget;
};

} // namespace zhanqi
