#include "core/gomoku/fouls.h"
#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/puzzle/threat_puzzles.h"
#include "core/gomoku/puzzle/threat_solver.h"
#include "tests/support/shipped_puzzles.h"
#include "tests/support/suite.h"

#include <set>

namespace zhanqi::gomoku {
namespace {

/// Checks a win against every empty point that the defender could take. The solver only suggests the attacker's moves:
/// fives and fouls are judged by the referee's own functions.
class WinChecker {
public:
    explicit WinChecker(const Observation& known, Colour attacker)
        : board_(boardOf(rulesNamed(known.options.rules()), known.snapshot)), attacker_(attacker) {}

    /// Whether the attacker makes five within `length` moves after this one, which is of the side to move.
    bool winsAfter(Point point, int length) {
        const Colour mover = board_.turn();
        if (board_.grid().winningRow(point, mover)) {
            return mover == attacker_;
        }
        if (board_.grid().hasFouls(mover) && foulAt(board_.grid(), point)) {
            return mover != attacker_;
        }
        board_.play(point);
        const bool wins = length > 0 && (mover == attacker_ ? beatsEveryReply(length) : attacks(length));
        board_.undo();
        return wins;
    }

    std::vector<Point> emptyPoints() const {
        std::vector<Point> points = board_.grid().points();
        std::erase_if(points, [this](Point point) { return board_.grid().at(point) != Empty; });
        return points;
    }

private:
    bool attacks(int length) {
        const std::optional<ThreatWin> win = solver_.quickest(board_);
        return win && board_.grid().at(win->first) == Empty && winsAfter(win->first, length - 1);
    }

    bool beatsEveryReply(int length) {
        // Where the attacker could make five, only the defender's own five or a block can matter.
        std::vector<Point> replies = emptyPoints();
        const auto makesFive = [this](Point point, Colour colour) {
            return board_.grid().winningRow(point, colour).has_value();
        };
        if (std::ranges::any_of(replies, [&](Point point) { return makesFive(point, attacker_); })) {
            std::erase_if(replies, [&](Point point) { return !makesFive(point, Black) && !makesFive(point, White); });
        }
        const std::pair key(board_.key(), length);
        return proven_.contains(key) ||
               (std::ranges::all_of(replies, [&](Point reply) { return winsAfter(reply, length); }) &&
                proven_.insert(key).second);
    }

    ThreatBoard board_;
    Colour attacker_;
    SearchBudget budget_;
    ThreatSolver solver_{budget_};
    std::set<std::pair<std::uint64_t, int>> proven_;
};

Observation startOf(const Puzzle& puzzle) {
    const Referee referee = puzzle.match.refereeAtEnd();
    return referee.observe(referee.turn());
}

} // namespace
} // namespace zhanqi::gomoku

using namespace zhanqi;
using namespace zhanqi::gomoku;
using namespace zhanqi::test;

class GomokuProofsTest : public QObject {
    Q_OBJECT

    static Verdict verdictOn(const QString& black, const QString& white, const char* move) {
        const Puzzle puzzle{.theme = std::string(kFoursTheme),
                            .match = matchOf(gomokuJson({}, "freestyle", black, white)).match};
        return puzzleSolver().judge(puzzle, startOf(puzzle), puzzle.match.game->parseMove(move), {});
    }

private slots:
    void everyWinHoldsAgainstEveryReply() {
        for (const Puzzle& puzzle : shippedPuzzles("gomoku")) {
            if (puzzle.length == 1) {
                continue;
            }
            const Observation known = startOf(puzzle);
            WinChecker checker(known, static_cast<Colour>(known.seat));
            QVERIFY2(checker.winsAfter(puzzle.solution.front().to, puzzle.length - 1), puzzle.id.c_str());
            // The listed line is as long as the proof allows, so no reply holds out for longer than the listed one.
            Referee referee = puzzle.match.refereeAtEnd();
            for (const Move& move : puzzle.solution) {
                referee.play(move);
            }
            QVERIFY2(referee.snapshot(kReferee).hasWon(known.seat), puzzle.id.c_str());
            QCOMPARE(std::ssize(puzzle.solution), 2 * puzzle.length - 1);
        }
    }

    void theCheckerRefusesAWinThatIsTooSlowOrNoneAtAll() {
        const Puzzle puzzle = shippedPuzzles("gomoku", kFoursTheme).front();
        const Observation known = startOf(puzzle);
        WinChecker checker(known, static_cast<Colour>(known.seat));
        QVERIFY(!checker.winsAfter(puzzle.solution.front().to, puzzle.length - 2));
        QVERIFY(!checker.winsAfter(checker.emptyPoints().front(), puzzle.length));
    }

    void aMoveSolvesAOneMovePuzzleOnlyIfItDoesWhatIsAsked() {
        for (const std::string_view theme : {kFiveTheme, kBlockTheme, kOpenFourTheme}) {
            for (const Puzzle& puzzle : shippedPuzzles("gomoku", theme)) {
                const Observation known = startOf(puzzle);
                const auto own = static_cast<Colour>(known.seat);
                WinChecker checker(known, theme == kBlockTheme ? other(own) : own);
                for (const Move& move : known.legalMoves) {
                    const bool wins = checker.winsAfter(move.to, theme == kFiveTheme ? 0 : 1);
                    QVERIFY2(puzzleSolver().judge(puzzle, known, move, {}).isRight == (wins != (theme == kBlockTheme)),
                             (puzzle.id + ' ' + nameOf(move.to)).c_str());
                }
            }
        }
    }

    void everyOtherDefenceLoses() {
        for (const Puzzle& puzzle : shippedPuzzles("gomoku", kDefenceTheme)) {
            const Observation known = startOf(puzzle);
            WinChecker checker(known, other(static_cast<Colour>(known.seat)));
            for (const Point point : checker.emptyPoints()) {
                QVERIFY2(checker.winsAfter(point, 2 * ThreatSolver::kLongestByFours) ==
                             (point != puzzle.solution.front().to),
                         qPrintable(QString::fromStdString(puzzle.id + ' ' + nameOf(point))));
            }
        }
    }

    void aFoulPuzzleEndsWhereBlackMayNotBlock() {
        for (const Puzzle& puzzle : shippedPuzzles("gomoku", kFoulTheme)) {
            Referee referee = puzzle.match.refereeAtEnd();
            for (const Move& move : std::span(puzzle.solution).first(puzzle.solution.size() - 2)) {
                referee.play(move);
            }
            QVERIFY2(puzzle.match.game->forfeit(referee.snapshot(0), puzzle.solution.back()), puzzle.id.c_str());
        }
    }

    void verdictsPlayTheListedSolutions() {
        const std::vector<Puzzle> puzzles = shippedPuzzles("gomoku");
        for (std::size_t at = 0; at < puzzles.size(); at += 5) {
            const Puzzle& puzzle = puzzles[at];
            Referee referee = puzzle.match.refereeAtEnd();
            int moves = 0;
            for (std::optional<Move> move = puzzle.solution.front(); move; ++moves) {
                const Verdict verdict = puzzleSolver().judge(puzzle, referee.observe(referee.turn()), *move, {});
                QVERIFY2(verdict.isRight, puzzle.id.c_str());
                referee.play(*move);
                std::ranges::for_each(verdict.replies, [&](const Move& reply) { referee.play(reply); });
                move = verdict.next;
            }
            QCOMPARE(moves, puzzle.length);
        }
    }

    void aSlowerWinAndAQuietWinAreBothAccepted() {
        // The open three wins at once. A spare four first does no harm.
        QVERIFY(verdictOn("h8 i8 j8 b2 b3 b4", "b1 o1 o3 o5 o7 o9", "g8").isRight);
        const Verdict spare = verdictOn("h8 i8 j8 b2 b3 b4", "b1 o1 o3 o5 o7 o9", "b5");
        QVERIFY(spare.isRight && spare.replies == std::vector{Move::place(pointNamed("b6"))});
        // White cannot stop two open threes, even with a move in hand.
        QVERIFY(verdictOn("h8 i8 j8 c3 c4 c5", "a15 o1 f15 o7 k1 a10", "m13").isRight);
    }

    void aMoveThatLetsTheWinGoIsRefutedOnTheBoard() {
        const Verdict verdict = verdictOn("h8 i8 j8", "c3 c4 c5", "m13");
        QVERIFY(!verdict.isRight && !verdict.next);
        QVERIFY(verdict.replies.at(0).to == pointNamed("c2") || verdict.replies.at(0).to == pointNamed("c6"));
    }
};

ZHANQI_TEST(GomokuProofsTest)
#include "gomoku_proofs_test.moc"
