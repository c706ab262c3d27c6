#pragma once

#include "core/storage/preferences.h"
#include "views/game/game_look.h"
#include "views/text/tr.h"

#include <QDialog>

namespace zhanqi {

/// A page for what all games share, and one for each. Every change takes effect at once.
class SettingsDialog : public QDialog {
public:
    /// It opens at that game's page, if one is given.
    SettingsDialog(Preferences& preferences, const Game* game, QWidget* parent);

private:
    QWidget* makeGeneralPage();
    QWidget* makeGamePage(const GameLook& look);
    QLayout* makeStyles(const GameLook& look);
    QWidget* makeSwitch(const Text& text, const Switch& option);

    Preferences& preferences_;
};

} // namespace zhanqi
