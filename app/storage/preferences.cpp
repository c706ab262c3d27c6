#include "app/storage/preferences.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

constexpr int kRecentFiles = 10;
constexpr std::array<std::pair<const char*, bool BoardOptions::*>, 8> kBoardOptions{{
    {"moveNumbers", &BoardOptions::moveNumbers},
    {"confirmClicks", &BoardOptions::confirmClicks},
    {"territory", &BoardOptions::territory},
    {"deductionAid", &BoardOptions::deductionAid},
    {"battleBadges", &BoardOptions::battleBadges},
    {"animations", &BoardOptions::animations},
    {"dangers", &BoardOptions::dangers},
    {"watchesTheRest", &BoardOptions::watchesTheRest},
}};

QString keyOf(const Game& game, const QString& name) {
    return QString::fromStdString(game.info().id) + '/' + name;
}

} // namespace

std::optional<Language> Preferences::language() const {
    for (const Language language : {Language::English, Language::Chinese}) {
        if (settings_.value("language").toString().compare(languageCode(language), Qt::CaseInsensitive) == 0) {
            return language;
        }
    }
    return std::nullopt;
}

void Preferences::setLanguage(std::optional<Language> language) {
    settings_.setValue("language", language ? languageCode(*language) : "system");
}

BoardOptions Preferences::boardOptions() const {
    BoardOptions options;
    for (const auto& [key, option] : kBoardOptions) {
        options.*option = settings_.value(key, options.*option).toBool();
    }
    return options;
}

void Preferences::setBoardOptions(BoardOptions options) {
    for (const auto& [key, option] : kBoardOptions) {
        settings_.setValue(key, options.*option);
    }
}

std::optional<bool> Preferences::isDark() const {
    const QString theme = settings_.value("theme").toString().toLower();
    return theme == "dark" || theme == "light" ? std::optional(theme == "dark") : std::nullopt;
}

void Preferences::setDark(std::optional<bool> dark) {
    settings_.setValue("theme", dark ? std::array{"light", "dark"}[*dark ? 1 : 0] : "system");
}

int Preferences::numberAmong(const char* key, std::span<const int> choices, int fallback) const {
    bool isNumber = false;
    const int number = settings_.value(key).toInt(&isNumber);
    return isNumber && std::ranges::count(choices, number) > 0 ? number : fallback;
}

void Preferences::setPace(int milliseconds) {
    settings_.setValue("pace", milliseconds);
    emit paceChanged(milliseconds);
}

GameChoices Preferences::choices(const Game& game) const {
    const auto value = [&](const char* name) { return settings_.value(keyOf(game, name)); };
    Options options;
    for (const Option& option : game.info().options) {
        const std::string stored = value(option.name.c_str()).toString().toStdString();
        options.set(option.name, option.offers(stored) ? stored : option.defaultChoice);
    }
    return {.options = options,
            .level = value("level").toInt(),
            .partnerLevel = value("partnerLevel").toInt(),
            .colour = value("colour").toString(),
            .style = value("style").toString(),
            .partnerStyle = value("partnerStyle").toString(),
            .players = value("players").toStringList(),
            .engines = value("engines").toStringList()};
}

void Preferences::setChoices(const Game& game, const GameChoices& choices) {
    QVariantMap values{
        {"level", choices.level},    {"partnerLevel", choices.partnerLevel}, {"colour", choices.colour},
        {"style", choices.style},    {"partnerStyle", choices.partnerStyle}, {"players", choices.players},
        {"engines", choices.engines}};
    for (const auto& [name, value] : choices.options.values()) {
        values[QString::fromStdString(name)] = QString::fromStdString(value);
    }
    for (const auto& [name, value] : values.asKeyValueRange()) {
        settings_.setValue(keyOf(game, name), value);
    }
    emit choicesChanged();
}

void Preferences::noteRecentFile(const QString& path) {
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    paths.removeDuplicates();
    settings_.setValue("recentFiles", paths.mid(0, kRecentFiles));
}

} // namespace zhanqi
