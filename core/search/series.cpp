#include "core/search/series.h"

#include "core/search/parallel.h"

#include <atomic>
#include <cmath>
#include <mutex>

namespace zhanqi {

double Tally::score() const {
    return (wins + draws / 2.0) / games();
}

std::pair<double, double> Tally::interval() const {
    constexpr double kZ = 1.96;
    const double count = games();
    const double scale = 1 + kZ * kZ / count;
    const double centre = (score() + kZ * kZ / (2 * count)) / scale;
    const double margin = kZ * std::sqrt(score() * (1 - score()) / count + kZ * kZ / (4 * count * count)) / scale;
    return {std::max(0.0, centre - margin), std::min(1.0, centre + margin)};
}

SeriesGame playSeriesGame(const Series& series, int number) {
    const auto sides = static_cast<int>(series.players.size());
    Random random(series.limits.seed, number / sides);
    SeriesGame result;
    result.number = number;
    result.match.game = series.game;
    result.match.start = series.game->randomStart(series.options, random);

    Referee referee = result.match.refereeAtEnd();
    for (const SeatState& seat : referee.snapshot(kReferee).seats) {
        result.playerOfSeat.push_back((seat.side + number) % sides);
    }
    for (const Seat seat : result.match.start.seats) {
        const auto own = series.favourites.find(result.playerOfSeat[seat]);
        if (own != series.favourites.end() && !own->second.empty()) {
            series.game->setUp().apply(random.pick(own->second), seat, result.match.start);
            referee = result.match.refereeAtEnd();
        }
    }
    SearchLimits limits = series.limits;
    limits.seed = Random(random.next(), number).next();
    MoveTree::Node node = MoveTree::kRoot;
    const auto play = [&](const Move& move) { node = result.match.tree.add(node, referee.play(move).move); };
    if (!series.openings.empty()) {
        std::ranges::for_each(series.openings[number / sides % series.openings.size()], play);
    }
    while (!referee.isOver()) {
        const int player = result.playerOfSeat[referee.actor()];
        try {
            const Decision decision = series.players[player]->choose(referee.observe(referee.turn()), limits, {});
            play(decision.move);
            result.nodes += decision.nodes;
            if (decision.notice) {
                result.notices.emplace_back(player, *decision.notice);
            }
        } catch (const Refusal& refusal) {
            result.forfeit = {player, refusal.reason()};
            play(Move::leave(referee.snapshot(kReferee).seatHeldBy(referee.actor())));
        }
    }
    result.end = referee.snapshot(kReferee);
    return result;
}

namespace {

void count(const SeriesGame& game, std::vector<Tally>& tallies) {
    const auto& winners = game.end.outcome->winners;
    for (int player = 0; player < std::ssize(tallies); ++player) {
        const bool won = std::ranges::any_of(
            winners, [&](Seat seat) { return game.playerOfSeat[game.end.seats[seat].holder] == player; });
        if (winners.empty() || (won && game.end.outcome->isShared)) {
            ++tallies[player].draws;
        } else {
            ++(won ? tallies[player].wins : tallies[player].losses);
        }
    }
}

} // namespace

std::vector<Tally> playSeries(const Series& series, const std::function<void(const SeriesGame&)>& report) {
    std::vector<Tally> tallies(series.players.size());
    std::atomic<int> next = 0;
    std::mutex reporting;
    const std::stop_source failed;
    runInParallel(series.jobs, failed, [&](int /*job*/) {
        for (int number = next++; number < series.games && !failed.stop_requested(); number = next++) {
            const SeriesGame game = playSeriesGame(series, number);
            const std::lock_guard lock(reporting);
            count(game, tallies);
            report(game);
        }
    });
    return tallies;
}

} // namespace zhanqi
