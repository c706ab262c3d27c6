#include "app/train/puzzles/puzzle_setter.h"

#include <cmath>

namespace zhanqi {

int estimatedRating(int moves, double bits) {
    return 10 * static_cast<int>(std::lround((500 + 110 * moves + 55 * bits) / 10));
}

std::vector<Observation> playOut(Puzzle& puzzle, const Move& first) {
    Referee referee = puzzle.match.refereeAtEnd();
    std::vector<Observation> turns;
    for (std::optional<Move> move = first; move;) {
        turns.push_back(referee.observe(referee.turn()));
        const Verdict verdict = puzzle.match.game->puzzleSolver()->judge(puzzle, turns.back(), *move, {});
        if (!verdict.isRight) {
            return {};
        }
        puzzle.solution.push_back(referee.play(*move).move);
        for (const Move& reply : verdict.replies) {
            puzzle.solution.push_back(referee.play(reply).move);
        }
        move = verdict.next;
    }
    puzzle.length = static_cast<int>(turns.size());
    return turns;
}

} // namespace zhanqi
