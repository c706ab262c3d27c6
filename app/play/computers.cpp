#include "app/play/computers.h"

#include "core/engines/engines.h"

#include <QThread>

namespace zhanqi {
namespace {

constexpr int kLevelOfUnknownPlayer = 3;
constexpr std::chrono::milliseconds kTimeWhenUnwatched(20);

} // namespace

Computers::Computers(const MatchRecord& record) {
    for (const Participant& player : record.players) {
        try {
            if (player.engine) {
                players_.emplace_back(makeEngine(player.program));
            } else {
                players_.emplace_back(record.game().makeStyledPlayer(
                    player.level > 0 ? player.level : kLevelOfUnknownPlayer, player.style.toStdString()));
            }
        } catch (const Refusal& refusal) {
            players_.emplace_back(refusal.reason());
        }
    }
}

Decision Computers::move(Seat player, const Observation& observation, const SearchLimits& limits,
                         const std::stop_token& stop) const {
    if (const auto* failure = std::get_if<Reason>(&players_[player])) {
        throw Refusal(*failure);
    }
    return std::get<0>(players_[player])->choose(observation, limits, stop);
}

std::vector<Move> Computers::playOut(const MatchRecord& record, const Progress& progress) const {
    Referee referee = record.match.refereeAtEnd();
    std::vector<Move> moves;
    while (!referee.isOver()) {
        const Seat player = referee.actor();
        SearchLimits limits = thinkingLimits(record, player);
        limits.time = kTimeWhenUnwatched;
        const Decision decision = move(player, record.briefing(referee), limits, progress.stop);
        progress.heedStop();
        moves.push_back(referee.play(decision.move).move);
    }
    return moves;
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
