#pragma once

#include "views/panels/player_box.h"
#include "views/game/game_look.h"

#include <QButtonGroup>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>

namespace zhanqi {

/// Offers the choices that the game has. Whatever in `remembered` is not on offer gives way to the default.
class NewGameDialog : public QDialog {
public:
    /// A `position` to play from settles the size and the opening.
    NewGameDialog(const GameLook& look, GameChoices remembered, std::optional<Start> position, const QString& notice,
                  QWidget* parent);

    GameChoices choices() const;

private:
    QLayout* makeRulesCards();
    /// Adds a row, unless there is nothing to choose between.
    void addChoice(const QString& label, const char* name, const QList<std::pair<QString, QVariant>>& items,
                   const QVariant& remembered);
    void addBoardChoices();
    void addPlayerChoices();
    void addClockChoices();
    /// The remembered value if that choice is not offered.
    QVariant chosen(const char* name, const QVariant& remembered = {}) const;
    /// Nothing if the referee refuses the choices, and then `objection_` says why.
    std::optional<Snapshot> tryStart(const Terms& terms);
    void review();

    const GameLook& look_;
    GameChoices remembered_;
    std::optional<Start> position_;
    QButtonGroup rules_;
    QFormLayout* form_ = new QFormLayout;
    QLabel* objection_;
    QPushButton* accept_ = nullptr;
};

} // namespace zhanqi
