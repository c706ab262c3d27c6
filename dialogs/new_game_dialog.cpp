#include "dialogs/new_game_dialog.h"

#include "views/board/signs.h"
#include "views/narration.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>

namespace zhanqi {
namespace {

constexpr int kDefaultLevel = 3;

void select(QComboBox* box, const QVariant& value) {
    box->setCurrentIndex(std::max(0, box->findData(value)));
}

} // namespace

QComboBox* makeLevelBox(int level) {
    auto* box = new QComboBox;
    box->setObjectName("level");
    for (int offered = kLowestLevel; offered <= kHighestLevel; ++offered) {
        box->addItem(QString("%1  %2").arg(offered).arg(levelName(offered)), offered);
    }
    select(box, box->findData(level) < 0 ? kDefaultLevel : level);
    return box;
}

NewGameDialog::NewGameDialog(const GameLook& look, const GameChoices& remembered, const QString& notice,
                             QWidget* parent)
    : QDialog(parent), game_(look.game()), level_(makeLevelBox(remembered.level)) {
    setWindowTitle(Tr::tr("New game of %1").arg(look.title()));
    for (const std::string& visibility : game_.info().visibilities) {
        visibility_->addItem(look.visibilityName(visibility), QString::fromStdString(visibility));
    }
    for (const std::vector<Seat>& seating : game_.info().seatings) {
        seats_->addItem(look.seatingName(seating.size()), static_cast<int>(seating.size()));
    }
    const QRect swatch(0, 0, 18, 18);
    for (const QString& name : choosableColours()) {
        const auto paint = [&](QPainter& painter) { paintEmblem(painter, swatch, look.emblem(0), armyColour(name)); };
        colour_->addItem(drawPixmap(swatch.size(), paint), colourTitle(name), name);
    }
    for (const int seconds : {0, 60, 30, 15}) {
        clock_->addItem(seconds == 0 ? Tr::tr("None") : Tr::tr("%1 seconds a move").arg(seconds), seconds);
    }
    select(visibility_, QString::fromStdString(remembered.visibility));
    select(seats_, remembered.seats);
    select(colour_, remembered.colour);
    select(clock_, remembered.moveClock);
    visibility_->setObjectName("visibility");
    seats_->setObjectName("seats");
    colour_->setObjectName("colour");
    clock_->setObjectName("clock");

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Visibility"), visibility_);
    form->addRow(Tr::tr("Players", "how many"), seats_);
    form->addRow(Tr::tr("Computer's level"), level_);
    form->addRow(Tr::tr("Your colour"), colour_);
    form->addRow(Tr::tr("Move clock (online rules)"), clock_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Tr::tr("Set up my army"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addLayout(makeRulesCards(look, remembered.rules));
    column->addLayout(form);
    if (!notice.isEmpty()) {
        column->addWidget(makeLabel([notice] { return notice; }, "quiet"));
    }
    column->addWidget(buttons);
    connect(&rules_, &QButtonGroup::idToggled, this, &NewGameDialog::offerClockIfAllowed);
    offerClockIfAllowed();
}

QLayout* NewGameDialog::makeRulesCards(const GameLook& look, const std::string& remembered) {
    auto* cards = new QGridLayout;
    const std::vector<std::string>& names = game_.info().rules;
    for (int at = 0; at < std::ssize(names); ++at) {
        auto* button = new QRadioButton(look.rulesName(names[at]));
        button->setProperty("role", "title");
        rules_.addButton(button, at);
        button->setChecked(at == 0 || names[at] == remembered);
        auto* differences = new QLabel(look.rulesDifferences(names[at]).join('\n'));
        auto* card = new QFrame;
        card->setProperty("role", "card");
        auto* column = new QVBoxLayout(card);
        column->addWidget(button);
        column->addWidget(differences);
        cards->addWidget(card, at / 2, at % 2);
    }
    return cards;
}

void NewGameDialog::offerClockIfAllowed() {
    const GameInfo& info = game_.info();
    Random random(0);
    const Start start = game_.randomStart(choices().rules, info.visibilities.front(), info.seatings.front(), random);
    clock_->setEnabled(game_.begin(start)->snapshot(kReferee).skipLimit > 0);
}

GameChoices NewGameDialog::choices() const {
    return {game_.info().rules[rules_.checkedId()], visibility_->currentData().toString().toStdString(),
            seats_->currentData().toInt(),          level_->currentData().toInt(),
            colour_->currentData().toString(),      clock_->currentData().toInt()};
}

} // namespace zhanqi
