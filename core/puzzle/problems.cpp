#include "core/puzzle/problems.h"

#include "core/game/critic.h"
#include "core/match/symmetries.h"

namespace zhanqi {
namespace {

using Line = std::vector<Move>;

constexpr int kMovesCompared = 8;

/// Choices that name points and follow one another, such as offers, may come in any order.
bool isInterchangeable(const Move& move) {
    return move.isChoice() && move.namesPoint();
}

/// The line, turned and ordered so that it begins with what was played from that start.
std::optional<Line> fitted(const Match& match, const Line& line, const Start& start, std::span<const Move> played) {
    const Symmetries& symmetries = match.game->symmetries();
    for (int symmetry = 0; symmetry < symmetries.count() && played.size() <= line.size(); ++symmetry) {
        Line image = line;
        for (Move& move : image) {
            move = symmetries.moveImage(match.start, symmetry, move);
        }
        auto next = image.begin();
        for (const Move& move : played) {
            const auto runEnd = std::max(next + 1, std::find_if_not(next, image.end(), isInterchangeable));
            const auto found = std::find(next, runEnd, move);
            if (found == runEnd) {
                break;
            }
            std::iter_swap(next++, found);
        }
        if (next - image.begin() == std::ssize(played) &&
            (symmetry == 0 ? match.start : symmetries.startImage(match.start, symmetry)) == start) {
            return image;
        }
    }
    return std::nullopt;
}

std::optional<Line> lineThrough(const Puzzle& puzzle, std::span<const Puzzle> others, std::span<const Move> played) {
    const Start& start = puzzle.match.start;
    std::optional<Line> line = fitted(puzzle.match, wholeLine(puzzle), start, played);
    for (auto first = puzzle.alternatives.begin(); !line && first != puzzle.alternatives.end(); ++first) {
        Line alternative = puzzle.match.tree.mainLine();
        alternative.push_back(*first);
        line = fitted(puzzle.match, alternative, start, played);
    }
    for (auto other = others.begin(); !line && other != others.end(); ++other) {
        line = fitted(other->match, wholeLine(*other), start, played);
    }
    return line;
}

/// For a move that is not listed, where wins can be proven.
Verdict judgeBySearch(const Game& game, const Observation& known, const Move& move, const Move& listed,
                      const std::stop_token& stop) {
    const auto appraise = [&](const Move& any) {
        const std::optional<ReviewedMove> compared =
            game.critic().compare(known, any, {.nodes = 2 * game.critic().scale().nodes}, stop);
        return compared ? compared->played : Appraisal();
    };
    const Appraisal tried = appraise(move);
    const int listedWin = tried.winIn > 0 ? appraise(listed).winIn : 0;
    if (tried.winIn > 0 && (listedWin <= 0 || tried.winIn <= listedWin)) {
        return {.isRight = true};
    }
    Verdict verdict{.review = {{.played = tried}}};
    // No one reply tells what is wrong with a slower win.
    if (tried.winIn <= 0 && tried.line.size() > 1) {
        verdict.replies = {tried.line[1]};
    }
    return verdict;
}

SearchLimits limitsOfCheck(const Game& game) {
    return {.nodes = Critic::kSecondLook * game.critic().scale().nodes};
}

/// A search ends soon after it has proved a win, so the other moves get one without the wins that are known.
void addFurtherWins(const Game& game, const Observation& known, std::vector<Appraisal>& moves,
                    const std::stop_token& stop) {
    AnalysisRequest request{.limits = limitsOfCheck(game)};
    for (const Appraisal& each : moves) {
        if (each.winIn > 0) {
            request.leftOut.push_back(each.move);
        }
    }
    while (!game.info().goals.empty() && !request.leftOut.empty() && request.leftOut.size() < kMovesCompared) {
        const std::vector<Appraisal> best = game.analyse(known, request, stop).moves;
        if (best.empty() || best.front().winIn <= 0) {
            return;
        }
        std::erase_if(moves, [&](const Appraisal& each) { return each.move == best.front().move; });
        moves.push_back(best.front());
        request.leftOut.push_back(best.front().move);
    }
}

} // namespace

Puzzle problemAt(const Match& match, std::span<const Move> lead, std::span<const Move> line, int mostMoves) {
    Puzzle problem{.theme = std::string(kProblemTheme), .match = match.withOnly(lead)};
    Referee referee = problem.match.refereeAtEnd();
    const Seat solver = referee.actor();
    if (line.empty() || line.front() == Move::pass()) {
        return problem;
    }
    for (auto move = line.begin(); move != line.end() && problem.length < mostMoves; ++move) {
        if (move->givesUp() || referee.objection(*move)) {
            break;
        }
        if (referee.actor() == solver) {
            problem.solution.assign(line.begin(), move + 1);
            ++problem.length;
        }
        referee.play(*move);
    }
    return problem;
}

std::vector<Move> wholeLine(const Puzzle& puzzle) {
    Line line = puzzle.match.tree.mainLine();
    line.insert(line.end(), puzzle.solution.begin(), puzzle.solution.end());
    return line;
}

Analysis analyseProblem(const Game& game, const Observation& known, const std::optional<Move>& listed,
                        const std::stop_token& stop) {
    return game.analyse(known, {.limits = limitsOfCheck(game), .moves = kMovesCompared, .played = listed}, stop);
}

SolutionCheck checkSolution(const Game& game, const Observation& known, const Move& listed,
                            const std::stop_token& stop) {
    if (std::ranges::count(known.legalMoves, listed) == 0) {
        return {};
    }
    std::vector<Appraisal> moves = analyseProblem(game, known, listed, stop).moves;
    addFurtherWins(game, known, moves, stop);
    const auto own = std::ranges::find(moves, listed, &Appraisal::move);
    if (own == moves.end()) {
        return {};
    }
    SolutionCheck check{.listed = *own};
    for (const Appraisal& other : moves) {
        const double gain = (other.score - own->score) / game.critic().scale().blunder;
        const bool isProven = own->winIn != 0 || other.winIn != 0;
        if (other.move == listed) {
            continue;
        }
        if (isProven ? !other.isWorseThan(*own) : gain > -ReviewedMove::kInaccuracy) {
            check.rivals.push_back(other);
            check.isBeaten |= (other.winIn > 0 && own->winIn <= 0) || gain >= ReviewedMove::kMistake;
        } else if (other.winIn > 0) {
            check.slowerWins.push_back(other);
        }
    }
    return check;
}

Verdict judgeByLines(const Puzzle& puzzle, std::span<const Puzzle> others, const Observation& known, const Move& move,
                     const std::stop_token& stop) {
    const Game& game = *puzzle.match.game;
    Line played;
    std::ranges::transform(known.history, std::back_inserter(played), &Ply::move);
    const std::optional<Line> before = lineThrough(puzzle, others, played);
    played.push_back(move);
    const std::optional<Line> line = lineThrough(puzzle, others, played);
    if (!line) {
        const bool searches = puzzle.theme == kProblemTheme && game.critic().scale().proves && before &&
                              before->size() >= played.size() && !move.isChoice();
        return searches ? judgeBySearch(game, known, move, (*before)[played.size() - 1], stop) : Verdict();
    }
    Verdict verdict{.isRight = true};
    Referee referee(game, puzzle.match.start, played);
    for (const Move& next : std::span(*line).subspan(played.size())) {
        if (referee.actor() == known.snapshot.actor) {
            verdict.next = next;
            break;
        }
        verdict.replies.push_back(referee.play(next).move);
    }
    return verdict;
}

bool wasPlayedThrough(const Puzzle& puzzle, const Start& start, std::span<const Move> played) {
    const Line line = wholeLine(puzzle);
    return played.size() >= line.size() && fitted(puzzle.match, line, start, played.first(line.size() - 1));
}

} // namespace zhanqi
