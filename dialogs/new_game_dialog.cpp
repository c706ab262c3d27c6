#include "dialogs/new_game_dialog.h"

#include "dialogs/prompts.h"
#include "views/board/signs.h"
#include "views/game/narration.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QPushButton>
#include <QRadioButton>

#include <set>

namespace zhanqi {
namespace {

using Items = QList<std::pair<QString, QVariant>>;

QString text(const std::string& id) {
    return QString::fromStdString(id);
}

} // namespace

NewGameDialog::NewGameDialog(const GameLook& look, GameChoices remembered, std::optional<Start> position,
                             const QString& notice, QWidget* parent)
    : QDialog(parent), look_(look), remembered_(std::move(remembered)), position_(std::move(position)),
      objection_(makeLabel({}, "warning")) {
    setWindowTitle(Tr::tr("New game of %1").arg(look.title()));
    const bool hasArmies = look.game().formationRules() != nullptr;
    QWidget* buttons = makeDialogButtons(*this, hasArmies ? Tr::tr("Set up my army") : Tr::tr("Play"));
    accept_ = buttons->findChild<QPushButton*>("accept");

    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addLayout(makeRulesCards());
    column->addLayout(form_);
    column->addWidget(objection_);
    if (!notice.isEmpty()) {
        column->addWidget(makeLabel([notice] { return notice; }, "quiet"));
    }
    column->addWidget(buttons);
    addBoardChoices();
    addPlayerChoices();
    addClockChoices();
    connect(&rules_, &QButtonGroup::idToggled, this, &NewGameDialog::review);
    for (const char* name : {"opening", "seats"}) {
        if (const auto* box = findChild<QComboBox*>(name)) {
            connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::review);
        }
    }
    review();
}

QLayout* NewGameDialog::makeRulesCards() {
    auto* cards = new QGridLayout;
    const std::vector<std::string>& names = look_.game().info().rules();
    for (int at = 0; at < std::ssize(names); ++at) {
        auto* button = new QRadioButton(look_.rulesName(names[at]));
        button->setProperty("role", "title");
        rules_.addButton(button, at);
        button->setChecked(at == 0 || names[at] == remembered_.terms.rules);
        auto* card = new QFrame;
        card->setProperty("role", "card");
        auto* column = new QVBoxLayout(card);
        column->addWidget(button);
        column->addWidget(new QLabel(look_.rulesDifferences(names[at]).join('\n')));
        const int columns = names.size() > 3 ? 2 : 3;
        cards->addWidget(card, at / columns, at % columns);
        cards->setColumnStretch(at % columns, 1);
    }
    return cards;
}

void NewGameDialog::addChoice(const QString& label, const char* name, const Items& items, const QVariant& remembered) {
    if (items.size() < 2) {
        return;
    }
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (const auto& [title, value] : items) {
        box->addItem(title, value);
    }
    box->setCurrentIndex(std::max(0, box->findData(remembered)));
    form_->addRow(label, box);
}

void NewGameDialog::addBoardChoices() {
    const GameInfo& info = look_.game().info();
    const Terms& terms = remembered_.terms;
    Items visibilities;
    Items seatings;
    Items sizes;
    Items openings;
    for (const std::string& visibility : info.visibilities) {
        visibilities.emplace_back(look_.visibilityName(visibility), text(visibility));
    }
    for (const std::vector<Seat>& seating : info.seatings) {
        seatings.emplace_back(look_.seatingName(seating.size()), static_cast<int>(seating.size()));
    }
    for (const int size : std::set(info.sizes.begin(), info.sizes.end())) {
        sizes.emplace_back(QString("%1×%1").arg(size), size);
    }
    for (const std::string& opening : info.openings) {
        openings.emplace_back(look_.openingName(opening), text(opening));
    }
    addChoice(Tr::tr("Visibility"), "visibility", visibilities, text(terms.visibility));
    addChoice(Tr::tr("Players", "how many"), "seats", seatings, terms.seats);
    if (!position_ && !info.sizes.empty()) {
        addChoice(Tr::tr("Board"), "size", sizes,
                  std::ranges::count(info.sizes, terms.size) > 0 ? terms.size : info.sizes.front());
        addChoice(Tr::tr("Opening"), "opening", openings, text(terms.opening));
    }
}

void NewGameDialog::addPlayerChoices() {
    const GameInfo& info = look_.game().info();
    if (!info.freeSeating) {
        form_->addRow(Tr::tr("Computer's level"), makeLevelBox(remembered_.level));
        QComboBox* partner = makeLevelBox(0);
        partner->setObjectName("partner");
        partner->insertItem(0, Tr::tr("The same"), 0);
        partner->setCurrentIndex(std::max(0, partner->findData(remembered_.partnerLevel)));
        form_->addRow(Tr::tr("Partner's level"), partner);
    }
    for (Seat seat = 0; info.freeSeating && seat < std::ssize(info.seats); ++seat) {
        auto* box = new PlayerBox(remembered_.players.value(seat), seat == 0 ? QString(kPersonChoice) : "3",
                                  info.takesEngines ? &remembered_.engines : nullptr);
        box->setObjectName(text(info.seats[seat]));
        form_->addRow(look_.seatName(seat), box);
        connect(box, &PlayerBox::engineAdded, this,
                [this] { std::ranges::for_each(findChildren<PlayerBox*>(), &PlayerBox::offerEngines); });
    }
    if (look_.fixedColours().isEmpty()) {
        Items colours;
        for (const QString& name : choosableColours()) {
            colours.emplace_back(colourTitle(name), name);
        }
        addChoice(Tr::tr("Your colour"), "colour", colours, remembered_.colour);
        const QRect swatch(0, 0, 18, 18);
        for (int at = 0; at < colours.size(); ++at) {
            const QColor colour = armyColour(colours[at].second.toString());
            const auto paint = [&](QPainter& painter) { paintEmblem(painter, swatch, look_.emblem(0), colour); };
            findChild<QComboBox*>("colour")->setItemIcon(at, drawPixmap(swatch.size(), paint));
        }
    }
}

void NewGameDialog::addClockChoices() {
    const GameInfo& info = look_.game().info();
    Items items{{Tr::tr("None"), 0}};
    if (info.timed) {
        for (const int minutes : {1, 3, 5, 10, 15, 30, 60}) {
            items.emplace_back(Tr::tr("%n minute(s) each", nullptr, minutes), minutes * 60);
        }
        addChoice(Tr::tr("Time limit"), "timeLimit", items, remembered_.timeLimit);
        return;
    }
    if (!info.hasMoveClock) {
        return;
    }
    for (const int seconds : {60, 30, 15}) {
        items.emplace_back(Tr::tr("%1 seconds a move").arg(seconds), seconds);
    }
    addChoice(Tr::tr("Move clock (online rules)"), "clock", items, remembered_.moveClock);
}

QVariant NewGameDialog::chosen(const char* name, const QVariant& remembered) const {
    const auto* box = findChild<QComboBox*>(name);
    return box == nullptr ? remembered : box->currentData();
}

std::optional<Snapshot> NewGameDialog::tryStart(const Terms& terms) {
    Random random(0);
    Start start = position_.value_or(look_.game().randomStart(terms, random));
    start.options.set(kRules, terms.rules);
    try {
        return look_.game().begin(start)->snapshot(kReferee);
    } catch (const Refusal& refusal) {
        objection_->setText(reasonText(refusal.reason()));
        return std::nullopt;
    }
}

/// Fits the other choices to the rules.
void NewGameDialog::review() {
    if (auto* size = findChild<QComboBox*>("size")) {
        const GameInfo& info = look_.game().info();
        size->setEnabled(tryStart({.rules = choices().terms.rules, .size = info.sizes.back()}).has_value());
        if (!size->isEnabled()) {
            size->setCurrentIndex(size->findData(info.sizes.front()));
        }
    }
    const std::optional<Snapshot> start = tryStart(choices().terms);
    accept_->setEnabled(start.has_value());
    objection_->setVisible(!start);
    Seat seat = 0;
    for (PlayerBox* box : findChildren<PlayerBox*>()) {
        auto* label = qobject_cast<QLabel*>(form_->labelForField(box));
        label->setText(start && start->swapPending ? openerName(seat) : look_.seatName(seat));
        form_->setRowVisible(box, !start || start->seats[seat].present);
        ++seat;
    }
    if (auto* partner = findChild<QComboBox*>("partner")) {
        partner->setEnabled(start && std::ranges::count_if(start->seats, &SeatState::present) > start->sideCount());
    }
    if (auto* clock = findChild<QComboBox*>("clock")) {
        clock->setEnabled(start && start->skipLimit > 0);
    }
}

GameChoices NewGameDialog::choices() const {
    GameChoices choices{
        .terms = {.rules = look_.game().info().rules()[rules_.checkedId()],
                  .visibility = chosen("visibility").toString().toStdString(),
                  .seats = chosen("seats").toInt(),
                  .size = chosen("size", remembered_.terms.size).toInt(),
                  .opening = chosen("opening", text(remembered_.terms.opening)).toString().toStdString()},
        .level = chosen("level").toInt(),
        .partnerLevel = chosen("partner").toInt(),
        .colour = chosen("colour").toString(),
        .moveClock = chosen("clock").toInt(),
        .timeLimit = chosen("timeLimit").toInt(),
        .engines = remembered_.engines};
    for (const PlayerBox* box : findChildren<PlayerBox*>()) {
        choices.players += box->choice();
        choices.level = std::max(choices.level, box->choice().toInt());
    }
    return choices;
}

} // namespace zhanqi
