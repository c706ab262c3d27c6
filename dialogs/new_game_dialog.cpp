#include "dialogs/new_game_dialog.h"

#include "core/storage/preferences.h"
#include "dialogs/engine_settings_dialog.h"
#include "dialogs/option_boxes.h"
#include "views/board/signs.h"
#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/prompts/prompts.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/reason_text.h"

namespace zhanqi {
namespace {

QString text(const std::string& id) {
    return QString::fromStdString(id);
}

} // namespace

NewGameDialog::NewGameDialog(const GameLook& look, const Scoreboard& scores, GameChoices remembered,
                             std::optional<Start> position, const QString& notice, QWidget* parent)
    : QDialog(parent), look_(look), remembered_(std::move(remembered)), position_(std::move(position)),
      opponents_(new OpponentPicker(look.game(), scores)) {
    setWindowTitle(Tr::tr("New game of %1").arg(look.info().fullTitle()));
    QWidget* buttons = makeDialogButtons(*this, position_ ? Tr::tr("Play") : look.formationWords().begin);
    accept_ = buttons->findChild<QPushButton*>("accept");

    QBoxLayout* column =
        vbox({makeLabel([&look] { return Tr::tr("%1: choose your opponent").arg(look.title()); }, "title"), opponents_,
              hbox({fold_, {summary_, 1}}), others_, stakesNote_, objection_},
             10);
    setLayout(column);
    form_->setContentsMargins({});
    summary_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    if (!notice.isEmpty()) {
        column->addWidget(makeLabel([notice] { return notice; }, "quiet"));
    }
    column->addWidget(buttons);
    addRules();
    addOptions(false);
    if (look.game().info().mostPeople > 1) {
        addPlayers();
    }
    addStylesAndPartner();
    if (look.game().info().colours.empty()) {
        addColours();
    }
    addOptions(true);
    opponents_->setChoice(remembered_.character.isEmpty() ? QString::number(remembered_.level) : remembered_.character);
    connect(opponents_, &OpponentPicker::chosen, this, &NewGameDialog::seatOpponent);
    connect(fold_, &QToolButton::toggled, this, &NewGameDialog::showConsequences);
    showConsequences();
    accept_->setFocus();
}

void NewGameDialog::offerStakes(Prospect prospect) {
    prospect_ = std::move(prospect);
    auto* box = withName("stakes", new QComboBox);
    box->addItem(Tr::tr("Not rated: hints and undo are allowed"), static_cast<int>(Stakes::Casual));
    box->addItem(Tr::tr("Rated, against the level chosen here"), static_cast<int>(Stakes::Rated));
    box->addItem(Tr::tr("Rated, against opponents of my strength"), static_cast<int>(Stakes::Matched));
    box->setCurrentIndex(static_cast<int>(remembered_.stakes));
    form_->addRow(Tr::tr("Rating"), box);
    connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::showConsequences);
    showConsequences();
}

void NewGameDialog::seatOpponent() {
    const QString opponent = opponents_->choice();
    QList<PlayerBox*> boxes = findChildren<PlayerBox*>();
    const auto isHuman = [this](const PlayerBox* box) {
        return box->choice() == kPersonChoice && form_->isRowVisible(box->parentWidget());
    };
    const bool hasComputer = std::ranges::any_of(
        boxes, [&](const PlayerBox* box) { return !isHuman(box) && form_->isRowVisible(box->parentWidget()); });
    for (PlayerBox* box : boxes) {
        if (hasComputer ? !isHuman(box) : box != boxes.first()) {
            box->setCurrentIndex(box->findData(opponent));
        }
    }
    if (auto* stakes = findChild<QComboBox*>("stakes"); stakes != nullptr && opponent.toInt() == 0) {
        stakes->setCurrentIndex(static_cast<int>(Stakes::Casual));
    }
    showConsequences();
}

void NewGameDialog::addRules() {
    QComboBox* box = makeOptionBox(*look_.game().info().option(kRules), remembered_.options);
    form_->addRow(Tr::tr("Rules"), box);
    form_->addRow(QString(), differences_);
    connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::showConsequences);
}

void NewGameDialog::addOptions(bool clocks) {
    for (const Option& option : look_.game().info().options) {
        const bool isSettled = option.name == kRules || !option.isChosen() || (position_ && option.isInStart());
        if (isSettled || (option.type == Option::Type::Clock) != clocks) {
            continue;
        }
        QComboBox* box = makeOptionBox(option, remembered_.options);
        form_->addRow(look_.optionLabel(option.name), box);
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::showConsequences);
    }
}

void NewGameDialog::addStylesAndPartner() {
    if (QComboBox* style = makeStyleBox("style", remembered_.style)) {
        form_->addRow(Tr::tr("Opponents' style"), style);
    }
    if (std::ranges::any_of(look_.game().info().seatings, &Seating::hasPartners)) {
        QComboBox* partner = withName("partner", makeLevelBox(0));
        partner->insertItem(0, Tr::tr("The same level"), 0);
        addCharacters(*partner, look_.game());
        partner->setCurrentIndex(remembered_.partnerCharacter.isEmpty()
                                     ? partner->findData(remembered_.partnerLevel)
                                     : partner->findData(remembered_.partnerCharacter));
        partner->setAccessibleName(Tr::tr("Partner's level"));
        connect(partner, &QComboBox::currentIndexChanged, this, &NewGameDialog::showConsequences);
        QBoxLayout* row = hbox({{partner, 1}});
        if (QComboBox* style = makeStyleBox("partnerStyle", remembered_.partnerStyle)) {
            row->addWidget(style, 1);
        }
        form_->addRow(Tr::tr("Partner", "the seat"), row);
    }
}

QComboBox* NewGameDialog::makeStyleBox(const char* name, const QString& remembered) {
    if (look_.game().info().styles.empty()) {
        return nullptr;
    }
    auto* box = withName(name, new QComboBox);
    box->setAccessibleName(Tr::tr("Style"));
    for (const std::string& style : look_.game().info().styles) {
        box->addItem(look_.info().styles.at(style).description(), text(style));
    }
    box->setCurrentIndex(box->findData(remembered));
    return box;
}

void NewGameDialog::addPlayers() {
    const GameInfo& info = look_.game().info();
    for (Seat seat = 0; seat < std::ssize(info.seats); ++seat) {
        auto* box = new PlayerBox(look_.game(), remembered_.players[seat], remembered_.engines);
        box->setObjectName(text(info.seats[seat]));
        form_->addRow(look_.seatName(seat), withEngineSettings(box));
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::showConsequences);
        connect(box, &PlayerBox::engineAdded, this,
                [this] { std::ranges::for_each(findChildren<PlayerBox*>(), &PlayerBox::offerEngines); });
    }
}

QWidget* NewGameDialog::withEngineSettings(PlayerBox* box) {
    auto* button = new QPushButton(Tr::tr("Engine settings…"));
    button->setAutoDefault(false);
    auto* both = new QWidget;
    QLineEdit* name = names_.emplace_back(withName("name", new QLineEdit(remembered_.names.value(names_.size()))));
    name->setMaxLength(Preferences::kLongestPlayerName);
    name->setPlaceholderText(Tr::tr("Name"));
    name->setAccessibleName(name->placeholderText());
    setLayoutOf(both, hbox({{box, 1}, {name, 1}, button}));
    const auto showIfEngine = [this, box, button] { button->setVisible(remembered_.engines.contains(box->choice())); };
    showIfEngine();
    connect(box, &QComboBox::currentIndexChanged, this, showIfEngine);
    connect(button, &QPushButton::clicked, this, [this, box] {
        const EngineSettings before = remembered_.engineSettings.value(box->choice());
        remembered_.engineSettings[box->choice()] =
            askEngineSettings(this, box->currentText(), before).value_or(before);
    });
    return both;
}

void NewGameDialog::addColours() {
    auto* box = withName("colour", new QComboBox);
    const QRect swatch(0, 0, 18, 18);
    for (const QString& name : choosableColours()) {
        const auto paint = [&](QPainter& painter) { paintEmblem(painter, swatch, look_.emblem(0), armyColour(name)); };
        box->addItem(drawPixmap(swatch.size(), paint), colourTitle(name), name);
    }
    box->setCurrentIndex(box->findData(remembered_.colour));
    form_->addRow(Tr::tr("Your colour"), box);
}

QVariant NewGameDialog::chosen(const char* name) const {
    const auto* box = findChild<QComboBox*>(name);
    return box == nullptr ? QVariant() : box->currentData();
}

void NewGameDialog::showConsequences() {
    const Options options = showFittedOptions(*this, look_, choices().options, position_);
    const std::optional<Reason> objection =
        position_ ? objectionToRules(look_.game(), *position_, options.rules()) : std::nullopt;
    showText(objection_, objection ? reasonText(*objection) : QString());

    const Seating& seating = look_.game().info().seating(options);
    QSet<QString> opponents;
    Seat seat = 0;
    for (PlayerBox* box : findChildren<PlayerBox*>()) {
        qobject_cast<QLabel*>(form_->labelForField(box->parentWidget()))->setText(look_.playerName(seat, options));
        form_->setRowVisible(box->parentWidget(), std::ranges::count(seating.seats, seat) > 0);
        if (box->choice() != kPersonChoice && form_->isRowVisible(box->parentWidget())) {
            opponents += box->choice();
        }
        ++seat;
    }
    // None is picked where the seats have several, or none.
    const QString shared = opponents.size() == 1 ? *opponents.begin() : QString();
    opponents_->setChoice(look_.game().info().mostPeople == 1 ? opponents_->choice() : shared);
    accept_->setEnabled(showStakes() && !objection);
    const GameChoices now = choices();
    const auto isHuman = [&](Seat any) { return now.players.value(any) == kPersonChoice; };
    for (Seat any = 0; any < names_.size(); ++any) {
        names_[any]->setVisible(isHuman(any) && std::ranges::count_if(seating.seats, isHuman) > 1);
    }
    const GameInfo& info = look_.game().info();
    const bool isMatched = prospect_ && now.stakes == Stakes::Matched;
    const bool isCasual = !prospect_ || now.stakes == Stakes::Casual;
    for (PlayerBox* box : findChildren<PlayerBox*>()) {
        box->setEnabled(!isMatched);
    }
    opponents_->setEnabled(!isMatched);
    if (auto* partner = findChild<QComboBox*>("partner")) {
        partner->setEnabled(seating.hasPartners() && !isMatched);
    }
    if (auto* style = findChild<QComboBox*>("style")) {
        style->setEnabled(isCasual && info.hasStyles(now.level) && now.character.isEmpty());
        // The rows of several players leave no room for one that does not apply.
        form_->setRowVisible(style, style->isEnabled() || info.mostPeople == 1);
    }
    if (auto* style = findChild<QComboBox*>("partnerStyle")) {
        style->setEnabled(isCasual && seating.hasPartners() && now.partnerCharacter.isEmpty() &&
                          info.hasStyles(now.partnerLevel > 0 ? now.partnerLevel : now.level));
    }
    differences_->setText(joinSentences(look_.rulesDifferences(options.rules())));
    summary_->setText(fold_->isChecked() ? QString() : summary(options));
    // What stands in the way is among the other choices.
    fold_->setChecked(fold_->isChecked() || !accept_->isEnabled());
    fit();
}

/// The rules, who the humans are, and whatever else is not as usual.
QString NewGameDialog::summary(const Options& options) const {
    QStringList parts{look_.rulesName(options.rules())};
    for (const Option& option : look_.game().info().options) {
        if (const QComboBox* box = optionBox(*this, option); box != nullptr && box->isEnabled() &&
                                                             option.name != kRules &&
                                                             options[option.name] != option.defaultChoice) {
            parts += box->currentText();
        }
    }
    const QStringList players = choices().players;
    QStringList humans;
    for (const Seat seat : look_.game().info().seating(options).seats) {
        if (players.value(seat) == kPersonChoice) {
            humans += look_.playerName(seat, options).section(" · ", 0, 0);
        }
    }
    if (!humans.isEmpty()) {
        parts += (humans.size() == 1 ? Tr::tr("You: %1") : Tr::tr("Humans: %1")).arg(listText(humans));
    }
    return joinParts(parts);
}

/// Only the other choices scroll, and only on a screen that is too low for them.
void NewGameDialog::fit() {
    const int width = scaled(560);
    const QRect room = screen()->availableGeometry().adjusted(0, 32, 0, -8);
    const int wanted =
        form_->totalHeightForWidth(width - layout()->contentsMargins().left() - layout()->contentsMargins().right());
    others_->setFixedHeight(wanted);
    others_->setFixedHeight(wanted - std::clamp(layout()->totalHeightForWidth(width) - room.height(), 0, wanted / 2));
    setFixedSize(width, layout()->totalHeightForWidth(width));
    if (isVisible() && geometry().bottom() > room.bottom()) {
        setGeometry(geometry().translated(0, room.bottom() - geometry().bottom()));
    }
}

bool NewGameDialog::showStakes() {
    const bool isRated = prospect_ && choices().stakes != Stakes::Casual;
    const std::optional<QString> prospect = isRated ? prospect_(choices()) : QString();
    stakesNote_->setText(prospect.value_or(Tr::tr(
        "A rated game is one human against Zhanqi's own levels, with every seat filled, on the standard board.")));
    stakesNote_->setVisible(isRated);
    return prospect.has_value();
}

GameChoices NewGameDialog::choices() const {
    const GameInfo& info = look_.game().info();
    GameChoices choices{.options = chosenOptions(*this, look_.game(), remembered_.options),
                        .level = info.mostPeople == 1 ? participantFor(look_.game(), opponents_->choice()).level : 0,
                        .partnerLevel = chosen("partner").toInt(),
                        .colour = chosen("colour").toString(),
                        .style = chosen("style").toString(),
                        .partnerStyle = chosen("partnerStyle").toString(),
                        .engines = remembered_.engines,
                        .engineSettings = remembered_.engineSettings,
                        .stakes = prospect_ ? static_cast<Stakes>(chosen("stakes").toInt()) : remembered_.stakes};
    std::ranges::transform(names_, std::back_inserter(choices.names), &QLineEdit::text);
    for (const PlayerBox* box : findChildren<PlayerBox*>()) {
        choices.players += box->choice();
        choices.level = std::max(choices.level, participantFor(look_.game(), box->choice()).level);
    }
    choices.character = participantFor(look_.game(), opponents_->choice()).character;
    choices.partnerCharacter = participantFor(look_.game(), chosen("partner").toString()).character;
    // Stakes that are not on show must not overrule a character that is.
    if (!prospect_ && !(choices.character + choices.partnerCharacter).isEmpty()) {
        choices.stakes = Stakes::Casual;
    }
    return choices;
}

} // namespace zhanqi
