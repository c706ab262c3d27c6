#include "views/game/game_choices.h"

#include <QFileInfo>

namespace zhanqi {

Participant participantFor(const QString& choice) {
    if (choice == kPersonChoice || choice.toInt() > 0) {
        return {.person = choice == kPersonChoice, .level = choice.toInt()};
    }
    return {.name = QFileInfo(choice).fileName(), .engine = true, .program = choice};
}

SearchLimits limitsFor(const EngineSettings& engine, SearchLimits limits) {
    if (const std::chrono::milliseconds most(engine.milliseconds); engine.milliseconds > 0) {
        limits.time = std::min(limits.time.value_or(most), most);
    }
    limits.threads = engine.threads;
    limits.memory = engine.megabytes > 0 ? std::optional(std::int64_t{engine.megabytes} << 20) : std::nullopt;
    return limits;
}

} // namespace zhanqi
