#include "dialogs/new_game_dialog.h"

#include "dialogs/engine_settings_dialog.h"
#include "views/board/signs.h"
#include "views/panels/option_card.h"
#include "views/prompts/prompts.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/text/reason_text.h"

#include <QGridLayout>
#include <QStandardItemModel>

namespace zhanqi {
namespace {

QString text(const std::string& id) {
    return QString::fromStdString(id);
}

} // namespace

NewGameDialog::NewGameDialog(const GameLook& look, GameChoices remembered, std::optional<Start> position,
                             const QString& notice, QWidget* parent)
    : QDialog(parent), look_(look), remembered_(std::move(remembered)), position_(std::move(position)) {
    setWindowTitle(Tr::tr("New game of %1").arg(look.info().fullTitle()));
    QWidget* buttons = makeDialogButtons(*this, look.formationWords().begin);
    accept_ = buttons->findChild<QPushButton*>("accept");

    QBoxLayout* column = vbox({makeRulesCards(), form_, stakesNote_, objection_}, 12);
    setLayout(column);
    if (!notice.isEmpty()) {
        column->addWidget(makeLabel([notice] { return notice; }, "quiet"));
    }
    column->addWidget(buttons);
    addOptions(false);
    if (look.game().info().mostPeople == 1) {
        addLevels();
    } else {
        addPlayers();
    }
    if (look.game().info().colours.empty()) {
        addColours();
    }
    addOptions(true);
    connect(&rules_, &QButtonGroup::idToggled, this, &NewGameDialog::showConsequences);
    showConsequences();
}

void NewGameDialog::offerStakes(Prospect prospect) {
    prospect_ = std::move(prospect);
    auto* box = withName("stakes", new QComboBox);
    box->addItem(Tr::tr("Not rated: hints and undo are allowed"), static_cast<int>(Stakes::Casual));
    box->addItem(Tr::tr("Rated, against the levels chosen here"), static_cast<int>(Stakes::Rated));
    box->addItem(Tr::tr("Rated, against opponents at my strength"), static_cast<int>(Stakes::Matched));
    box->setCurrentIndex(static_cast<int>(remembered_.stakes));
    form_->addRow(Tr::tr("Rating"), box);
    for (const QComboBox* any : findChildren<QComboBox*>()) {
        connect(any, &QComboBox::currentIndexChanged, this, &NewGameDialog::showConsequences);
    }
    showConsequences();
}

QLayout* NewGameDialog::makeRulesCards() {
    auto* cards = new QGridLayout;
    const std::vector<std::string>& names = look_.game().info().rules();
    for (int at = 0; at < std::ssize(names); ++at) {
        auto* card = new OptionCard(look_.rulesName(names[at]), look_.rulesDifferences(names[at]).join('\n'));
        rules_.addButton(card->button(), at);
        card->button()->setChecked(names[at] == remembered_.options.rules());
        const int columns = names.size() > 3 ? 2 : 3;
        cards->addWidget(card, at / columns, at % columns);
        cards->setColumnStretch(at % columns, 1);
    }
    return cards;
}

void NewGameDialog::addOptions(bool clocks) {
    for (const Option& option : look_.game().info().options) {
        const bool isSettled = option.name == kRules || option.choices.size() < 2 || (position_ && option.isInStart());
        if (isSettled || (option.type == Option::Type::Clock) != clocks) {
            continue;
        }
        auto* box = new QComboBox;
        box->setObjectName(text(option.name));
        for (const std::string& value : option.choices) {
            box->addItem(QString(), text(value));
        }
        box->setCurrentIndex(box->findData(text(remembered_.options[option.name])));
        form_->addRow(look_.optionLabel(option.name), box);
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::showConsequences);
    }
}

void NewGameDialog::addLevels() {
    form_->addRow(Tr::tr("Computer's level"), withStyle(makeLevelBox(remembered_.level), "style", remembered_.style));
    if (std::ranges::any_of(look_.game().info().seatings, &Seating::hasPartners)) {
        QComboBox* partner = withName("partner", makeLevelBox(0));
        partner->insertItem(0, Tr::tr("The same"), 0);
        partner->setCurrentIndex(partner->findData(remembered_.partnerLevel));
        form_->addRow(Tr::tr("Partner's level"), withStyle(partner, "partnerStyle", remembered_.partnerStyle));
    }
}

QLayout* NewGameDialog::withStyle(QComboBox* level, const char* name, const QString& remembered) {
    QBoxLayout* row = hbox({{level, 1}});
    if (const std::vector<std::string>& styles = look_.game().info().styles; !styles.empty()) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setAccessibleName(Tr::tr("Style"));
        for (const std::string& style : styles) {
            box->addItem(look_.info().styles.at(style).description(), text(style));
        }
        box->setCurrentIndex(box->findData(remembered));
        row->addWidget(box, 1);
        connect(level, &QComboBox::currentIndexChanged, this, &NewGameDialog::showConsequences);
    }
    return row;
}

void NewGameDialog::addPlayers() {
    const GameInfo& info = look_.game().info();
    for (Seat seat = 0; seat < std::ssize(info.seats); ++seat) {
        auto* box = new PlayerBox(look_.game(), remembered_.players[seat], remembered_.engines);
        box->setObjectName(text(info.seats[seat]));
        form_->addRow(look_.seatName(seat), withEngineSettings(box));
        connect(box, &PlayerBox::engineAdded, this,
                [this] { std::ranges::for_each(findChildren<PlayerBox*>(), &PlayerBox::offerEngines); });
    }
}

QWidget* NewGameDialog::withEngineSettings(PlayerBox* box) {
    auto* button = new QPushButton(Tr::tr("Engine settings…"));
    button->setAutoDefault(false);
    auto* both = new QWidget;
    setLayoutOf(both, hbox({{box, 1}, button}));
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

QComboBox* NewGameDialog::boxOf(const Option& option) const {
    return findChild<QComboBox*>(text(option.name));
}

QVariant NewGameDialog::chosen(const char* name) const {
    const auto* box = findChild<QComboBox*>(name);
    return box == nullptr ? QVariant() : box->currentData();
}

Options NewGameDialog::showFittedOptions() {
    const auto offer = [this](const Option& option, const Options& before, const std::vector<std::string>& allowed) {
        QComboBox* box = boxOf(option);
        for (int at = 0; const std::string& value : option.choices) {
            box->setItemText(at, look_.valueName(option.name, before.with(option.name, value)));
            qobject_cast<QStandardItemModel*>(box->model())
                ->item(at++)
                ->setEnabled(std::ranges::count(allowed, value) > 0);
        }
        box->setEnabled(allowed.size() > 1);
    };
    Options fitted = fitOptions(look_.game(), choices().options, position_, offer);
    for (const Option& option : look_.game().info().options) {
        if (QComboBox* box = boxOf(option)) {
            const QSignalBlocker quietly(box);
            box->setCurrentIndex(box->findData(text(fitted[option.name])));
        } else if (position_ && option.isInStart() && option.name != kRules) {
            fitted.set(option.name, position_->options[option.name]);
        }
    }
    return fitted;
}

void NewGameDialog::showConsequences() {
    const Options options = showFittedOptions();
    const std::optional<Reason> objection =
        position_ ? objectionToRules(look_.game(), *position_, options.rules()) : std::nullopt;
    showText(objection_, objection ? reasonText(*objection) : QString());

    const Seating& seating = look_.game().info().seating(options);
    Seat seat = 0;
    for (PlayerBox* box : findChildren<PlayerBox*>()) {
        qobject_cast<QLabel*>(form_->labelForField(box->parentWidget()))->setText(look_.playerName(seat, options));
        form_->setRowVisible(box->parentWidget(), std::ranges::count(seating.seats, seat) > 0);
        ++seat;
    }
    accept_->setEnabled(showStakes() && !objection);
    const GameChoices now = choices();
    const GameInfo& info = look_.game().info();
    const bool isMatched = prospect_ && now.stakes == Stakes::Matched;
    const bool isCasual = !prospect_ || now.stakes == Stakes::Casual;
    for (QComboBox* box : findChildren<QComboBox*>()) {
        if (box->objectName() == "level" || qobject_cast<PlayerBox*>(box) != nullptr) {
            box->setEnabled(!isMatched);
        }
    }
    if (auto* partner = findChild<QComboBox*>("partner")) {
        partner->setEnabled(seating.hasPartners() && !isMatched);
    }
    if (auto* style = findChild<QComboBox*>("style")) {
        style->setEnabled(isCasual && info.hasStyles(now.level));
    }
    if (auto* style = findChild<QComboBox*>("partnerStyle")) {
        style->setEnabled(isCasual && seating.hasPartners() &&
                          info.hasStyles(now.partnerLevel > 0 ? now.partnerLevel : now.level));
    }
}

bool NewGameDialog::showStakes() {
    const bool isRated = prospect_ && choices().stakes != Stakes::Casual;
    const std::optional<QString> prospect = isRated ? prospect_(choices()) : QString();
    stakesNote_->setText(prospect.value_or(Tr::tr("A rated game is for one person against the computer's own levels, "
                                                  "with every seat taken and on the usual board.")));
    stakesNote_->setVisible(isRated);
    return prospect.has_value();
}

GameChoices NewGameDialog::choices() const {
    const GameInfo& info = look_.game().info();
    GameChoices choices{.options = remembered_.options.with(kRules, info.rules()[rules_.checkedId()]),
                        .level = chosen("level").toInt(),
                        .partnerLevel = chosen("partner").toInt(),
                        .colour = chosen("colour").toString(),
                        .style = chosen("style").toString(),
                        .partnerStyle = chosen("partnerStyle").toString(),
                        .engines = remembered_.engines,
                        .engineSettings = remembered_.engineSettings,
                        .stakes = prospect_ ? static_cast<Stakes>(chosen("stakes").toInt()) : remembered_.stakes};
    for (const Option& option : info.options) {
        if (const QComboBox* box = boxOf(option)) {
            choices.options.set(option.name, option.choices[box->currentIndex()]);
        }
    }
    for (const PlayerBox* box : findChildren<PlayerBox*>()) {
        choices.players += box->choice();
        choices.level = std::max(choices.level, box->choice().toInt());
    }
    return choices;
}

} // namespace zhanqi
