#include "app/train/puzzles/puzzle_setter.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/puzzle/threat_puzzles.h"
#include "core/gomoku/puzzle/threat_solver.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/search/search.h"
#include "core/gomoku/threats/tactics.h"
#include "core/rating/blended_player.h"

#include <cmath>
#include <ranges>

namespace zhanqi::gomoku {
namespace {

constexpr int kFewestStones = 10;
constexpr int kMostStones = 60;
constexpr int kMostStonesForOneMove = 22;
/// A small part of what a verdict may take, so that no verdict on the way to the solution runs out.
constexpr std::int64_t kNodesForFinding = kNodesForVerdict / 10;
/// A move that the engine likes better than this, but cannot prove, may be a win that a verdict would refuse.
constexpr double kDoubtfulChance = 0.8;

std::optional<RatedMove> bestMoveBut(const ThreatBoard& board, const std::vector<Point>& leftOut, std::int64_t nodes) {
    const SearchLimits limits{.nodes = nodes};
    TranspositionTable table(tableBytes(limits, kUsualTableBytes));
    const SearchPlan plan{.settings = {.proves = true}, .extraDepths = 0, .leftOut = leftOut};
    const std::vector<RatedMove> moves = search(board, plan, limits, table, {}).moves;
    return moves.empty() ? std::nullopt : std::optional(moves.front());
}

/// How many moves win. Nothing if they are more than `most`, or if it is in doubt whether the best of the others does.
std::optional<int> countWins(const Puzzle& puzzle, const Observation& known, int most) {
    const ThreatBoard board = boardOf(known);
    for (std::vector<Point> wins; std::ssize(wins) <= most;) {
        const std::optional<RatedMove> best = bestMoveBut(board, wins, 40'000);
        if (!best || !isWin(best->score)) {
            const bool isClear = !wins.empty() && (!best || expectation(best->score) < kDoubtfulChance);
            return isClear ? std::optional(static_cast<int>(wins.size())) : std::nullopt;
        }
        if (!puzzleSolver().judge(puzzle, known, Move::place(best->point), {}).isRight) {
            return std::nullopt;
        }
        wins.push_back(best->point);
    }
    return std::nullopt;
}

/// Whether Black could not stop the last four only because that would have been a foul.
bool endsInFoul(const std::vector<Observation>& turns) {
    const ThreatBoard last = boardOf(turns.back());
    const PointSet& fives = last.points(last.turn(), Threat::Five);
    return !fives.hasSeveral() && last.isFoul(fives.first(), other(last.turn()));
}

bool wantsAny(std::string_view theme, const IsWanted& isWanted) {
    return std::ranges::any_of(std::views::iota(1, ThreatSolver::kLongestByFours),
                               [&](int length) { return isWanted(theme, length); });
}

std::optional<Puzzle> winningPuzzle(const Match& match, ThreatBoard& board, const IsWanted& isWanted) {
    SearchBudget budget({.nodes = kNodesForFinding});
    ThreatSolver solver(budget);
    const std::optional<ThreatWin> byFours = solver.byFours(board);
    const std::optional<ThreatWin> win =
        byFours || !wantsAny(kThreesTheme, isWanted) ? byFours : solver.quickest(board);
    Puzzle puzzle{.theme = std::string(byFours ? kFoursTheme : kThreesTheme), .match = match};
    const bool mayFoul = byFours && board.grid().hasFouls(other(board.turn()));
    if (!win || !(isWanted(puzzle.theme, win->length) || (mayFoul && isWanted(kFoulTheme, win->length)))) {
        return std::nullopt;
    }
    const std::vector<Observation> turns = playOut(puzzle, Move::place(win->first));
    if (turns.empty() || puzzle.length != win->length) {
        return std::nullopt;
    }
    puzzle.theme = mayFoul && endsInFoul(turns) ? kFoulTheme : puzzle.theme;
    if (!isWanted(puzzle.theme, puzzle.length)) {
        return std::nullopt;
    }
    // The last two moves, an open four and a five, are plain to see. So is a move that has to block.
    double bits = puzzle.theme == kFoulTheme ? 3 : 0;
    for (std::size_t turn = 0; turn == 0 || turn + 2 < turns.size(); ++turn) {
        const ThreatBoard before = boardOf(turns[turn]);
        if (before.has(other(before.turn()), Threat::Five)) {
            continue;
        }
        const std::optional<int> wins = countWins(puzzle, turns[turn], turn == 0 ? 3 : 10);
        if (!wins) {
            return std::nullopt;
        }
        bits += std::log2(std::max(1.0, (threatsOn(before, !byFours).size() + 1.0) / *wins));
    }
    puzzle.rating = estimatedRating(puzzle.length, bits);
    return puzzle;
}

/// Threats beat every move but one, and after that one the engine sees a game still worth playing.
std::optional<Puzzle> defencePuzzle(const Match& match, ThreatBoard& board, const IsWanted& isWanted) {
    constexpr double kLeastChance = 0.3;
    if (!isWanted(kDefenceTheme, 1)) {
        return std::nullopt;
    }
    SearchBudget budget({.nodes = kNodesForFinding});
    ThreatSolver solver(budget);
    std::vector<Point> holding;
    int longest = 0;
    int tempting = 1;
    for (const Point point : legalPoints(board)) {
        board.play(point);
        const std::optional<ThreatWin> win = solver.quickest(board);
        board.undo();
        if (win) {
            longest = std::max(longest, win->length);
            tempting += win->length > 2 ? 1 : 0;
        } else if (holding.push_back(point); holding.size() > 1) {
            return std::nullopt;
        }
    }
    if (holding.empty() || budget.isSpent() || tempting < 2 || board.threat(holding[0], board.turn()) >= Threat::Four) {
        return std::nullopt;
    }
    board.play(holding.front());
    if (1 - expectation(bestMoveBut(board, {}, 500'000).value().score) < kLeastChance) {
        return std::nullopt;
    }
    return Puzzle{.theme = std::string(kDefenceTheme),
                  .match = match,
                  .length = 1,
                  .solution = {Move::place(holding.front())},
                  .rating = estimatedRating(longest, std::log2(tempting))};
}

/// Only where it is the one thing to do, and in one line.
std::optional<Puzzle> oneMovePuzzle(const Match& match, const ThreatBoard& board, const IsWanted& isWanted) {
    const Colour own = board.turn();
    const std::string_view theme = board.has(own, Threat::Five)          ? kFiveTheme
                                   : board.has(other(own), Threat::Five) ? kBlockTheme
                                                                         : kOpenFourTheme;
    std::vector<Point> solutions = legalPoints(board);
    std::erase_if(solutions, [&](Point point) { return !solvesAtOnce(theme, board, point); });
    const int stones = board.stoneCount();
    if (!isWanted(theme, 1) || solutions.empty() || std::ssize(solutions) > (theme == kOpenFourTheme ? 2 : 1) ||
        stones > kMostStonesForOneMove) {
        return std::nullopt;
    }
    const auto makesOpenFour = [&](int direction) {
        return board.shape(solutions[0], direction, own) == Shape::OpenFour;
    };
    if (theme == kOpenFourTheme && std::ranges::none_of(std::views::iota(0, kDirectionCount), makesOpenFour)) {
        return std::nullopt;
    }
    const int foreseen = theme == kFiveTheme ? 0 : 1;
    return Puzzle{.theme = std::string(theme),
                  .match = match,
                  .length = 1,
                  .solution = {Move::place(solutions.front())},
                  .rating = estimatedRating(foreseen, std::log2(stones / 8.0) + (theme == kOpenFourTheme ? 0.5 : 0))};
}

class ThreatSetter final : public PuzzleSetter {
public:
    const Game& game() const override { return gomoku::game(); }

    std::vector<Quota> quotas() const override {
        return {{kFoursTheme, 3, 3, 20},  {kFoursTheme, 4, 4, 25},  {kFoursTheme, 5, 5, 20},
                {kFoursTheme, 6, 7, 20},  {kFoursTheme, 8, 14, 15}, {kThreesTheme, 3, 4, 24},
                {kThreesTheme, 5, 5, 34}, {kThreesTheme, 6, 7, 32}, {kFoulTheme, 2, 2, 10},
                {kFoulTheme, 3, 3, 15},   {kFoulTheme, 4, 14, 25},  {kDefenceTheme, 1, 1, 60},
                {kFiveTheme, 1, 1, 12},   {kBlockTheme, 1, 1, 12},  {kOpenFourTheme, 1, 1, 12}};
    }

    /// Players of about one strength, who see some wins and overlook others. White is the stronger, to even things out.
    Series series(int number, const IsWanted& isWanted) const override {
        // Fouls are the rarest, and come of the long, crowded games of weaker players.
        const bool isForFouls = !wantsAny(kThreesTheme, isWanted);
        const int level = (isForFouls ? 200 : 250) + 25 * (number / 3 % (isForFouls ? 4 : 6));
        Series series{.game = &game(), .options = {{kRules, number % 3 == 0 && !isForFouls ? "freestyle" : "renju"}}};
        series.players = {makeBlendedPlayer(game(), BlendedLevel::ofHundredths(level + 25 * (number % 2))),
                          makeBlendedPlayer(game(), BlendedLevel::ofHundredths(level + 25 * (1 - number % 2)))};
        return series;
    }

    std::optional<Puzzle> puzzleAt(const Match& match, const Observation& known,
                                   const IsWanted& isWanted) const override {
        ThreatBoard board = boardOf(known);
        if (std::optional<Puzzle> easy = oneMovePuzzle(match, board, isWanted)) {
            return easy;
        }
        if (board.stoneCount() < kFewestStones || board.stoneCount() > kMostStones || board.has(Black, Threat::Five) ||
            board.has(White, Threat::Five)) {
            return std::nullopt;
        }
        std::optional<Puzzle> puzzle = winningPuzzle(match, board, isWanted);
        return puzzle ? puzzle : defencePuzzle(match, board, isWanted);
    }
};

} // namespace

const PuzzleSetter& puzzleSetter() {
    static const ThreatSetter setter;
    return setter;
}

} // namespace zhanqi::gomoku
