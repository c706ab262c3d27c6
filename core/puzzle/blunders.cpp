#include "core/puzzle/blunders.h"

namespace zhanqi {

std::vector<Puzzle> blundersIn(const Match& match, Seat player) {
    std::vector<Puzzle> blunders;
    const Referee referee = match.refereeAtEnd();
    const std::vector<MoveTree::Node> line = match.tree.path(match.tree.lineEnd());
    for (std::size_t at = 0; at < line.size(); ++at) {
        const auto reviewed = match.review.find(line[at]);
        if (reviewed == match.review.end() || !reviewed->second.isBlunder() || referee.history()[at].actor != player) {
            continue;
        }
        Puzzle puzzle{.theme = std::string(kBlunderTheme),
                      .match = match.withOnly(match.tree.movesTo(match.tree.parent(line[at]))),
                      .length = 1,
                      .solution = {reviewed->second.best.move},
                      .blunder = referee.history()[at].move};
        // A review comes from a file, and may name any move. Only one that can be made on the board will do.
        const Move& best = puzzle.solution.front();
        if (best.type == Move::Type::Play && std::ranges::count(puzzle.match.refereeAtEnd().legalMoves(), best) > 0) {
            blunders.push_back(std::move(puzzle));
        }
    }
    return blunders;
}

Verdict judgeSecondTry(const Puzzle& puzzle, const Observation& known, const Move& move, const SearchLimits& limits,
                       const std::stop_token& stop) {
    if (move == puzzle.solution.front() || move == puzzle.blunder) {
        return {.isRight = move == puzzle.solution.front()};
    }
    const Analysis analysis = puzzle.match.game->analyse(known, {.limits = limits, .played = move}, stop);
    const auto tried = std::ranges::find(analysis.moves, move, &Appraisal::move);
    return {.isRight = tried != analysis.moves.end() &&
                       !ReviewedMove{.best = analysis.moves.front(), .played = *tried}.isMistake()};
}

} // namespace zhanqi
