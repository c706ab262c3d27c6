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

/// Fits lines to the moves that have been played.
class LineFitter {
public:
    /// Keeps all three.
    LineFitter(const Game& game, const Start& start, std::span<const Move> played)
        : symmetries_(game.symmetries()), start_(start), played_(played) {
        const std::vector<Snapshot> positions = Referee(game, start, played).snapshots(kReferee);
        for (std::size_t ply = 0; ply < played.size(); ++ply) {
            std::vector<int>& keeping = keeping_.emplace_back(1, 0);
            for (int symmetry = 1; symmetry < symmetries_.count(); ++symmetry) {
                if (keeps(symmetry, positions[ply], played.first(ply))) {
                    keeping.push_back(symmetry);
                }
            }
        }
    }

    /// The line from that start, turned and ordered so that it begins with those moves.
    std::optional<Line> fitted(const Start& start, Line line) const {
        int symmetry = 0;
        while (symmetry < symmetries_.count() &&
               (symmetry == 0 ? start : symmetries_.startImage(start, symmetry)) != start_) {
            ++symmetry;
        }
        if (symmetry == symmetries_.count() || line.size() < played_.size()) {
            return std::nullopt;
        }
        turn(line, 0, symmetry);
        for (std::size_t ply = 0; ply < played_.size(); ++ply) {
            if (std::ranges::none_of(keeping_[ply], [&](int keeping) { return follow(line, ply, keeping); })) {
                return std::nullopt;
            }
        }
        return line;
    }

private:
    /// Whether it leaves the pieces as they are, and any choices that are pending.
    bool keeps(int symmetry, const Snapshot& position, std::span<const Move> before) const {
        const auto image = symmetries_.mapping(start_, symmetry);
        const auto pending = std::ranges::find_if_not(before.rbegin(), before.rend(), isInterchangeable).base();
        return std::ranges::all_of(position.pieces,
                                   [&](const SeenPiece& piece) {
                                       const PieceId there = position.pieceAt(image(piece.point));
                                       return there != kNoPiece && position.pieces[there].seat == piece.seat;
                                   }) &&
               std::all_of(pending, before.end(), [&](const Move& choice) {
                   return std::find(pending, before.end(), symmetries_.moveImage(start_, symmetry, choice)) !=
                          before.end();
               });
    }

    void turn(Line& line, std::size_t from, int symmetry) const {
        for (Move& move : std::span(line).subspan(from)) {
            move = symmetries_.moveImage(start_, symmetry, move);
        }
    }

    /// Turns the rest of the line that way, if it then has the move that was played.
    bool follow(Line& line, std::size_t ply, int symmetry) const {
        const auto next = line.begin() + static_cast<std::ptrdiff_t>(ply);
        const auto runEnd = std::max(next + 1, std::find_if_not(next, line.end(), isInterchangeable));
        const auto found =
            std::find(next, runEnd, symmetries_.moveImage(start_, symmetries_.inverse(symmetry), played_[ply]));
        if (found != runEnd) {
            std::iter_swap(next, found);
            turn(line, ply, symmetry);
        }
        return found != runEnd;
    }

    const Symmetries& symmetries_;
    const Start& start_;
    std::span<const Move> played_;
    /// Before each of those moves, the symmetries that leave the position as it is.
    std::vector<std::vector<int>> keeping_;
};

std::optional<Line> lineThrough(const Puzzle& puzzle, std::span<const Puzzle> others, std::span<const Move> played) {
    const Start& start = puzzle.match.start;
    const LineFitter fitter(*puzzle.match.game, start, played);
    std::optional<Line> line = fitter.fitted(start, wholeLine(puzzle));
    for (auto first = puzzle.alternatives.begin(); !line && first != puzzle.alternatives.end(); ++first) {
        Line alternative = puzzle.match.tree.mainLine();
        alternative.push_back(*first);
        line = fitter.fitted(start, alternative);
    }
    for (auto other = others.begin(); !line && other != others.end(); ++other) {
        line = fitter.fitted(other->match.start, wholeLine(*other));
    }
    return line;
}

/// For a move that is not listed, where wins can be proven.
Verdict judgeBySearch(const Game& game, const Observation& known, const Move& move, const Move& listed,
                      const std::stop_token& stop) {
    const auto appraise = [&](const Move& any) {
        const SearchLimits limits{.nodes = 2 * game.critic().scale().nodes};
        const std::optional<ReviewedMove> compared = game.critic().compare(known, any, limits, stop);
        // There is nothing to compare it with where no other move is worth a thought.
        return compared ? compared->played : game.analyse(known, {.limits = limits, .played = any}, stop).moves.back();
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
    return played.size() >= line.size() &&
           LineFitter(*puzzle.match.game, start, played.first(line.size() - 1)).fitted(puzzle.match.start, line);
}

} // namespace zhanqi
