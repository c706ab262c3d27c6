#include "core/storage/puzzle_progress.h"

#include "core/registry.h"
#include "core/storage/shared_settings.h"

namespace zhanqi {
namespace {

QString progressKey(const Game& game, const char* subject) {
    return QString::fromStdString(game.info().id) + '-' + subject;
}

QString solvedKey(const Game& game, const std::string& id) {
    return progressKey(game, "solved/") + QString::fromStdString(id);
}

QString dailyKey(const Game& game, QDate day) {
    return progressKey(game, "daily/") + day.toString(Qt::ISODate);
}

} // namespace

RatingLog PuzzleProgress::ratings(const Game& game) const {
    // A newcomer begins among the easy ones.
    return {settings_, progressKey(game, "puzzles"), {.value = 1100, .deviation = 250}};
}

bool PuzzleProgress::isNewcomer(const Game& game, QDate day) const {
    constexpr int kSolvedByANewcomer = 5;
    return std::ranges::count_if(ratings(game).entries(), [day](const RatingLog::Entry& entry) {
               return entry.result.score > 0 && entry.date.toLocalTime().date() < day;
           }) < kSolvedByANewcomer;
}

bool PuzzleProgress::isSolved(const Game& game, const std::string& id) const {
    return settings_.value(solvedKey(game, id)).toBool();
}

bool PuzzleProgress::isDailySolved(const Game& game, QDate day) const {
    return settings_.value(dailyKey(game, day)).toBool();
}

int PuzzleProgress::streak(QDate today) const {
    const auto counts = [this](QDate day) {
        return std::ranges::any_of(allGames(), [&](const Game* game) { return isDailySolved(*game, day); });
    };
    int days = counts(today) ? 1 : 0;
    for (QDate day = today.addDays(-1); counts(day); day = day.addDays(-1)) {
        ++days;
    }
    return days;
}

void PuzzleProgress::noteSolved(const Game& game, const std::string& id, QDate day) {
    settings_.setValue(solvedKey(game, id), true);
    if (day.isValid()) {
        settings_.setValue(dailyKey(game, day), true);
    }
    synchroniseOrRefuse(settings_);
}

} // namespace zhanqi
