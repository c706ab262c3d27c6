#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/motive.h"
#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/search/vcf.h"
#include "core/search/series.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::gomoku;

class GomokuGoalsTest : public QObject {
    Q_OBJECT

    static Analysis find(const Referee& referee, const std::string& goal, const QString& leftOut = {}, int moves = 1) {
        AnalysisRequest request{.limits = {.nodes = 150'000}, .moves = moves, .goal = goal};
        for (const QString& name : leftOut.split(' ', Qt::SkipEmptyParts)) {
            request.leftOut.push_back(game().parseMove(name.toStdString()));
        }
        return game().analyse(referee.observe(referee.turn()), request, {});
    }

    static Referee withStones(const QString& black, const QString& white, const QString& rules = "freestyle") {
        return matchOf(gomokuJson("", rules, black, white)).match.refereeAtEnd();
    }

    static QString firstMoves(const Analysis& analysis) {
        QStringList names;
        for (const Appraisal& appraisal : analysis.moves) {
            names += QString::fromStdString(game().moveText(appraisal.move));
        }
        names.sort();
        return names.join(' ');
    }

    /// Whether the line is legal, and the mover has won at its end or can be shown to win there.
    static bool endsInAWin(Referee& referee, const std::vector<Move>& line) {
        const Seat mover = referee.turn();
        const std::size_t start = referee.history().size();
        for (const Move& move : line) {
            referee.play(move);
        }
        const int winIn = referee.isOver() ? 0 : find(referee, {}).moves.front().winIn;
        const bool wins = referee.isOver() ? referee.snapshot(kReferee).outcome->winners == std::vector{mover}
                                           : (referee.turn() == mover ? winIn > 0 : winIn < 0);
        referee.rewind(start);
        return wins;
    }

private slots:
    void aWinByFoursIsWrittenOutToTheFive() {
        Referee referee = withStones("e8 f8 g8 h6 h7", "d8 m12 m13 a1");
        const Analysis analysis = find(referee, kWinByFours);
        QCOMPARE(std::pair(firstMoves(analysis), analysis.moves.at(0).winIn), std::pair(QString("h8"), 5));
        QCOMPARE(analysis.proof.at(0).size(), 5U);
        QVERIFY(endsInAWin(referee, analysis.proof[0]));
    }

    void aWinByFoursMayEndInAFoul() {
        QJsonObject json = gomokuJson("", "renju", "f8 g8 h6 h7 m13", "j10 k11 l12 a1");
        json["first"] = "white";
        const Analysis analysis = find(matchOf(json).match.refereeAtEnd(), kWinByFours);
        QCOMPARE(std::pair(firstMoves(analysis), analysis.moves.at(0).winIn), std::pair(QString("i9"), 3));
    }

    void aWinThatNeedsAThreeIsNoWinByFours() {
        Referee referee = withStones("f8 g8 h6 h7", "a1 a15 o1 o14");
        const Analysis byFours = find(referee, kWinByFours);
        QVERIFY(byFours.moves.empty() && byFours.isExhaustive);
        const Analysis byThrees = find(referee, kWinByThrees);
        QCOMPARE(byThrees.moves.at(0).winIn, 5);
        QVERIFY(std::ranges::all_of(byThrees.proof, [&](const auto& line) { return endsInAWin(referee, line); }));
    }

    void proofsFromRealPlayHoldAndMissNoWinThatTheQuickSearchFinds() {
        std::array<int, 2> proofs{};
        for (int number = 0; number < 6; ++number) {
            const std::string rules = game().info().rules()[number % 3];
            const Series series{&game(), {{kRules, rules}}, {game().makePlayer({3})}, {.seed = 5}};
            Referee referee = playSeriesGame(series, number).match.refereeAtEnd();
            for (const std::size_t back : {5U, 2U, 2U}) {
                referee.rewind(referee.history().size() - std::min(back, referee.history().size()));
                const Analysis byFours = find(referee, kWinByFours);
                ThreatBoard board = boardOf(rulesNamed(rules), referee.snapshot(kReferee));
                if (SearchBudget budget; !immediateScore(board, 0) && !board.has(other(board.turn()), Threat::Five)) {
                    const ForcedWin quick = findVcf(board, budget, 1000);
                    QVERIFY(!quick || byFours.moves.at(0).winIn <= quick.length);
                }
                for (int kind = 0; const Analysis& analysis : {byFours, find(referee, kWinByThrees)}) {
                    proofs[kind++] += analysis.proof.empty() ? 0 : 1;
                    QVERIFY(analysis.proof.empty() || (endsInAWin(referee, analysis.proof.front()) &&
                                                       endsInAWin(referee, analysis.proof.back())));
                }
            }
        }
        QVERIFY(proofs[0] >= 4 && proofs[1] > proofs[0]);
    }

    void everyDefenceIsListedAndNothingElse() {
        QCOMPARE(firstMoves(find(withStones("h9 g7", "g8 h8 i8"), kDefences)), "f8 j8");
        QCOMPARE(firstMoves(find(withStones("h9 g7", "f8 h8 i8"), kDefences)), "e8 g8 j8");
        QVERIFY(find(withStones("a1 o2", "e8 f8 g8 k3 l3 m3"), kDefences).moves.empty());
    }

    void movesThatAreLeftOutAreNotPlayedNorAreTheirMirrorImages() {
        const Referee threatened = withStones("a1 o2", "g8 h8 i8");
        QCOMPARE(firstMoves(find(threatened, {}, "f8", 5)), "j8");
        QVERIFY(find(threatened, {}, "f8 j8").moves.at(0).winIn < 0);
        QVERIFY(find(withStones("e8 f8 g8 h6 h7", "d8 m12 m13 a1"), kWinByFours, "h8").moves.empty());
        QCOMPARE(firstMoves(find(withStones("h1 h15", "g8 h8 i8"), {}, {}, 5)), "j8");
        QVERIFY(find(withStones("h1 h15", "g8 h8 i8"), {}, "f8").moves.at(0).winIn < 0);
    }

    void theMostEvenMoveIsNearerToEvenThanTheBest() {
        const Referee referee = matchOf(gomokuJson("h8 i9 i7 j9")).match.refereeAtEnd();
        const double even = find(referee, kEvenMoves).moves.at(0).score;
        QVERIFY(std::abs(even - 0.5) < 0.1 && find(referee, {}).moves.at(0).score > 0.65);
    }

    void everyGoalReturnsOnceItIsStopped() {
        const Referee referee = matchOf(gomokuJson("h8 i9 i7 j9")).match.refereeAtEnd();
        const std::stop_source stopped;
        stopped.request_stop();
        for (const std::string& goal : game().info().goals) {
            const AnalysisRequest endless{.limits = {.time = std::chrono::hours(1), .memory = 1 << 24}, .goal = goal};
            QVERIFY(game().analyse(referee.observe(Black), endless, stopped.get_token()).nodes < 50'000);
        }
    }
};

ZHANQI_TEST(GomokuGoalsTest)
#include "gomoku_goals_test.moc"
