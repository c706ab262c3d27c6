#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/grid.h"
#include "core/gomoku/motive.h"
#include "core/search/series.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::gomoku;

class GomokuAnalysisTest : public QObject {
    Q_OBJECT

    static Referee refereeOf(const QJsonObject& json) { return matchOf(json).match.refereeAtEnd(); }

    static Analysis analyse(const Referee& referee, AnalysisRequest request = {}, const std::stop_token& stop = {}) {
        request.limits.nodes = request.limits.nodes.value_or(20'000);
        return game().analyse(referee.observe(referee.turn()), request, stop);
    }

    static Appraisal appraise(const QJsonObject& json, const char* move) {
        const Move played = game().parseMove(move);
        const Analysis analysis = analyse(refereeOf(json), {.played = played});
        return *std::ranges::find(analysis.moves, played, &Appraisal::move);
    }

    static Referee swap2(const QString& moves) {
        QJsonObject json = gomokuJson(moves);
        json["opening"] = "swap2";
        return refereeOf(json);
    }

    /// Whether the claim's move, and fresh analyses after it, win in time against the defender.
    static bool playsOut(Referee& referee, const Appraisal& claim, const Player& defender) {
        const Seat claimant = referee.turn();
        referee.play(claim.move);
        for (int left = claim.winIn - 1; left > 0 && !referee.isOver(); --left) {
            referee.play(referee.turn() == claimant
                             ? analyse(referee, {{.nodes = 200'000}}).moves.front().move
                             : defender.choose(referee.observe(referee.turn()), {.nodes = 5000}, {}).move);
        }
        return referee.isOver() && referee.snapshot(kReferee).hasWon(claimant);
    }

private slots:
    void givesDistinctMovesInOrderWithLegalLinesAndThePlayedOneLast() {
        const Referee referee = refereeOf(gomokuJson("b2 c3 c2 d2 e5"));
        const Analysis analysis = analyse(referee, {.moves = 4, .played = game().parseMove("o15")});
        QCOMPARE(analysis.moves.size(), 5U);
        QCOMPARE(game().moveText(analysis.moves.back().move), "o15");
        QVERIFY(std::ranges::is_sorted(analysis.moves, std::greater(), &Appraisal::score));
        QVERIFY(analysis.moves.back().score < analysis.moves.front().score - 0.1);
        QVERIFY(analysis.moves.front().line.size() > 2);
        std::set<Point> points;
        for (const Appraisal& appraisal : analysis.moves) {
            QVERIFY(points.insert(appraisal.move.to).second);
            QCOMPARE(appraisal.line.front(), appraisal.move);
            Referee line = refereeOf(gomokuJson("b2 c3 c2 d2 e5"));
            for (const Move& move : appraisal.line) {
                QVERIFY(!line.objection(move));
                line.play(move);
            }
        }
    }

    void reportsEachDepthAndStopsWhenTold() {
        std::stop_source stop;
        std::vector<int> depths;
        const auto progress = [&](const Analysis& analysis) {
            depths.push_back(analysis.depth);
            if (analysis.depth == 3) {
                stop.request_stop();
            }
        };
        const Referee referee = refereeOf(gomokuJson("b2 c3 c2 d2 e5"));
        const SearchLimits endless{.time = std::chrono::hours(1), .nodes = 1'000'000'000'000};
        QVERIFY(analyse(referee, {.limits = endless, .progress = progress}, stop.get_token()).nodes < 5000);
        QCOMPARE(std::vector(depths.begin(), depths.begin() + 3), (std::vector{1, 2, 3}));
        QCOMPARE(analyse(referee, {.limits = endless, .moves = 3}, stop.get_token()).moves.size(), 3U);
    }

    void countsTheMovesToAWinOrALoss() {
        const QJsonObject three = gomokuJson("", "freestyle", "g8 h8 i8", "a1 a15 o1");
        QCOMPARE(appraise(three, "j8").winIn, 3);
        QCOMPARE(appraise(three, "j8").line.size(), 3U);
        QCOMPARE(appraise(three, "j8").score, 1.0);
        const QJsonObject threatened = gomokuJson("", "freestyle", "a1 a15 o1", "g8 h8 i8");
        QCOMPARE(appraise(threatened, "o15").winIn, -4);
        QCOMPARE(appraise(threatened, "o15").score, 0.0);
        QCOMPARE(appraise(gomokuJson("b2 c3"), "c2").winIn, 0);
        for (const char* five : {"f8", "k8"}) {
            QCOMPARE(appraise(gomokuJson("", "freestyle", "g8 h8 i8 j8", "a1 a2 a3 a4"), five).winIn, 1);
        }
    }

    void namesWhatAMoveDoes() {
        const QJsonObject fours = gomokuJson("", "freestyle", "a1 a2 a3 a4", "o1 o2 o3 o4");
        QCOMPARE(appraise(fours, "a5").motive, Motive::MakesFive);
        QCOMPARE(appraise(fours, "o5").motive, Motive::BlocksFive);
        const QJsonObject mixed = gomokuJson("", "freestyle", "a1 a2 a3 o7 o8", "g8 h8 i8");
        QCOMPARE(appraise(mixed, "a4").motive, Motive::MakesFour);
        QCOMPARE(appraise(mixed, "j8").motive, Motive::BlocksThree);
        QCOMPARE(appraise(mixed, "o9").motive, Motive::MakesThree);
        QCOMPARE(appraise(mixed, "l8").motive, Motive::Improves);
        QCOMPARE(appraise(gomokuJson("", "freestyle", "f8 g8 h6 h7", "a1"), "h8").motive, Motive::WinsByForce);
    }

    void whiteWinsByAFourWhoseBlockIsAFoulOnlyInRenju() {
        const auto winIn = [](const char* rules) {
            QJsonObject json = gomokuJson("", rules, "f8 g8 h6 h7 m13", "j10 k11 l12");
            json["first"] = "white";
            return appraise(json, "i9").winIn;
        };
        QCOMPARE(winIn("renju"), 3);
        QVERIFY(winIn("freestyle") <= 0);
    }

    void aFoulOrAnOverlineIsNoWayToWin() {
        const auto best = [](const char* rules, const char* black) {
            return analyse(refereeOf(gomokuJson("", rules, black, "f4"))).moves.front().winIn;
        };
        QCOMPARE(best("freestyle", "a1 a2 a3 b4 c4 d4"), 3);
        QVERIFY(best("renju", "a1 a2 a3 b4 c4 d4") != 3);
        QCOMPARE(best("freestyle", "a1 a2 a3 a5 a6"), 1);
        QVERIFY(best("standard", "a1 a2 a3 a5 a6") != 1);
    }

    void theFirstWinClaimedInAGamePlaysOut() {
        int longWins = 0;
        for (const std::string& rules : game().info().rules()) {
            const Series series{&game(), {{kRules, rules}}, {game().makePlayer({3})}, {.seed = 5}};
            for (int number = 0; number < 4; ++number) {
                const Match match = playSeriesGame(series, number).match;
                Referee referee(game(), match.start);
                for (const Move& move : match.tree.mainLine()) {
                    if (const Appraisal best = analyse(referee, {{.nodes = 3000}}).moves.front(); best.winIn > 0) {
                        QVERIFY(playsOut(referee, best, *game().makePlayer({kHighestLevel})));
                        longWins += best.winIn >= 9 ? 1 : 0;
                        break;
                    }
                    referee.play(move);
                }
            }
        }
        QVERIFY(longWins >= 4);
    }

    void swap2ChoicesAreRatedForTheChooser() {
        const Analysis first = analyse(swap2("h8 a1 h9"), {.moves = 3});
        QCOMPARE(first.moves.size(), 3U);
        QCOMPARE(first.moves[0].move, take(Black));
        QCOMPARE(first.moves[1].move, Move::choice(AddTwo));
        QCOMPARE(first.moves[0].score + first.moves[2].score, 1.0);
        const Analysis second = analyse(swap2("a1 h8 o15 add-two h9 a15"), {.played = take(Black)});
        QCOMPARE(second.moves.size(), 2U);
        QCOMPARE(second.moves[0].move, take(White));
    }

    void aLopsidedLastStoneOfAnOpeningIsRatedBelowAnEvenOne() {
        const Analysis analysis = analyse(swap2("h8 a1"), {.played = game().parseMove("h9")});
        QCOMPARE(game().moveText(analysis.moves.back().move), "h9");
        QVERIFY(analysis.moves.back().score < 0.2);
        QVERIFY(analysis.moves.front().score > analysis.moves.back().score);
    }
};

ZHANQI_TEST(GomokuAnalysisTest)
#include "gomoku_analysis_test.moc"
