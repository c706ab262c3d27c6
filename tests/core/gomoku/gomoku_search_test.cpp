#include "core/game/random.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/search/search.h"
#include "core/gomoku/search/vct.h"
#include "core/gomoku/threats/tactics.h"
#include "core/search/parallel.h"
#include "tests/support/suite.h"

#include <QTest>

#include <latch>

using namespace zhanqi;
using namespace zhanqi::gomoku;

class GomokuSearchTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t kBytes = 1 << 20;

    /// Stones thrown into the middle of the board, with no four or evident win on it.
    static ThreatBoard scramble(Rules rules, Random& random) {
        for (;;) {
            ThreatBoard board(Grid(rules, rules == Rules::Renju ? 15 : 10), Black);
            for (int tries = 14 + random.below(14); tries > 0 && !immediateScore(board, 0); --tries) {
                const int x = 1 + random.below(7);
                const Point point = pointAt(x, 1 + random.below(7));
                if (board.grid().at(point) == Empty && !board.isFoul(point, board.turn())) {
                    board.play(point);
                }
            }
            if (!immediateScore(board, 0) && !board.has(other(board.turn()), Threat::Five)) {
                return board;
            }
        }
    }

    static RatedMove bestMove(const ThreatBoard& board, std::int64_t nodes, int threads = 1) {
        TranspositionTable table(kBytes);
        const SearchPlan plan{.settings = {.proves = true}, .extraDepths = 6};
        return search(board, plan, {.nodes = nodes, .threads = threads}, table, {}).moves.front();
    }

    /// Whether the win is still there, and as near, after each legal reply to the move.
    static bool holdsAgainstEveryReply(ThreatBoard board, Point move, int length) {
        board.play(move);
        return std::ranges::all_of(board.grid().points(), [&](Point reply) {
            if (board.grid().at(reply) != Empty || board.isFoul(reply, board.turn())) {
                return true;
            }
            if (board.grid().winningRow(reply, board.turn())) {
                return false;
            }
            board.play(reply);
            const auto immediate = immediateScore(board, 0);
            const bool holds = (immediate ? *immediate : bestMove(board, 100'000).score) >= winAt(length - 2);
            board.undo();
            return holds;
        });
    }

private slots:
    void winsByThreesHoldAgainstEveryReply() {
        for (const Rules rules : {Rules::Freestyle, Rules::Standard, Rules::Renju}) {
            Random random(1);
            int found = 0;
            for (int attempt = 0; attempt < 200 && found < 5; ++attempt) {
                ThreatBoard board = scramble(rules, random);
                SearchBudget budget;
                TranspositionTable table(kBytes);
                Evaluator evaluator(board, Network::builtIn());
                const ForcedWin win = VctSearch(board, evaluator, table, budget).resume(2000);
                if (win && win.length <= 9 && !findVcf(board, budget, 1000)) {
                    ++found;
                    QVERIFY(holdsAgainstEveryReply(board, win.first, win.length));
                }
            }
            QCOMPARE(found, 5);
        }
    }

    void winsOfTheWholeSearchHoldAgainstEveryReply() {
        for (const Rules rules : {Rules::Freestyle, Rules::Standard, Rules::Renju}) {
            Random random(2);
            int found = 0;
            for (int attempt = 0; attempt < 200 && found < 10; ++attempt) {
                const ThreatBoard board = scramble(rules, random);
                const RatedMove best = bestMove(board, 3000);
                if (const int length = movesToFive(best.score); length >= 5 && length <= 9) {
                    ++found;
                    QVERIFY(holdsAgainstEveryReply(board, best.point, length));
                }
            }
            QCOMPARE(found, 10);
        }
    }

    void severalThreadsShareTheNodesAndAgreeOnWhoWins() {
        Random random(3);
        int decided = 0;
        for (int attempt = 0; attempt < 30; ++attempt) {
            const ThreatBoard board = scramble(Rules::Renju, random);
            if (const int score = bestMove(board, 500).score; isDecided(score)) {
                ++decided;
                QCOMPARE(expectation(bestMove(board, 400'000, 4).score), expectation(score));
            }
        }
        QVERIFY(decided >= 5);
        ThreatBoard open(Grid(Rules::Freestyle, 15), Black);
        open.play(pointAt(1, 1));
        TranspositionTable table(kBytes);
        QVERIFY(search(open, {}, {.nodes = 20'000, .threads = 4}, table, {}).nodes < 21'000);
    }

    void exceptionOnAHelperThreadCancelsTheOthersAndReachesTheCaller() {
        const std::stop_source cancel;
        std::latch cancelled(1);
        const std::stop_callback release(cancel.get_token(), [&] { cancelled.count_down(); });
        const auto work = [&](int thread) {
            if (thread == 2) {
                throw std::bad_alloc();
            }
            cancelled.wait();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, runInParallel(3, cancel, work));
    }

    void exceptionEndsASearchOnSeveralThreads() {
        ThreatBoard board(Grid(Rules::Freestyle, 15), Black);
        board.play(pointAt(1, 1));
        TranspositionTable table(kBytes);
        const SearchPlan plan{.progress = [](const SearchResult&) { throw std::bad_alloc(); }};
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, search(board, plan, {.threads = 3}, table, {}));
    }

    void budgetEndsAtTheFirstOfItsLimits() {
        SearchBudget byNodes = SearchBudget({.time = std::chrono::milliseconds::max(), .nodes = 600}).forOneOf(2);
        byNodes.addNodes(150);
        QCOMPARE(byNodes.spentShare(), 0.5);
        while (!byNodes.isSpent()) {
            byNodes.countNode();
        }
        QCOMPARE(byNodes.nodes(), 300);

        std::stop_source stop;
        SearchBudget byStop({}, stop.get_token());
        byStop.poll();
        QVERIFY(!byStop.isSpent());
        stop.request_stop();
        byStop.poll();
        QCOMPARE(byStop.spentShare(), 1.0);

        SearchBudget byTime({.time = std::chrono::milliseconds(0), .nodes = 600});
        byTime.poll();
        QVERIFY(byTime.isSpent());
    }

    void aBoardWithNoRoomForAFiveIsEven() {
        Grid grid(Rules::Freestyle, 9);
        for (const Point point : grid.points()) {
            grid.set(point, (xOf(point) / 2 + yOf(point)) % 2 == 0 ? Black : White);
        }
        grid.set(pointAt(0, 0), Empty);
        grid.set(pointAt(8, 3), Empty);
        QCOMPARE(bestMove({grid, Black}, 1000).score, 0);
    }

    void tableKeepsAProofOverAGuessAndTellsKeysApart() {
        TranspositionTable table(kBytes);
        table.store(1, {pointAt(21, 21), -winAt(8), -321, 5, UpperBound});
        table.store(1, {pointAt(0, 0), 10, 10, 500, Exact});
        QCOMPARE(table.find(1)->move, pointAt(21, 21));
        QCOMPARE(table.find(1)->score, -winAt(8));
        QCOMPARE(table.find(1)->value, -321);
        QVERIFY(!table.find(3));
    }

    void tableThatCannotBeHadIsAnError() {
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, TranspositionTable{std::numeric_limits<std::size_t>::max() / 2});
    }

    void tableSizeFollowsTheLimits() {
        const auto hour = std::chrono::hours(1);
        QCOMPARE(tableBytes({.time = hour, .threads = 8}, kUsualTableBytes), kUsualTableBytes);
        QVERIFY(tableBytes({.nodes = 1000}, kUsualTableBytes) < kBytes);
        QVERIFY(tableBytes({.time = hour, .threads = 8, .memory = 4 << 20}, kUsualTableBytes) < 4 << 20);
        QVERIFY(tableBytes({.time = hour, .memory = 200 << 20}, kUsualTableBytes) > kUsualTableBytes);
    }
};

ZHANQI_TEST(GomokuSearchTest)
#include "gomoku_search_test.moc"
