#include "app/play/computers.h"

#include "core/engines/engine_player.h"

namespace zhanqi {
namespace {

constexpr int kLevelOfUnknownPlayer = 3;

} // namespace

Computers::Computers(const MatchRecord& record) : seed_(record.seed), best_(record.game().makePlayer(kHighestLevel)) {
    for (const Participant& player : record.players) {
        try {
            if (player.engine) {
                players_.emplace_back(std::make_shared<const EnginePlayer>(player.program));
            } else {
                players_.emplace_back(
                    record.game().makePlayer(player.level > 0 ? player.level : kLevelOfUnknownPlayer));
            }
        } catch (const Refusal& refusal) {
            players_.emplace_back(refusal.reason());
        }
    }
}

std::variant<Move, Reason> Computers::move(Seat player, const Observation& observation, std::chrono::milliseconds time,
                                           const std::stop_token& stop) const {
    if (player != kNoSeat && std::holds_alternative<Reason>(players_[player])) {
        return std::get<Reason>(players_[player]);
    }
    try {
        const Player& chooser = player == kNoSeat ? *best_ : *std::get<0>(players_[player]);
        return chooser.choose(observation, {.time = time, .seed = seed_}, stop).move;
    } catch (const Refusal& refusal) {
        return refusal.reason();
    }
}

std::chrono::milliseconds thinkingTime(const MatchRecord& record, Seat player) {
    constexpr qint64 kUsualTime = 1000;
    constexpr qint64 kMovesToPlanFor = 25;
    const qint64 left = record.timeLimit * qint64{1000} - record.players[player].timeUsed;
    return std::chrono::milliseconds(record.timeLimit > 0 ? std::clamp<qint64>(left / kMovesToPlanFor, 0, kUsualTime)
                                                          : kUsualTime);
}

} // namespace zhanqi
