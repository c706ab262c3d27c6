#include "app/settings_menu.h"

#include "views/sound/sounds.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QActionGroup>

namespace zhanqi {
namespace {

template <class Value>
void addChoices(QMenu& parent, const Text& title, const std::vector<std::pair<Text, Value>>& choices, Value current,
                const std::function<void(Value)>& choose) {
    QMenu* menu = parent.addMenu(QString());
    bindText(menu, "title", title);
    auto* group = new QActionGroup(menu);
    for (const auto& choice : choices) {
        QAction* action = makeAction(menu, choice.first, {}, [choose, value = choice.second] { choose(value); });
        action->setCheckable(true);
        action->setChecked(choice.second == current);
        group->addAction(action);
    }
}

void addSoundChoices(QMenu& menu, Preferences& preferences) {
    const auto letHear = [&preferences] {
        setVolume(preferences.isMuted() ? 0 : preferences.volume());
        playSound(Sound::Win);
    };
    std::vector<std::pair<Text, int>> volumes;
    for (const int volume : Preferences::kVolumes) {
        volumes.emplace_back([volume] { return QString("%1%").arg(volume); }, volume);
    }
    addChoices<int>(menu, Tr::later("Volume"), volumes, preferences.volume(), [&preferences, letHear](int volume) {
        preferences.setVolume(volume);
        letHear();
    });
    QAction* mute = makeAction(&menu, Tr::later("Mute"), {"Ctrl+Shift+M"}, [&preferences, letHear] {
        preferences.setMuted(!preferences.isMuted());
        letHear();
    });
    mute->setCheckable(true);
    mute->setChecked(preferences.isMuted());
}

} // namespace

void applyAppearance(const Preferences& preferences) {
    Appearance::instance().apply(preferences.language().value_or(systemLanguage()),
                                 preferences.isDark() ? *preferences.isDark() : isSystemDark(),
                                 preferences.boardOptions());
    setVolume(preferences.isMuted() ? 0 : preferences.volume());
}

void fillSettingsMenu(QMenu& menu, Preferences& preferences) {
    // Each language is named in itself, and the menu in both, so that they can be found from the other one.
    addChoices<std::optional<Language>>(
        menu, [] { return "Language / 语言"; },
        {{Tr::later("Follow the system"), std::nullopt},
         {[] { return "English"; }, Language::English},
         {[] { return "简体中文"; }, Language::Chinese}},
        preferences.language(),
        [&](std::optional<Language> language) {
            preferences.setLanguage(language);
            applyAppearance(preferences);
        });
    addChoices<std::optional<bool>>(
        menu, Tr::later("Theme"),
        {{Tr::later("Follow the system"), std::nullopt}, {Tr::later("Light"), false}, {Tr::later("Dark"), true}},
        preferences.isDark(), [&](std::optional<bool> dark) {
            preferences.setDark(dark);
            applyAppearance(preferences);
        });
    const auto& paces = Preferences::kPaces;
    addChoices<int>(menu, Tr::later("Computer's pace"),
                    {{Tr::later("Slow"), paces[0]},
                     {Tr::later("Normal"), paces[1]},
                     {Tr::later("Fast"), paces[2]},
                     {Tr::later("Instant"), paces[3]}},
                    preferences.pace(), [&](int pace) { preferences.setPace(pace); });
    addSoundChoices(menu, preferences);
    menu.addSeparator();
    const auto addSwitch = [&](const Text& text, bool BoardOptions::*option) {
        QAction* action = makeAction(&menu, text, {}, [&preferences, option] {
            BoardOptions options = preferences.boardOptions();
            options.*option = !(options.*option);
            preferences.setBoardOptions(options);
            applyAppearance(preferences);
        });
        action->setCheckable(true);
        action->setChecked(preferences.boardOptions().*option);
    };
    addSwitch(Tr::later("Animate the moves"), &BoardOptions::animations);
    addSwitch(Tr::later("Badge enemies with what they have beaten"), &BoardOptions::battleBadges);
    addSwitch(Tr::later("Deduction aid: point at a hidden piece"), &BoardOptions::deductionAid);
    addSwitch(Tr::later("Shade the territory"), &BoardOptions::territory);
    addSwitch(Tr::later("Mark pieces in danger"), &BoardOptions::dangers);
    addSwitch(Tr::later("Watch the rest when I have no turns left"), &BoardOptions::watchesTheRest);
    addSwitch(Tr::later("Number the stones"), &BoardOptions::moveNumbers);
    addSwitch(Tr::later("Confirm a stone with a second click"), &BoardOptions::confirmClicks);
}

} // namespace zhanqi
