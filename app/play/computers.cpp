#include "app/play/computers.h"

#include "core/engines/engines.h"

#include <QThread>

namespace zhanqi {
namespace {

constexpr int kLevelOfUnknownPlayer = 3;

} // namespace

Computers::Computers(const MatchRecord& record) {
    for (const Participant& player : record.players) {
        try {
            if (player.engine) {
                players_.emplace_back(makeEngine(player.program));
            } else {
                players_.emplace_back(
                    record.game().makePlayer(player.level > 0 ? player.level : kLevelOfUnknownPlayer));
            }
        } catch (const Refusal& refusal) {
            players_.emplace_back(refusal.reason());
        }
    }
}

std::variant<Decision, Reason> Computers::move(Seat player, const Observation& observation, const SearchLimits& limits,
                                               const std::stop_token& stop) const {
    if (std::holds_alternative<Reason>(players_[player])) {
        return std::get<Reason>(players_[player]);
    }
    try {
        return std::get<0>(players_[player])->choose(observation, limits, stop);
    } catch (const Refusal& refusal) {
        return refusal.reason();
    }
}

SearchLimits thinkingLimits(const MatchRecord& record, Seat player) {
    // The whole answer comes within a second.
    constexpr qint64 kUsualTime = 950;
    constexpr qint64 kMovesToPlanFor = 25;
    const qint64 left = record.timeLimit * qint64{1000} - record.players[player].timeUsed;
    const qint64 time = record.timeLimit > 0 ? std::clamp<qint64>(left / kMovesToPlanFor, 0, kUsualTime) : kUsualTime;
    return {.time = std::chrono::milliseconds(time), .threads = QThread::idealThreadCount(), .seed = record.seed};
}

} // namespace zhanqi
