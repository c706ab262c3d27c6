#pragma once

#include "dialogs/new_game_dialog.h"
#include "views/style/appearance.h"

#include <QSettings>

namespace zhanqi {

/// What the user has chosen, kept between runs. A value that is missing or makes no sense reads as the default.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Milliseconds for each of the computer's moves: slow, normal, fast and instant.
    static constexpr std::array kPaces{2400, 1400, 600, 0};

    explicit Preferences(const QString& path) : settings_(path, QSettings::IniFormat) {}

    QSettings& settings() { return settings_; }

    /// Nothing to follow the system.
    std::optional<Language> language() const;
    void setLanguage(std::optional<Language> language);
    bool isDark() const { return settings_.value("theme") == "dark"; }
    void setDark(bool dark) { settings_.setValue("theme", dark ? "dark" : "light"); }
    BoardOptions boardOptions() const {
        return {settings_.value("moveNumbers").toBool(), settings_.value("confirmClicks").toBool()};
    }
    void setBoardOptions(BoardOptions options);
    int pace() const;
    void setPace(int milliseconds);

    GameChoices choices(const Game& game) const;
    void setChoices(const Game& game, const GameChoices& choices);

    /// The latest first.
    QStringList recentFiles() const { return settings_.value("recentFiles").toStringList(); }
    void noteRecentFile(const QString& path);

signals:
    void paceChanged(int milliseconds);

private:
    QSettings settings_;
};

} // namespace zhanqi
