#include "core/session/computers.h"

#include "core/formats/game_plugin.h"
#include "core/search/search_budget.h"
#include "core/storage/game_choices.h"
#include "core/storage/rated_games.h"

#include <QThread>

namespace zhanqi {
namespace {

constexpr std::chrono::milliseconds kTimeWhenUnwatched(20);
/// The whole answer then comes within a second.
constexpr std::chrono::milliseconds kUsualTime(950);
constexpr std::chrono::milliseconds kTimeForThreads(100);
constexpr std::int64_t kMemoryForLongThought = 128 << 20;

/// A share of what is left, and most of the increment. A reserve is never planned with: it pays for the time that a
/// busy machine takes beyond the search, in however many moves the game has left.
std::chrono::milliseconds timeForMove(qint64 millisecondsLeft, int limitSeconds, int incrementSeconds) {
    constexpr qint64 kMovesToPlanFor = 20;
    const qint64 reserve = std::min<qint64>(limitSeconds * qint64{1000} / 4, incrementSeconds > 0 ? 3000 : 20'000);
    const qint64 spare = std::max<qint64>(0, millisecondsLeft - reserve);
    return std::chrono::milliseconds(std::min(spare / kMovesToPlanFor + incrementSeconds * qint64{800}, spare / 2));
}

} // namespace

Computers::Computers(const MatchRecord& record) {
    for (const Participant& player : record.players) {
        try {
            if (player.engine) {
                players_.emplace_back(makeEngine(record.game(), player.program));
            } else if (const Character* character = findCharacter(record.game(), player.character)) {
                players_.emplace_back(makeCharacterPlayer(record.game(), *character, player.request.toStdString()));
            } else {
                players_.emplace_back(
                    makeBlendedPlayer(record.game(), player.level > 0 ? player.strength() : BlendedLevel{kDefaultLevel},
                                      player.style.toStdString(), player.request.toStdString()));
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
        // A rated game is finished at the strength that it is rated for.
        limits.time = record.rated ? std::nullopt : std::optional(kTimeWhenUnwatched);
        const Decision decision = move(player, record.briefing(referee), limits, progress.stop);
        progress.heedStop();
        moves.push_back(referee.play(decision.move).move);
    }
    return moves;
}

Participant standInFor(const Participant& engine) {
    return {
        .level = kHighestLevel, .colour = engine.colour, .timeUsed = engine.timeUsed, .timeGained = engine.timeGained};
}

SearchLimits hintLimits(const MatchRecord& record) {
    return {.time = kUsualTime, .threads = QThread::idealThreadCount(), .seed = record.seed};
}

SearchLimits thinkingLimits(const MatchRecord& record, Seat player) {
    const Participant& thinker = record.players[player];
    SearchLimits limits = hintLimits(record);
    if (record.timeLimit > 0) {
        limits.time = timeForMove(record.header().timeLeft(player), record.timeLimit, record.increment);
        // A busy machine can take longer than this to let another thread finish.
        limits.threads = limits.time < kTimeForThreads ? 1 : limits.threads;
        limits.memory = limits.time > kUsualTime ? std::optional(kMemoryForLongThought) : std::nullopt;
    } else if (thinker.settings.milliseconds > 0) {
        limits.time.reset();
    }
    if (const Character* character = findCharacter(record.game(), thinker.character);
        record.rated || (character != nullptr && !character->isPlain())) {
        limits.time = record.timeLimit > 0 ? limits.time : std::nullopt;
        return cappedAt(limits, ladderOf(record.game())->nodes);
    }
    return thinker.engine ? limitsFor(thinker.settings, limits) : limits;
}

} // namespace zhanqi
