#pragma once

#include "core/storage/game_choices.h"
#include "dialogs/opponent_picker.h"
#include "views/game/game_look.h"
#include "views/panels/player_box.h"
#include "views/style/widgets.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace zhanqi {

/// Asks for the opponent. The other choices that the game has are folded away, and begin as valid ones.
class NewGameDialog : public QDialog {
public:
    /// A `position` to play from settles the options that a start keeps, but for the rules.
    NewGameDialog(const GameLook& look, const Scoreboard& scores, GameChoices remembered, std::optional<Start> position,
                  const QString& notice, QWidget* parent);

    /// What rated choices would mean, in words; nothing if they cannot be rated.
    using Prospect = std::function<std::optional<QString>(const GameChoices&)>;
    /// Adds a row for whether the game is rated.
    void offerStakes(Prospect prospect);

    GameChoices choices() const;

private:
    void addRules();
    /// Gives the opponent that has been picked to every seat that is not a human's.
    void seatOpponent();
    QString summary(const Options& options) const;
    void fit();
    /// Adds a row for each option that leaves something to choose: the clocks, or else the others.
    void addOptions(bool clocks);
    void addStylesAndPartner();
    /// Null for a game without styles.
    QComboBox* makeStyleBox(const char* name, const QString& remembered);
    void addPlayers();
    /// The box, with a button beside it for an engine, and a name for one of several humans.
    QWidget* withEngineSettings(PlayerBox* box);
    void addColours();
    /// Invalid if there is no row by that name.
    QVariant chosen(const char* name) const;
    void showConsequences();
    /// False if the choices ask for a rated game that cannot be.
    bool showStakes();

    const GameLook& look_;
    GameChoices remembered_;
    std::optional<Start> position_;
    OpponentPicker* opponents_;
    QList<QLineEdit*> names_;
    QLabel* summary_ = withName("summary", makeLabel({}, "quiet"));
    QLabel* differences_ = makeLabel({}, "quiet");
    QScrollArea* others_ = scrolling(new QWidget);
    QToolButton* fold_ = makeFold(Tr::later("More options"), others_);
    QFormLayout* form_ = new QFormLayout(others_->widget());
    QLabel* objection_ = makeLabel({}, "warning");
    Prospect prospect_;
    QLabel* stakesNote_ = makeLabel({}, "quiet");
    QPushButton* accept_ = nullptr;
};

} // namespace zhanqi
