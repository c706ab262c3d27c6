#include "app/storage/preferences.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

constexpr int kRecentFiles = 10;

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

void Preferences::setBoardOptions(BoardOptions options) {
    settings_.setValue("moveNumbers", options.moveNumbers);
    settings_.setValue("confirmClicks", options.confirmClicks);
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
    const auto word = [&](const char* name) { return value(name).toString().toStdString(); };
    return {
        .terms = {word("rules"), word("visibility"), value("seats").toInt(), value("size").toInt(), word("opening")},
        .level = value("level").toInt(),
        .colour = value("colour").toString(),
        .moveClock = value("moveClock").toInt(),
        .players = value("players").toStringList(),
        .timeLimit = value("timeLimit").toInt(),
        .engines = value("engines").toStringList()};
}

void Preferences::setChoices(const Game& game, const GameChoices& choices) {
    const Terms& terms = choices.terms;
    const QVariantMap values{{"rules", QString::fromStdString(terms.rules)},
                             {"visibility", QString::fromStdString(terms.visibility)},
                             {"seats", terms.seats},
                             {"size", terms.size},
                             {"opening", QString::fromStdString(terms.opening)},
                             {"level", choices.level},
                             {"colour", choices.colour},
                             {"moveClock", choices.moveClock},
                             {"players", choices.players},
                             {"timeLimit", choices.timeLimit},
                             {"engines", choices.engines}};
    for (const auto& [name, value] : values.asKeyValueRange()) {
        settings_.setValue(keyOf(game, name), value);
    }
}

void Preferences::noteRecentFile(const QString& path) {
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    paths.removeDuplicates();
    settings_.setValue("recentFiles", paths.mid(0, kRecentFiles));
}

} // namespace zhanqi
