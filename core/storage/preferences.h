#pragma once

#include "core/game/player.h"
#include "core/storage/board_options.h"
#include "core/storage/game_choices.h"
#include "core/storage/language.h"

#include <QSettings>

#include <array>
#include <span>

namespace zhanqi {

/// How much a live analysis shows, and what it may take.
struct AnalysisOptions {
    static constexpr auto kLines = std::to_array({1, 2, 3, 5, 8, 12, 20});
    /// 0 is endless.
    static constexpr auto kSeconds = std::to_array({1, 5, 30, 120, 600, 0});
    static constexpr auto kMegabytes = std::to_array({16, 64, 256, 1024, 4096});
    /// 0 is one for each core.
    static std::vector<int> threadChoices();

    int lines = 3;
    /// By default it comes to rest, so that a window left open does not keep the processor busy.
    int seconds = 30;
    int threads = 0;
    int megabytes = 64;

    SearchLimits limits() const;
};

/// What the user has chosen, kept between runs. A value that is missing or makes no sense reads as the default.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Milliseconds for each of the computer's moves: slow, normal, fast and instant.
    static constexpr auto kPaces = std::to_array({2400, 1400, 600, 0});
    /// In percent.
    static constexpr auto kVolumes = std::to_array({25, 50, 75, 100});
    static constexpr int kLongestPlayerName = 24;

    explicit Preferences(const QString& path) : settings_(path, QSettings::IniFormat) {}

    QSettings& settings() { return settings_; }

    /// What new games call the person; may be empty.
    QString playerName() const {
        return settings_.value("playerName").toString().simplified().left(kLongestPlayerName);
    }
    void setPlayerName(const QString& name) { settings_.setValue("playerName", name); }
    /// Nothing to follow the system.
    std::optional<Language> language() const;
    void setLanguage(std::optional<Language> language);
    /// Nothing to follow the system.
    std::optional<bool> isDark() const;
    void setDark(std::optional<bool> dark);
    bool isMuted() const { return settings_.value("muted").toBool(); }
    void setMuted(bool muted) { change("muted", muted); }
    /// One of kVolumes.
    int volume() const { return numberAmong("volume", kVolumes, kVolumes[2]); }
    void setVolume(int volume) { change("volume", volume); }
    BoardOptions boardOptions() const;
    void setSwitch(const Switch& option, bool isOn) { change(option.key, isOn); }
    void setBoardStyle(const Game& game, const std::string& style);
    int pace() const { return numberAmong("pace", kPaces, kPaces[1]); }
    void setPace(int milliseconds) { change("pace", milliseconds); }

    /// See validChoices.
    GameChoices choices(const Game& game) const;
    /// Whether any have been made yet.
    bool hasChoices(const Game& game) const;
    void setChoices(const Game& game, const GameChoices& choices);

    /// The rule set to which puzzles are limited; empty for none.
    std::string puzzleRules(const Game& game) const;
    void setPuzzleRules(const Game& game, const QString& rules);

    AnalysisOptions analysisOptions() const;
    void setAnalysisOptions(const AnalysisOptions& options);

    /// The latest first.
    QStringList recentFiles() const { return settings_.value("recentFiles").toStringList(); }
    void noteRecentFile(const QString& path);

signals:
    /// The language, the theme, the sound or the board options.
    void appearanceChanged();
    void choicesChanged();
    void analysisOptionsChanged();

private:
    void change(const QString& key, const QVariant& value);
    int numberAmong(const char* key, std::span<const int> choices, int fallback) const;

    QSettings settings_;
};

} // namespace zhanqi
