#include "core/siguo/player/analyst.h"
#include "core/siguo/player/level_player.h"
#include "core/siguo/player/value_features.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/siguo_scenario.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

class SiguoSearchTest : public QObject {
    Q_OBJECT

    static Observation middleGame(int seed, int moves = 40) {
        const Referee referee = randomMatch(game(), game().info().rules()[seed % 2], seed, moves).match.refereeAtEnd();
        return referee.observe(referee.turn());
    }

    static Prospects chance(float win) { return {win, 1 - win}; }

    static std::vector<float> logitsIn(const Determinization& position) {
        MoveFeatures encoded;
        encoded.encode(position);
        std::vector<float> logits;
        encoded.computeLogits(Model::builtIn().tunedPolicy, logits);
        return logits;
    }

    /// How the next seat rates its moves after the step, in a determinization with those ranks.
    static std::vector<float> repliesTo(const Observation& observation, const Ranks& ranks, Step step) {
        const InformationSet infoSet(Model::builtIn(), observation);
        const Determinizer determinizer(infoSet);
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
            const Determinizer determinizer(infoSet);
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

    void aSureFlagIsTakenEvenIfItCouldWait() {
        Scenario scenario("online", "s9:l7 e9:m7 s3:p8 s5:n7 s7:o9 n8:i9 wM:b10 wM:a9 wM:a11");
        scenario.play("l7-m7 wait wait wait");
        const Move move = game().makePlayer({kHighestLevel})->choose(scenario.observe(), {.nodes = 2000}, {}).move;
        QCOMPARE(game().moveText(move), "p8-q8");
    }

    void aCostOnReturningKeepsAPieceFromGoingRoundInCircles() {
        const auto returnsWith = [](float cost) {
            Skill skill = skillOf(kHighestLevel);
            skill.search->returnCost = cost;
            Scenario scenario("online", "s9:g7 nM:j16 nM:i17 nM:k17", {.seats = "sn", .bare = "s"});
            std::set<Point> visited;
            int returns = 0;
            for (int turn = 0; turn < 12 && scenario.snapshot().turn == South; ++turn) {
                const Move move =
                    LevelPlayer(Model::builtIn(), skill).choose(scenario.observe(), {.nodes = 500}, {}).move;
                visited.insert(move.from);
                returns += visited.contains(move.to) ? 1 : 0;
                if (scenario.play(QString::fromStdString(game().moveText(move))).find<Battle>() == nullptr) {
                    scenario.play("wait");
                }
            }
            return returns;
        };
        QVERIFY(returnsWith(0.1F) < returnsWith(-0.1F));
    }

    void forcedSkipIsAnalysed() {
        const Scenario scenario("online", "", {.bare = "s"});
        QCOMPARE(game().analyse(scenario.observe(), {{.nodes = 100}}, {}).moves.front().move, Move::pass());
    }

    void stoppedAnalysisStillAnswers() {
        std::stop_source stopped;
        stopped.request_stop();
        const Observation observation = middleGame(2);
        const Analysis analysis =
            game().analyse(observation, {{.time = std::chrono::hours(1), .threads = 2}, 2}, stopped.get_token());
        QCOMPARE(analysis.moves.size(), 2);
        // Each thread plays every move out once at most.
        QVERIFY(analysis.nodes <= 2 * std::ssize(observation.legalMoves) * analysis.depth);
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
            QVERIFY(game().makePlayer({level})->choose(middleGame(4), {.time = std::chrono::hours(1)}, {}).nodes <
                    1000);
        }
    }

    void eliminationDropsOnlyWhatIsClearlyBehindAndNotPinned() {
        SuccessiveElimination bandit({{{1, 2}}, {{1, 3}}, {{1, 4}}, {.step = {1, 5}, .pinned = true}}, 0, 0.22F);
        for (int sample = 0; sample < 40; ++sample) {
            bandit.record(
                std::array{chance(0.5F), chance(sample % 2 == 0 ? 0.55F : 0.452F), chance(0.47F), chance(0.4F)});
            bandit.eliminate(1, 4);
        }
        QCOMPARE(bandit.active(), (std::vector{1, 0, 3}));
        QCOMPARE(qRound(100 * bandit.ranking().back().score), 40);
    }

    void aLongSearchWaitsForTheLeadersRareDisaster() {
        const auto choiceWith = [](std::int64_t nodes) {
            SuccessiveElimination bandit({{{1, 2}}, {{1, 3}}}, 0, SearchSettings().fittedTo({.nodes = nodes}).rareLoss);
            for (int sample = 1; sample <= 200 && bandit.active().size() > 1; ++sample) {
                bandit.record(std::array{chance(sample % 16 == 0 ? 0 : 0.93F), chance(0.9F)});
                bandit.eliminate(1, 2);
            }
            return bandit.active().front();
        };
        QCOMPARE(choiceWith(100), 0);
        QCOMPARE(choiceWith(100'000), 1);
    }

    void eliminationKeepsACandidateForItsLeastSamples() {
        SuccessiveElimination bandit({{.step = {1, 2}}, {.step = {1, 3}, .leastSamples = 3}}, 0, 0.22F);
        for (const std::size_t left : {2, 2, 1}) {
            bandit.record(std::array{chance(1), chance(0)});
            bandit.eliminate(1, 1);
            QCOMPARE(bandit.active().size(), left);
        }
    }

    void aPriorFadesAndAPreferenceStaysButNeitherShowsInAScore() {
        SuccessiveElimination bandit(
            {{.step = {1, 2}, .prior = 0.1F}, {.step = {1, 3}, .preference = 0.02F}, {.step = {1, 4}}}, 10, 0.22F);
        const std::array results{chance(0.5F), chance(0.5F), chance(0.51F)};
        bandit.record(results);
        QCOMPARE(bandit.active(), (std::vector{0, 1, 2}));
        for (int sample = 0; sample < 500; ++sample) {
            bandit.record(results);
        }
        QCOMPARE(bandit.active(), (std::vector{1, 2, 0}));
        QCOMPARE(bandit.ranking().front().score, 0.5);
    }

    void aQuickWinIsBetterThanASlowOneButScoresTheSame() {
        const Prospects won{.win = 1, .pace = 1};
        QVERIFY(won.earlier(2).utility() > won.earlier(20).utility());
        QVERIFY(won.ofOtherSide().earlier(2).utility() < won.ofOtherSide().earlier(20).utility());
        QCOMPARE(won.earlier(20).score(), 1.0F);
        QVERIFY(Prospects().score() == 0.5F && Prospects().utility() < chance(0.5F).utility());
    }

    void everySetOfKernelsGivesTheSameNumbers() {
        if (avx2Kernels() == nullptr) {
            QSKIP("This processor has only the portable kernels.");
        }
        Random random(1);
        std::vector<Row> rows(40);
        for (Row& row : rows) {
            // So large that sums wrap round.
            std::ranges::generate(row, [&] { return static_cast<std::int16_t>(random.next()); });
        }
        std::vector<Feature> features;
        for (std::size_t count = 0; count < rows.size(); features.push_back(static_cast<Feature>(count++))) {
            Row portable{};
            Row fast{};
            portableKernels().sum(rows.data(), features, rows.back(), portable);
            avx2Kernels()->sum(rows.data(), features, rows.back(), fast);
            QVERIFY(portable == fast);
            QCOMPARE(avx2Kernels()->output(rows.data(), features, rows.back(), rows[count]),
                     portableKernels().output(rows.data(), features, rows.back(), rows[count]));
        }
    }

    void thePortableKernelsMakeTheSameMoves() {
        Model portable = Model::builtIn();
        portable.humanPolicy.kernels = portable.tunedPolicy.kernels = portable.value.kernels = &portableKernels();
        for (int seed = 0; seed < 6; ++seed) {
            const Observation observation = middleGame(seed, 25 * seed);
            const auto decide = [&](const Model& model) {
                const Decision decision =
                    LevelPlayer(model, skillOf(kHighestLevel)).choose(observation, {.nodes = 1000}, {});
                return std::pair(decision.move, decision.nodes);
            };
            QCOMPARE(decide(portable), decide(Model::builtIn()));
        }
    }

    void onlyPeopleArePlayedByTheHumanPolicy() {
        Model other = Model::builtIn();
        other.humanPolicy = {};
        Observation observation = middleGame(1);
        const auto scoreBy = [&](const Model& model) {
            const InformationSet infoSet(model, observation);
            const Determinizer determinizer(infoSet);
            Random random(1);
            return Playouts(model, infoSet.seat, {})
                .run(determinizer.sample(random), stepOf(observation.legalMoves.front()), 1)
                .score();
        };
        QCOMPARE(scoreBy(other), scoreBy(Model::builtIn()));
        observation.people = {(observation.seat + 1) % kSeatCount};
        QVERIFY(scoreBy(other) != scoreBy(Model::builtIn()));
    }

    void chancesAreCalibratedOnlyAmongPeopleAndKeepTheirOrder() {
        Model model = Model::builtIn();
        Observation observation = middleGame(1);
        const auto scoresWith = [&](float shift) {
            model.calibration = {shift, 0, 0, 0};
            const Analysis analysis = analysePosition(model, observation, {{.nodes = 500}, 2}, {});
            return std::pair(analysis.moves[0].score, analysis.moves[1].score);
        };
        observation.people = {0, 1, 2};
        QCOMPARE(scoresWith(1), scoresWith(0));
        observation.people = {0, 1, 2, 3};
        const auto [best, second] = scoresWith(1);
        QVERIFY(best > scoresWith(0).first && second > scoresWith(0).second && best >= second && best < 1);
    }

    void theValueSeesWhatTheEnemyHasFoundOut() {
        const auto featuresAfter = [](const char* victim) {
            Scenario scenario("online", QString("s9:g6 e%1:g7").arg(victim));
            scenario.play("g6-g7");
            const InformationSet infoSet(Model::builtIn(), scenario.observe());
            const Determinizer determinizer(infoSet);
            Determinization position = determinizer.asSeen();
            position.assignRanks(ranksIn(scenario.snapshot()), infoSet.belief.history);
            std::vector<Feature> features;
            encodeValueFeatures(position, features);
            return features;
        };
        // The boards are the same, but only the fall of a General gives the Marshal away.
        QVERIFY(featuresAfter("8") != featuresAfter("2"));
    }
};

ZHANQI_TEST(SiguoSearchTest)
#include "siguo_search_test.moc"
