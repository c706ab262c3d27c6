#include "core/gomoku/puzzle/threat_puzzles.h"

#include "core/gomoku/network/evaluator.h"
#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/puzzle/threat_solver.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/search/search.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

constexpr std::int64_t kNodesForEngine = 700'000;

/// The likeliest first, so that of two equally long defences the natural one is played.
std::vector<Point> repliesOn(const ThreatBoard& board) {
    const auto ranking = Evaluator(board, Network::builtIn()).ranked(candidateMoves(board));
    std::vector<Point> replies(ranking.size());
    std::ranges::transform(ranking, replies.begin(), [](const auto& entry) { return entry.second; });
    return replies;
}

/// Nothing unless threats beat every reply.
std::optional<Verdict> resistThreats(ThreatBoard board, bool prefersFours, const std::stop_token& stop) {
    if (board.has(board.turn(), Threat::Five)) {
        return std::nullopt;
    }
    SearchBudget budget({.nodes = kNodesForVerdict}, stop);
    ThreatSolver solver(budget);
    std::optional<Verdict> verdict;
    int longest = 0;
    for (const Point reply : repliesOn(board)) {
        board.play(reply);
        std::optional<ThreatWin> win = prefersFours ? solver.byFours(board) : std::nullopt;
        win = win ? win : solver.quickest(board);
        board.undo();
        if (!win) {
            return std::nullopt;
        }
        if (win->length > longest) {
            longest = win->length;
            verdict = {true, {Move::place(reply)}, Move::place(win->first)};
        }
    }
    return verdict;
}

Verdict resistByEngine(ThreatBoard board, const std::stop_token& stop) {
    const SearchLimits limits{.nodes = kNodesForEngine};
    TranspositionTable table(tableBytes(limits, kUsualTableBytes));
    const SearchPlan plan{.settings = {.proves = true}};
    const std::vector<RatedMove> replies = search(board, plan, limits, table, stop).moves;
    if (replies.empty()) {
        return {};
    }
    Verdict verdict{isLoss(replies.front().score), {Move::place(replies.front().point)}};
    if (verdict.isRight) {
        board.play(replies.front().point);
        verdict.next = Move::place(search(board, plan, limits, table, stop).moves.front().point);
    }
    return verdict;
}

class ThreatPuzzleSolver final : public PuzzleSolver {
public:
    Verdict judge(const Puzzle& puzzle, const Observation& known, const Move& move,
                  const std::stop_token& stop) const override {
        ThreatBoard board = boardOf(known);
        const bool defends = puzzle.theme == kDefenceTheme;
        if (board.threat(move.to, board.turn()) == Threat::Five || (defends && move == puzzle.solution.front())) {
            return {.isRight = true};
        }
        if (puzzle.theme == kFiveTheme || puzzle.theme == kBlockTheme || puzzle.theme == kOpenFourTheme) {
            if (solvesAtOnce(puzzle.theme, board, move.to)) {
                return {.isRight = true};
            }
            board.play(move.to);
            return {.replies = {Move::place(repliesOn(board).front())}};
        }
        board.play(move.to);
        if (defends) {
            SearchBudget budget({.nodes = kNodesForVerdict}, stop);
            const std::optional<ThreatWin> win = ThreatSolver(budget).quickest(board);
            return win ? Verdict{.replies = {Move::place(win->first)}} : Verdict{};
        }
        const std::optional<Verdict> verdict = resistThreats(board, puzzle.theme != kThreesTheme, stop);
        return verdict ? *verdict : resistByEngine(board, stop);
    }
};

} // namespace

bool solvesAtOnce(std::string_view theme, const ThreatBoard& board, Point point) {
    const Colour own = board.turn();
    if (theme == kOpenFourTheme) {
        return board.threat(point, own) == Threat::Unstoppable && !board.isFoul(point, own);
    }
    return board.threat(point, theme == kFiveTheme ? own : other(own)) == Threat::Five;
}

const PuzzleSolver& puzzleSolver() {
    static const ThreatPuzzleSolver solver;
    return solver;
}

} // namespace zhanqi::gomoku
