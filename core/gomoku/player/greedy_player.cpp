#include "core/gomoku/player/greedy_player.h"

#include "core/game/random.h"
#include "core/gomoku/gomoku_position.h"

namespace zhanqi::gomoku {
namespace {

/// What a stone achieves, most important first.
struct Merit {
    bool wins = false;
    bool blocks = false;
    /// The longest row that it is part of and that can still grow, and that row's open ends.
    std::pair<int, int> openRow;
    auto operator<=>(const Merit&) const = default;
};

Merit appraise(const Grid& grid, Point point, Colour colour) {
    Merit merit{grid.winningRow(point, colour).has_value(), grid.winningRow(point, other(colour)).has_value()};
    for (const int direction : kDirections) {
        const Line row = grid.rowThrough(point, colour, direction);
        const int ends =
            (grid.at(row.first - direction) == Empty ? 1 : 0) + (grid.at(row.second + direction) == Empty ? 1 : 0);
        if (const int length = grid.rowLength(point, colour, direction); ends > 0 && length < 5) {
            merit.openRow = std::max(merit.openRow, {length, ends});
        }
    }
    return merit;
}

} // namespace

Decision GreedyPlayer::choose(const Observation& observation, const SearchLimits& limits,
                              const std::stop_token& /*stop*/) const {
    std::vector<Move> moves = observation.legalMoves;
    Random(limits.seed, observation.history.size()).shuffle(moves);
    if (moves.front().isChoice()) {
        return {moves.front()};
    }
    const Grid grid = gridOf(rulesNamed(observation.options.rules()), observation.snapshot);
    const auto colour = static_cast<Colour>(observation.snapshot.turn);
    return {*std::ranges::max_element(moves, {}, [&](const Move& move) { return appraise(grid, move.to, colour); }),
            std::ssize(moves)};
}

} // namespace zhanqi::gomoku
