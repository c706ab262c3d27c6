#include "core/storage/exercise_schedule.h"

#include "core/storage/shared_settings.h"

namespace zhanqi {
namespace {

constexpr std::array kDaysBetweenTries{1, 3, 7, 21, 60};

/// Its value is how often in a row it has been solved when it was due, and the day of the last try.
QString exerciseKey(const Game& game, const std::string& id) {
    return QString::fromStdString(game.info().id + '/' + id);
}

} // namespace

std::optional<QDate> ExerciseSchedule::dueDay(const Game& game, const std::string& id, QDate today) const {
    const QString state = settings_.value(exerciseKey(game, id)).toString();
    const uint solved = state.section(' ', 0, 0).toUInt();
    const QDate tried = QDate::fromString(state.section(' ', 1), Qt::ISODate);
    if (solved >= kDaysBetweenTries.size()) {
        return std::nullopt;
    }
    return tried.isValid() ? tried.addDays(kDaysBetweenTries[solved]) : today;
}

bool ExerciseSchedule::wasTried(const Game& game, const std::string& id) const {
    return settings_.contains(exerciseKey(game, id));
}

bool ExerciseSchedule::isDue(const Game& game, const std::string& id, QDate today) const {
    const std::optional<QDate> due = dueDay(game, id, today);
    return due && *due <= today;
}

void ExerciseSchedule::noteTry(const Game& game, const std::string& id, bool isSolved, QDate today) {
    if (!isSolved || isDue(game, id, today)) {
        const QString key = exerciseKey(game, id);
        const uint solved = isSolved ? settings_.value(key).toString().section(' ', 0, 0).toUInt() + 1 : 0;
        settings_.setValue(key, QString("%1 %2").arg(solved).arg(today.toString(Qt::ISODate)));
        synchroniseOrRefuse(settings_);
    }
}

} // namespace zhanqi
