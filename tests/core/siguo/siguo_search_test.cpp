#include "core/siguo/player/level_player.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/siguo_scenario.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

class SiguoSearchTest : public QObject {
    Q_OBJECT

    static Observation middleGame(int seed, int moves = 40) {
        const Referee referee = randomMatch(game(), game().info().rules()[seed % 2], seed, moves).match.refereeAtEnd();
        return referee.observe(referee.turn());
    }

    static std::vector<float> logitsIn(const Determinization& position) {
        MoveFeatures encoded;
        encoded.encode(position);
        std::vector<float> logits;
        encoded.computeLogits(Model::builtIn().tunedPolicy(position.field().rules()), logits);
        return logits;
    }

    /// How the next seat rates its moves after the step, in a determinization with those ranks.
    static std::vector<float> repliesTo(const Observation& observation, const Ranks& ranks, Step step) {
        const InformationSet infoSet(Model::builtIn(), observation);
        const Determinizer determinizer(infoSet, publicBeliefs(infoSet));
        Determinization position = determinizer.asSeen();
        position.assignRanks(ranks, infoSet.belief.history);
        position.play(step);
        return logitsIn(position);
    }

private slots:
    void seatInsideTheSearchActsOnlyOnWhatItCouldKnow() {
        const auto replies = [](const char* shown, const char* south, const char* north) {
            QJsonObject json = matchJson();
            json["visibility"] = shown;
            Start start = matchOf(json).match.start;
            start.setUps[South] = south;
            start.setUps[North] = north;
            const Referee referee(game(), start);
            return repliesTo(referee.observe(South), ranksIn(referee.snapshot(kReferee)),
                             stepOf(game().parseMove("i6-i7")));
        };
        const char* same = kFormation.c_str();
        const char* other = "26339/7.5.1/B1.37/8.2.4/M6M5B/4M1F2";
        for (const char* shown : {"hidden", "partners"}) {
            QVERIFY(replies(shown, other, same) == replies(shown, same, same));
            QVERIFY(replies(shown, same, other) == replies(shown, same, same));
        }
        QVERIFY(replies("open", other, same) != replies("open", same, same));
    }

    void visibilityIsStillKnownOnceThePartnerIsOut() {
        QJsonObject json = matchJson();
        json["visibility"] = "partners";
        Referee referee = matchOf(json).match.refereeAtEnd();
        referee.play(Move::leave(North));
        const InformationSet infoSet(Model::builtIn(), referee.observe(South));
        QCOMPARE(infoSet.visibility, Visibility::Partners);
    }

    void ownChoicesInsideTheSearchDoNotDependOnTheSampledRanks() {
        for (int seed = 0; seed < 6; ++seed) {
            const InformationSet infoSet(Model::builtIn(), middleGame(seed, 30 * seed));
            const Determinizer determinizer(infoSet, publicBeliefs(infoSet));
            Random random(seed);
            const std::vector<float> logits = logitsIn(determinizer.sample(random));
            for (int sample = 0; sample < 10; ++sample) {
                QVERIFY(logitsIn(determinizer.sample(random)) == logits);
            }
        }
    }

    void analysisRanksTheBestMovesAndAddsThePlayedOne() {
        const Observation observation = middleGame(1);
        for (const Move& played : {observation.legalMoves.front(), observation.legalMoves.back(), Move::pass()}) {
            int reports = 0;
            const Analysis analysis =
                game().analyse(observation, {{.nodes = 2000}, 3, played, [&](const Analysis&) { ++reports; }}, {});
            QVERIFY(reports > 0);
            QVERIFY(analysis.moves.size() == 3 || (analysis.moves.size() == 4 && analysis.moves[3].move == played));
            QCOMPARE(std::ranges::count(analysis.moves, played, &Appraisal::move), 1);
            QVERIFY(std::ranges::is_sorted(analysis.moves, std::greater(), &Appraisal::score));
            QVERIFY(analysis.moves.back().score > 0 && analysis.moves.front().score < 1);
        }
    }

    void blunderScoresFarBelowTheBestMove() {
        const Scenario scenario("online", "s5:i2 n3:h2 s9:k9 n8:k13", {.seats = "sn", .visibility = Visibility::Open});
        const Analysis analysis =
            game().analyse(scenario.observe(), {{.nodes = 2000}, 1, game().parseMove("k9-k7")}, {});
        QVERIFY(analysis.moves.front().score > 0.5);
        QVERIFY(analysis.moves.back().score < 0.25);
    }

    void lastFlagIsAProvenWin() {
        const auto winIn = [](const char* seats, const char* pieces) {
            const Scenario scenario("online", pieces, {.seats = seats, .visibility = Visibility::Open});
            return game().analyse(scenario.observe(), {{.nodes = 500}}, {}).moves.front().winIn;
        };
        QCOMPARE(winIn("sn", "s3:j16"), 1);
        QCOMPARE(winIn("senw", "s3:p8"), 0);
    }

    void forcedSkipIsAnalysed() {
        const Scenario scenario("online", "", {.bare = "s"});
        QCOMPARE(game().analyse(scenario.observe(), {{.nodes = 100}}, {}).moves.front().move, Move::pass());
    }

    void stoppedAnalysisStillAnswers() {
        std::stop_source stopped;
        stopped.request_stop();
        const Analysis analysis =
            game().analyse(middleGame(2), {{.time = std::chrono::hours(1), .threads = 2}, 2}, stopped.get_token());
        QCOMPARE(analysis.moves.size(), 2);
        QVERIFY(analysis.nodes < 500);
    }

    void threadsShareOneBudget() {
        const Analysis analysis = game().analyse(middleGame(3), {{.nodes = 4000, .threads = 3}, 2}, {});
        QVERIFY(analysis.nodes >= 4000 && analysis.nodes < 4500);
    }

    void exceptionStopsEveryThreadAndReachesTheCaller() {
        const auto fail = [](const Analysis&) { throw std::bad_alloc(); };
        const SearchLimits endless{.nodes = 1'000'000'000'000, .threads = 3};
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, game().analyse(middleGame(3), {endless, 2, {}, fail}, {}));
    }

    void lowerLevelsKeepToTheirOwnBudgets() {
        for (int level = kLowestLevel; level < kHighestLevel; ++level) {
            QVERIFY(game().makePlayer(level)->choose(middleGame(4), {.time = std::chrono::hours(1)}, {}).nodes < 1000);
        }
    }

    void eliminationDropsOnlyWhatIsClearlyBehindAndNotPinned() {
        SuccessiveElimination bandit({{{1, 2}}, {{1, 3}}, {{1, 4}}, {{1, 5}, 0, true}}, {});
        for (int sample = 0; sample < 40; ++sample) {
            const float noisyGain = sample % 2 == 0 ? 50 : -48;
            bandit.record(std::array<float, 4>{0, noisyGain, -30, -90});
            bandit.eliminate(1, 4);
        }
        QCOMPARE(bandit.active(), (std::vector{1, 0, 3}));
        QCOMPARE(qRound(bandit.ranking().back().gain), -90);
    }

    void eliminationKeepsACandidateForItsLeastSamples() {
        SuccessiveElimination bandit({{.step = {1, 2}}, {.step = {1, 3}, .leastSamples = 3}}, {});
        for (const std::size_t left : {2, 2, 1}) {
            bandit.record(std::array<float, 2>{0, -900});
            bandit.eliminate(1, 1);
            QCOMPARE(bandit.active().size(), left);
        }
    }
};

ZHANQI_TEST(SiguoSearchTest)
#include "siguo_search_test.moc"
