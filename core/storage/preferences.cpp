#include "core/storage/preferences.h"

#include <QFileInfo>
#include <QThread>

#include "core/registry.h"

namespace zhanqi {
namespace {

constexpr int kRecentFiles = 10;

/// By Stakes.
const QStringList kStakesNames{"casual", "rated", "matched"};

QString keyOf(const Game& game, const QString& name) {
    return QString::fromStdString(game.info().id) + '/' + name;
}

/// Each takes four words: the path, the milliseconds, the threads and the megabytes.
QMap<QString, EngineSettings> engineSettingsFrom(const QStringList& words) {
    QMap<QString, EngineSettings> engines;
    for (qsizetype at = 0; at + 3 < words.size(); at += 4) {
        engines[words[at]] = {std::clamp(words[at + 1].toInt(), 0, EngineSettings::kMostMilliseconds),
                              std::clamp(words[at + 2].toInt(), 1, EngineSettings::kMostThreads),
                              std::clamp(words[at + 3].toInt(), 0, EngineSettings::kMostMegabytes)};
    }
    return engines;
}

QStringList wordsOf(const QMap<QString, EngineSettings>& engines) {
    QStringList words;
    for (const auto& [path, engine] : engines.asKeyValueRange()) {
        words << path << QString::number(engine.milliseconds) << QString::number(engine.threads)
              << QString::number(engine.megabytes);
    }
    return words;
}

} // namespace

std::vector<int> AnalysisOptions::threadChoices() {
    std::vector<int> choices;
    for (int count = 1; count < QThread::idealThreadCount(); count += std::max(1, count / 2)) {
        choices.push_back(count);
    }
    choices.push_back(0);
    return choices;
}

SearchLimits AnalysisOptions::limits() const {
    return {.time = seconds == 0 ? std::chrono::milliseconds(std::chrono::years(1)) : std::chrono::seconds(seconds),
            .threads = threads == 0 ? QThread::idealThreadCount() : threads,
            .memory = std::int64_t{megabytes} << 20};
}

std::optional<Language> Preferences::language() const {
    for (const Language language : {Language::English, Language::Chinese, Language::TraditionalChinese}) {
        if (settings_.value("language").toString().compare(languageCode(language), Qt::CaseInsensitive) == 0) {
            return language;
        }
    }
    return std::nullopt;
}

void Preferences::setLanguage(std::optional<Language> language) {
    change("language", language ? languageCode(*language) : "system");
}

BoardOptions Preferences::boardOptions() const {
    BoardOptions options{.pace = pace()};
    for (const QString& key : settings_.childKeys()) {
        options.switches[key] = settings_.value(key).toBool();
    }
    for (const Game* game : allGames()) {
        options.styles[game->info().id] =
            settings_.value(keyOf(*game, "boardStyle")).toString().toLower().toStdString();
    }
    return options;
}

void Preferences::setBoardStyle(const Game& game, const std::string& style) {
    change(keyOf(game, "boardStyle"), QString::fromStdString(style));
}

std::optional<bool> Preferences::isDark() const {
    const QString theme = settings_.value("theme").toString().toLower();
    return theme == "dark" || theme == "light" ? std::optional(theme == "dark") : std::nullopt;
}

void Preferences::setDark(std::optional<bool> dark) {
    change("theme", dark ? std::array{"light", "dark"}[*dark ? 1 : 0] : "system");
}

int Preferences::numberAmong(const char* key, std::span<const int> choices, int fallback) const {
    bool isNumber = false;
    const int number = settings_.value(key).toInt(&isNumber);
    return isNumber && std::ranges::count(choices, number) > 0 ? number : fallback;
}

void Preferences::change(const QString& key, const QVariant& value) {
    settings_.setValue(key, value);
    emit appearanceChanged();
}

GameChoices Preferences::choices(const Game& game) const {
    const auto value = [&](const char* name) { return settings_.value(keyOf(game, name)); };
    Options options;
    for (const Option& option : game.info().options) {
        options.set(option.name, value(option.name.c_str()).toString().toStdString());
    }
    return validChoices(game, {.options = options,
                               .level = value("level").toInt(),
                               .partnerLevel = value("partnerLevel").toInt(),
                               .colour = value("colour").toString(),
                               .style = value("style").toString(),
                               .partnerStyle = value("partnerStyle").toString(),
                               .players = value("players").toStringList(),
                               .names = settings_.value(keyOf(game, "names"), playerName()).toStringList(),
                               .engines = value("engines").toStringList(),
                               .engineSettings = engineSettingsFrom(value("engineSettings").toStringList()),
                               .stakes = static_cast<Stakes>(
                                   std::max<qsizetype>(0, kStakesNames.indexOf(value("stakes").toString().toLower()))),
                               .character = value("character").toString(),
                               .partnerCharacter = value("partnerCharacter").toString()});
}

bool Preferences::hasChoices(const Game& game) const {
    return settings_.contains(keyOf(game, kRules));
}

void Preferences::setChoices(const Game& game, const GameChoices& choices) {
    QVariantMap values{{"level", choices.level},
                       {"partnerLevel", choices.partnerLevel},
                       {"colour", choices.colour},
                       {"style", choices.style},
                       {"partnerStyle", choices.partnerStyle},
                       {"character", choices.character},
                       {"partnerCharacter", choices.partnerCharacter},
                       {"players", choices.players},
                       {"engines", choices.engines},
                       {"stakes", kStakesNames[static_cast<int>(choices.stakes)]}};
    if (choices.players.count(kPersonChoice) > 1) {
        values["names"] = choices.names;
    }
    if (!choices.engineSettings.isEmpty()) {
        values["engineSettings"] = wordsOf(choices.engineSettings);
    }
    for (const auto& [name, value] : choices.options.values()) {
        values[QString::fromStdString(name)] = QString::fromStdString(value);
    }
    for (const auto& [name, value] : values.asKeyValueRange()) {
        settings_.setValue(keyOf(game, name), value);
    }
    emit choicesChanged();
}

std::string Preferences::puzzleRules(const Game& game) const {
    const std::string rules = settings_.value(keyOf(game, "puzzleRules")).toString().toLower().toStdString();
    return game.info().option(kRules)->offers(rules) ? rules : std::string();
}

void Preferences::setPuzzleRules(const Game& game, const QString& rules) {
    settings_.setValue(keyOf(game, "puzzleRules"), rules);
}

AnalysisOptions Preferences::analysisOptions() const {
    const AnalysisOptions usual;
    return {numberAmong("analysis/lines", AnalysisOptions::kLines, usual.lines),
            numberAmong("analysis/seconds", AnalysisOptions::kSeconds, usual.seconds),
            numberAmong("analysis/threads", AnalysisOptions::threadChoices(), usual.threads),
            numberAmong("analysis/megabytes", AnalysisOptions::kMegabytes, usual.megabytes)};
}

void Preferences::setAnalysisOptions(const AnalysisOptions& options) {
    settings_.setValue("analysis/lines", options.lines);
    settings_.setValue("analysis/seconds", options.seconds);
    settings_.setValue("analysis/threads", options.threads);
    settings_.setValue("analysis/megabytes", options.megabytes);
    emit analysisOptionsChanged();
}

void Preferences::noteRecentFile(const QString& path) {
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    paths.removeDuplicates();
    settings_.setValue("recentFiles", paths.mid(0, kRecentFiles));
}

} // namespace zhanqi
