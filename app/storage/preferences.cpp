#include "app/storage/preferences.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

constexpr int kRecentFiles = 10;

QString keyOf(const Game& game, const char* name) {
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

int Preferences::pace() const {
    bool isNumber = false;
    const int pace = settings_.value("pace").toInt(&isNumber);
    return isNumber && std::ranges::count(kPaces, pace) > 0 ? pace : kPaces[1];
}

void Preferences::setPace(int milliseconds) {
    settings_.setValue("pace", milliseconds);
    emit paceChanged(milliseconds);
}

GameChoices Preferences::choices(const Game& game) const {
    const auto value = [&](const char* name) { return settings_.value(keyOf(game, name)); };
    return {.rules = value("rules").toString().toStdString(),
            .visibility = value("visibility").toString().toStdString(),
            .seats = value("seats").toInt(),
            .level = value("level").toInt(),
            .colour = value("colour").toString(),
            .moveClock = value("moveClock").toInt()};
}

void Preferences::setChoices(const Game& game, const GameChoices& choices) {
    settings_.setValue(keyOf(game, "rules"), QString::fromStdString(choices.rules));
    settings_.setValue(keyOf(game, "visibility"), QString::fromStdString(choices.visibility));
    settings_.setValue(keyOf(game, "seats"), choices.seats);
    settings_.setValue(keyOf(game, "level"), choices.level);
    settings_.setValue(keyOf(game, "colour"), choices.colour);
    settings_.setValue(keyOf(game, "moveClock"), choices.moveClock);
}

void Preferences::noteRecentFile(const QString& path) {
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    paths.removeDuplicates();
    settings_.setValue("recentFiles", paths.mid(0, kRecentFiles));
}

} // namespace zhanqi
