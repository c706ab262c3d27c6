#pragma once

#include "views/game_look.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>

namespace zhanqi {

struct GameChoices {
    std::string rules;
    std::string visibility;
    /// The number of seats in use.
    int seats = 0;
    int level = 0;
    QString colour;
    /// Seconds for each of the person's moves, or 0. It applies only where the rules allow skipping.
    int moveClock = 0;
};

/// Whatever in `remembered` is not on offer gives way to the default.
class NewGameDialog : public QDialog {
public:
    NewGameDialog(const GameLook& look, const GameChoices& remembered, const QString& notice, QWidget* parent);

    GameChoices choices() const;

private:
    QLayout* makeRulesCards(const GameLook& look, const std::string& remembered);
    void offerClockIfAllowed();

    const Game& game_;
    QButtonGroup rules_;
    QComboBox* visibility_ = new QComboBox;
    QComboBox* seats_ = new QComboBox;
    QComboBox* level_;
    QComboBox* colour_ = new QComboBox;
    QComboBox* clock_ = new QComboBox;
};

/// The computer's levels; each item's data is its level.
QComboBox* makeLevelBox(int level);

} // namespace zhanqi
