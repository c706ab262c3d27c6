#include "app/settings/settings_dialog.h"

#include "app/sample_position.h"
#include "views/board/board_thumbnail.h"
#include "views/prompts/prompts.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace zhanqi {
namespace {

void addSettingRow(QFormLayout& form, const Text& title, QWidget* field) {
    QLabel* label = makeLabel(title);
    label->setWordWrap(false);
    label->setBuddy(field);
    form.addRow(label, field);
}

template <class Value>
QComboBox* makeChoices(const char* name, const std::vector<std::pair<Text, Value>>& choices, Value current,
                       const std::function<void(Value)>& choose) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (const auto& choice : choices) {
        addChoice(box, choice.first);
        box->setCurrentIndex(choice.second == current ? box->count() - 1 : box->currentIndex());
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [=](int index) { choose(choices[index].second); });
    return box;
}

QCheckBox* makeCheckBox(const Text& text, bool isChecked, const std::function<void(bool)>& change) {
    auto* box = new QCheckBox;
    bindText(box, "text", text);
    box->setChecked(isChecked);
    QObject::connect(box, &QCheckBox::toggled, box, change);
    return box;
}

} // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, const Game* game, QWidget* parent)
    : QDialog(parent), preferences_(preferences) {
    bindText(this, "windowTitle", Tr::later("Settings"));
    auto* pages = new QStackedWidget;
    QList<QAction*> tabs;
    const auto addPage = [&](const Text& title, QWidget* page) {
        const int index = pages->addWidget(scrolling(page));
        tabs += makeAction(this, title, {QString("Alt+%1").arg(index + 1)}, [=] { pages->setCurrentIndex(index); });
    };
    addPage(Tr::later("General", "settings"), makeGeneralPage());
    QAction* first = tabs.first();
    for (const GameLook* look : allLooks()) {
        addPage([look] { return look->title(); }, makeGamePage(*look));
        first = &look->game() == game ? tabs.last() : first;
    }
    auto* close = new QPushButton;
    bindText(close, "text", Tr::later("Done"));
    close->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);

    QBoxLayout* column = vbox({tabRow(tabs), {pages, 1}});
    setLayout(column);
    column->addWidget(close, 0, Qt::AlignRight);
    first->trigger();
    close->setFocus();
    resize(QSize(scaled(680), scaled(400)).boundedTo(screen()->availableSize() - QSize(16, 48)));
}

QWidget* SettingsDialog::makeGeneralPage() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setSpacing(scaled(9));
    auto* name = withName("playerName", new QLineEdit(preferences_.playerName()));
    name->setMaxLength(Preferences::kLongestPlayerName);
    bindText(name, "placeholderText", Tr::later("For your new games and your statistics"));
    connect(name, &QLineEdit::textChanged, &preferences_, &Preferences::setPlayerName);
    addSettingRow(*form, Tr::later("Your name"), name);

    // Each language is named in itself, and the row in both, so that they can be found from the other one.
    addSettingRow(
        *form, [] { return "Language / 语言"; },
        makeChoices<std::optional<Language>>(
            "language",
            {{Tr::later("Follow the system"), std::nullopt},
             {[] { return "English"; }, Language::English},
             {[] { return "简体中文"; }, Language::Chinese},
             {[] { return "繁體中文"; }, Language::TraditionalChinese}},
            preferences_.language(), [this](std::optional<Language> language) { preferences_.setLanguage(language); }));
    addSettingRow(
        *form, Tr::later("Theme"),
        makeChoices<std::optional<bool>>(
            "theme",
            {{Tr::later("Follow the system"), std::nullopt}, {Tr::later("Light"), false}, {Tr::later("Dark"), true}},
            preferences_.isDark(), [this](std::optional<bool> dark) { preferences_.setDark(dark); }));
    const auto& paces = Preferences::kPaces;
    addSettingRow(*form, Tr::later("Computer's speed"),
                  makeChoices<int>("pace",
                                   {{Tr::later("Slow"), paces[0]},
                                    {Tr::later("Normal"), paces[1]},
                                    {Tr::later("Fast"), paces[2]},
                                    {Tr::later("Instant"), paces[3]}},
                                   preferences_.pace(), [this](int pace) { preferences_.setPace(pace); }));
    std::vector<std::pair<Text, int>> volumes{{Tr::later("Mute"), 0}};
    for (const int volume : Preferences::kVolumes) {
        volumes.emplace_back([volume] { return QString("%1%").arg(volume); }, volume);
    }
    addSettingRow(
        *form, Tr::later("Volume"),
        makeChoices<int>("volume", volumes, preferences_.isMuted() ? 0 : preferences_.volume(), [this](int volume) {
            preferences_.setMuted(volume == 0);
            preferences_.setVolume(volume == 0 ? preferences_.volume() : volume);
            playSound(Sound::Win);
        }));
    form->addRow(makeSwitch(Tr::later("Animate the moves"), kAnimations));
    form->addRow(makeSwitch(Tr::later("Label hidden pieces with what is known of them"), kBattleBadges));
    form->addRow(makeSwitch(Tr::later("Show what a hidden piece can be when I point at it"), kDeductionAid));
    form->addRow(makeSwitch(Tr::later("Watch the rest of the game once I am out"), kWatchesTheRest));
    return page;
}

QWidget* SettingsDialog::makeGamePage(const GameLook& look) {
    auto* page = new QWidget;
    QBoxLayout* column = vbox({makeLabel(Tr::later("Board and pieces"), "heading"), {makeStyles(look), 1}}, scaled(9));
    page->setLayout(column);
    for (const BoardSwitch& each : look.info().switches) {
        column->addWidget(makeSwitch(each.name, each.option));
    }
    return page;
}

QLayout* SettingsDialog::makeStyles(const GameLook& look) {
    const std::string& game = look.game().info().id;
    const Snapshot sample = samplePosition(look);
    auto* grid = new QGridLayout;
    auto* group = new QButtonGroup(this);
    grid->setRowStretch(0, 1);
    for (int at = 0; at < std::ssize(look.info().boardStyles); ++at) {
        const auto& [style, name] = look.info().boardStyles[at];
        Framing framing = framingOf(look.game());
        framing.style = style;
        // The first seat's own corner of the board, in which the pieces are large enough to judge.
        Snapshot shown = sample;
        if (look.gesture() == Gesture::Carry) {
            framing.extent = Framing::Extent::OwnArea;
            std::erase_if(shown.pieces, [](const SeenPiece& piece) { return piece.seat != 0; });
        }
        std::ranges::transform(shown.pieces, std::back_inserter(framing.closeUp), &SeenPiece::point);
        auto* picture = new BoardThumbnail;
        picture->setPosition(look, framing, shown);
        picture->setMinimumHeight(90);
        picture->setCheckable(true);
        bindText(picture, "text", name);
        connect(picture, &QAbstractButton::clicked, this,
                [this, &look, id = framing.style] { preferences_.setBoardStyle(look.game(), id); });
        QLabel* caption = makeLabel(name);
        caption->setAlignment(Qt::AlignCenter);
        picture->setChecked(at == 0 || preferences_.boardOptions().styles[game] == framing.style);
        group->addButton(picture);
        grid->addWidget(picture, 0, at);
        grid->addWidget(caption, 1, at);
        grid->setColumnStretch(at, 1);
    }
    return grid;
}

QWidget* SettingsDialog::makeSwitch(const Text& text, const Switch& option) {
    return makeCheckBox(text, preferences_.boardOptions().isOn(option),
                        [this, option](bool isOn) { preferences_.setSwitch(option, isOn); });
}

} // namespace zhanqi
