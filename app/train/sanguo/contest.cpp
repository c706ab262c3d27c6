#include "app/train/sanguo/contest.h"

#include "app/train/sanguo/self_play.h"
#include "core/game/random.h"
#include "core/sanguo/ranking.h"

#include <mutex>
#include <ranges>

namespace zhanqi::sanguo {
namespace {

constexpr int kEarlyRounds = 5;

/// By what is measured.
using Findings = std::map<std::string, Tally>;

void addGame(const SelfPlayGame& played, Findings& findings) {
    const State& start = played.states.front();
    const auto end = standingsOf(played.states.back());
    const auto half = standingsOf(played.states[played.moves.size() / 2]);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const int order = 1 + (seat + kSeatCount - start.turn()) % kSeatCount;
        addShare(findings["mover " + std::to_string(order) + " wins"], played.shareOf(seat));
        if (half[seat].place == 1) {
            addShare(findings["leader at half time wins"], played.shareOf(seat));
        }
        if (end[seat].place == 1) {
            findings["winner has the greatest score"].add(
                end[seat].score == std::ranges::max(end, {}, &Standing::score).score ? 1 : 0);
        }
    }
    const auto early = played.moves | std::views::take(kEarlyRounds * kSeatCount);
    findings["Plain entered in five rounds"].add(
        std::ranges::any_of(early, [](const Move& move) { return move.namesPoint() && isInPlain(move.to); }) ? 1 : 0);
}

} // namespace

void measureContest(const Options& options, const Player& player, const SearchLimits& limits, int games,
                    std::ostream& out) {
    Findings findings;
    std::mutex adding;
    for (const Rank missing : {Unknown, Emperor, Soldier}) {
        forEachGame(games, [&](int number) {
            SearchLimits own = limits;
            own.seed = Random(limits.seed, number).next();
            const SelfPlayStart start{options, own.seed, number % kSeatCount, missing};
            const SelfPlayGame played = playGame(
                start, [&](const Observation& known, const State&) { return player.choose(known, own, {}).move; });
            const std::lock_guard lock(adding);
            if (missing == Unknown) {
                addGame(played, findings);
            } else {
                addShare(findings[missing == Emperor ? "wins without its Emperor" : "wins without a Soldier"],
                         played.shareOf(start.handicapped));
            }
        });
    }
    for (const auto& [name, tally] : findings) {
        out << name << ": " << scoreText(tally) << '\n';
    }
}

} // namespace zhanqi::sanguo
