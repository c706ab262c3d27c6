#pragma once

#include "core/game/game.h"

#include <QDate>
#include <QSettings>

namespace zhanqi {

/// Brings an exercise back after ever more days, until it has been solved at each of those intervals.
class ExerciseSchedule {
public:
    explicit ExerciseSchedule(const QString& path) : settings_(path, QSettings::IniFormat) {}

    /// Today for a new one, and nothing for one that has stayed solved.
    std::optional<QDate> dueDay(const Game& game, const std::string& id, QDate today) const;
    bool wasTried(const Game& game, const std::string& id) const;
    bool isDue(const Game& game, const std::string& id, QDate today) const;
    /// A slip starts the intervals again, and solving it before it is due changes nothing. Throws Refusal.
    void noteTry(const Game& game, const std::string& id, bool isSolved, QDate today);

private:
    QSettings settings_;
};

} // namespace zhanqi
