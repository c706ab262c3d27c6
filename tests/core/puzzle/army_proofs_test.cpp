#include "core/puzzle/forced_search.h"
#include "core/sanguo/puzzle/capture_puzzles.h"
#include "core/sanguo/sanguo_events.h"
#include "core/siguo/puzzle/endings.h"
#include "tests/support/shipped_puzzles.h"
#include "tests/support/suite.h"

using namespace zhanqi;
using namespace zhanqi::test;

namespace {

/// Checks a puzzle against every move that the referee allows the other seats, and by the events that it announces. The
/// search only suggests the solver's moves.
class ForcedChecker {
public:
    using Suggest = std::function<std::vector<Move>(const Snapshot&, int length)>;
    /// Whether a ply has done the task.
    using Test = std::function<bool(const Ply&)>;

    ForcedChecker(Seat solver, Suggest suggest, Test test)
        : solver_(solver), suggest_(std::move(suggest)), test_(std::move(test)) {}

    /// `length` is the moves that the solver has after this one.
    bool isForcedAfter(const Position& before, const Move& move, int length) {
        if (before.objection(move)) {
            return before.turn() != solver_;
        }
        const std::unique_ptr<Position> after = before.clone();
        if (test_({move, before.turn(), after->play(move)})) {
            return true;
        }
        if (length == 0 || after->turn() == kNoSeat) {
            return false;
        }
        if (after->turn() != solver_) {
            return isForcedAfter(*after, Move::pass(), length) &&
                   std::ranges::all_of(after->legalMoves(),
                                       [&](const Move& reply) { return isForcedAfter(*after, reply, length); });
        }
        // Most replies change nothing, so what worked last is tried first.
        if (lastWorked_.contains(length) && isForcedAfter(*after, lastWorked_[length], length - 1)) {
            return true;
        }
        const std::vector<Move> suggested = suggest_(after->snapshot(kReferee), length);
        return !suggested.empty() && isForcedAfter(*after, lastWorked_[length] = suggested.front(), length - 1);
    }

private:
    Seat solver_;
    Suggest suggest_;
    Test test_;
    std::map<int, Move> lastWorked_;
};

std::unique_ptr<Position> positionOf(const Puzzle& puzzle) {
    std::unique_ptr<Position> position = puzzle.match.game->begin(puzzle.match.start);
    for (const Move& move : puzzle.match.tree.mainLine()) {
        position->play(move);
    }
    return position;
}

/// Whether the game could have gone the same way, for all that the seat saw, from that start.
bool looksTheSame(const Puzzle& puzzle, const Start& start, const Observation& known) {
    try {
        return Referee(*puzzle.match.game, start, puzzle.match.tree.mainLine()).observe(known.seat) == known;
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

class ArmyProofsTest : public QObject {
    Q_OBJECT

    /// The proof holds, it fails with a move less, and the verdicts follow the listed solution.
    static void check(const Puzzle& puzzle, const ForcedChecker::Suggest& suggest, const ForcedChecker::Test& test) {
        const std::unique_ptr<Position> position = positionOf(puzzle);
        ForcedChecker checker(position->turn(), suggest, test);
        QVERIFY2(checker.isForcedAfter(*position, puzzle.solution.front(), puzzle.length - 1), puzzle.id.c_str());
        QVERIFY2(puzzle.length == 1 || !checker.isForcedAfter(*position, puzzle.solution.front(), puzzle.length - 2),
                 puzzle.id.c_str());

        Referee referee = puzzle.match.refereeAtEnd();
        std::vector<Move> played;
        for (std::optional<Move> move = puzzle.solution.front(); move;) {
            const Verdict verdict =
                puzzle.match.game->puzzleSolver()->judge(puzzle, referee.observe(referee.turn()), *move, {});
            QVERIFY2(verdict.isRight, puzzle.id.c_str());
            played.push_back(referee.play(*move).move);
            for (const Move& reply : verdict.replies) {
                played.push_back(referee.play(reply).move);
            }
            move = verdict.next;
        }
        QVERIFY2(played == puzzle.solution && test(referee.history().back()), puzzle.id.c_str());
    }

private slots:
    void everySanguoCaptureIsForced() {
        for (const Puzzle& puzzle : shippedPuzzles("sanguo")) {
            const Seat solver = positionOf(puzzle)->turn();
            const bool surrounds = puzzle.theme == sanguo::kSurroundTheme;
            SearchBudget budget;
            ForcedSearch search(sanguo::CaptureGoal{solver, surrounds}, budget);
            const auto suggest = [&](const Snapshot& seen, int length) {
                return search.winningMoves({sanguo::modeOf(puzzle.match.start.options), seen}, length, 1);
            };
            check(puzzle, suggest, [&](const Ply& ply) {
                return ply.seat == solver &&
                       (surrounds ? ply.find<sanguo::Surrounded>() != nullptr : ply.find<Defeated>() != nullptr);
            });
        }
    }

    void everySiguoEndingIsForced() {
        for (const Puzzle& puzzle : shippedPuzzles("siguo", siguo::kEndingTheme)) {
            const Seat solver = positionOf(puzzle)->turn();
            SearchBudget budget;
            ForcedSearch search(siguo::WinGoal{solver}, budget);
            const auto suggest = [&](const Snapshot& seen, int length) {
                return search.winningMoves({siguo::rulesNamed(puzzle.match.start.rules()), seen}, length, 1);
            };
            check(puzzle, suggest, [&](const Ply& ply) {
                return ply.find<Outcome>() != nullptr && ply.find<Outcome>()->winners == std::vector{solver};
            });
        }
    }

    void aVerdictTakesEveryMoveThatForcesItAndNoOther() {
        for (const Puzzle& puzzle : shippedPuzzles("siguo", siguo::kEndingTheme)) {
            const Referee referee = puzzle.match.refereeAtEnd();
            const Seat solver = referee.turn();
            if (puzzle.length > 2) {
                continue;
            }
            // Two moves are few enough to try every one by the referee alone.
            const auto wins = [&](const Position& before, const Move& move) {
                const std::unique_ptr<Position> after = before.clone();
                after->play(move);
                return after->snapshot(kReferee).hasWon(solver);
            };
            for (const Move& move : referee.legalMoves()) {
                const std::unique_ptr<Position> after = positionOf(puzzle);
                after->play(move);
                std::vector<Move> replies = after->legalMoves();
                if (!after->objection(Move::pass())) {
                    replies.push_back(Move::pass());
                }
                const bool isForced = !replies.empty() && std::ranges::all_of(replies, [&](const Move& reply) {
                    const std::unique_ptr<Position> last = after->clone();
                    last->play(reply);
                    return wins(*after, reply) ||
                           std::ranges::any_of(last->legalMoves(), [&](const Move& own) { return wins(*last, own); });
                });
                QCOMPARE(siguo::puzzleSolver().judge(puzzle, referee.observe(solver), move, {}).isRight, isForced);
            }
        }
    }

    /// The deduction proves it. As a check on that, no exchange of the piece with another of its army would have looked
    /// the same to the solver.
    void everyAnswerIsTrueAndTheOnlyOne() {
        for (const Puzzle& puzzle : shippedPuzzles("siguo")) {
            if (!puzzle.question) {
                continue;
            }
            const Question& question = *puzzle.question;
            const Referee referee = puzzle.match.refereeAtEnd();
            const Observation known = referee.observe(referee.turn());
            const PieceId piece = known.snapshot.pieceAt(question.point);
            QCOMPARE(known.snapshot.pieces[piece].kind, kHiddenKind);
            QCOMPARE(referee.snapshot(kReferee).pieces[piece].kind, question.kind);

            const std::vector<Deduction> deductions = puzzle.match.game->deduce(known);
            const auto odds =
                std::ranges::find(deductions, known.snapshot.pieceAt(question.telltale()), &Deduction::piece)->odds;
            const auto chances = std::ranges::count(odds, question.kind, &std::pair<Kind, double>::first);
            QVERIFY2(question.asksForKind() ? chances == 1 && odds.size() == 1 : chances == 0, puzzle.id.c_str());

            QVERIFY(looksTheSame(puzzle, puzzle.match.start, known));
            // A set-up's text has a letter for each piece, in the order of their numbers.
            const std::string& army = puzzle.match.start.setUps[siguo::seatOf(piece)];
            std::vector<std::size_t> letters;
            for (std::size_t at = 0; at < army.size(); ++at) {
                if (siguo::rankOf(army[at]) != siguo::Unknown) {
                    letters.push_back(at);
                }
            }
            const std::size_t own = letters.at(piece % siguo::kArmySize);
            QCOMPARE(army[own], question.kind);
            for (const std::size_t letter : letters) {
                Start start = puzzle.match.start;
                std::string& changed = start.setUps[siguo::seatOf(piece)];
                std::swap(changed[letter], changed[own]);
                QVERIFY2(changed == army || !looksTheSame(puzzle, start, known), puzzle.id.c_str());
            }
        }
    }
};

ZHANQI_TEST(ArmyProofsTest)
#include "army_proofs_test.moc"
