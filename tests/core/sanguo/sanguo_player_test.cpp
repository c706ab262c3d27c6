#include "core/sanguo/army.h"
#include "core/sanguo/player/evaluation.h"
#include "core/sanguo/player/weights.h"
#include "core/sanguo/sanguo_events.h"
#include "core/sanguo/sanguo_game.h"
#include "core/search/series.h"
#include "tests/support/files.h"
#include "tests/support/sanguo_scenario.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::sanguo;

class SanguoPlayerTest : public QObject {
    Q_OBJECT

    static QString bestMove(const SanguoScenario& scenario) {
        return QString::fromStdString(game().moveText(
            game().makePlayer({kHighestLevel})->choose(scenario.observe(), {.nodes = 20'000}, {}).move));
    }

    /// Shu, which has only its State on k7, finishes at once. Returns how many moves the weakest level then makes.
    static int walkHome(SanguoScenario& scenario) {
        int moves = 0;
        while (!scenario.snapshot().outcome) {
            if (scenario.snapshot().turn == Shu) {
                scenario.play("k7-j7");
            } else {
                const Move move = game().makePlayer({kLowestLevel})->choose(scenario.observe(), {}, {}).move;
                scenario.play(QString::fromStdString(game().moveText(move)));
                ++moves;
            }
        }
        return moves;
    }

    /// The start with some ranks exchanged among the pieces that `seat` has not seen move or fight.
    static Start withHiddenRanksSwapped(const Match& match, Seat seat, Random& random) {
        std::array<bool, kPieceCount> involved{};
        const Referee referee = match.refereeAtEnd();
        for (const Ply& ply : referee.history()) {
            involved[ply.find<Moved>()->piece] = true;
            if (const auto* battle = ply.find<Battle>()) {
                involved[battle->defender] = true;
            }
        }
        const FormationRules& rules = setUp().rules();
        Start start = match.start;
        for (int attempt = 0; attempt < 200; ++attempt) {
            const Seat owner = (seat + 1 + random.below(2)) % kSeatCount;
            const int a = random.below(kStatePlace);
            const int b = random.below(kStatePlace);
            if (!involved[firstPieceOf(owner) + a] && !involved[firstPieceOf(owner) + b]) {
                Formation formation = rules.parse(start.setUps[owner]);
                std::swap(formation[a], formation[b]);
                start.setUps[owner] = rules.text(formation);
            }
        }
        return start;
    }

    /// Of random moves, but for the end.
    static std::vector<State> statesOfQuickGame(const std::string& rules) {
        Random random(5);
        const Start start = game().randomStart(game().withPresets({{kRules, rules}, {kLength, "quick"}}), random);
        std::vector<State> states;
        for (State state(modeOf(start.options), setUp().deployed(start), start.options.number(kRounds));
             state.turn() != kNoSeat; state.play(Step(random.pick(state.legalMoves())))) {
            states.push_back(state);
        }
        return states;
    }

    /// The pieces and the turn, with each army handed on by so many seats and the board turned to match.
    static State passedOn(const std::string& rules, const Snapshot& real, int seats) {
        Snapshot turned = real;
        turned.detail = AnyValue::of(Detail());
        turned.turn = (real.turn + seats) % kSeatCount;
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            SeenPiece& seen = turned.pieces[(piece + seats * kArmySize) % kPieceCount];
            seen = real.pieces[piece];
            for (int sixth = 0; sixth < 2 * seats && seen.point != kNoPoint; ++sixth) {
                seen.point = pointAt(hexOf(seen.point).turned());
            }
        }
        return {modeNamed(rules), turned};
    }

    static bool areClose(const Merits& a, const Merits& b) {
        return std::ranges::equal(a, b, [](float x, float y) { return std::abs(x - y) < 0.001F; });
    }

private slots:
    void swappingHiddenRanksChangesNeitherViewNorMove() {
        for (int seed = 0; seed < 12; ++seed) {
            Match match =
                randomMatch(game(), seed % 2 == 0 ? "positional-hidden" : "mobile-hidden", seed, 5 * seed).match;
            if (seed % 4 >= 2) {
                match.start.options =
                    game().blankStart(game().withPresets(match.start.options.with(kLength, "quick"))).options;
            }
            const Referee real = match.refereeAtEnd();
            Random random(seed);
            const Referee other(game(), withHiddenRanksSwapped(match, real.turn(), random), match.tree.mainLine());
            QVERIFY(real.snapshot(kReferee) != other.snapshot(kReferee));
            QCOMPARE(real.observe(real.turn()), other.observe(real.turn()));
            for (int level = 0; level <= kHighestLevel; ++level) {
                const auto player = level == 0 ? game().makeGreedyPlayer() : game().makePlayer({level});
                QCOMPARE(player->choose(real.observe(real.turn()), {.nodes = 3000}, {}).move,
                         player->choose(other.observe(real.turn()), {.nodes = 3000}, {}).move);
            }
        }
    }

    void deductionNeverRulesOutTheTrueRank() {
        for (int seed = 0; seed < 10; ++seed) {
            Referee referee = randomMatch(game(), seed % 2 == 0 ? "positional-hidden" : "mobile-hidden", seed, 900)
                                  .match.refereeAtEnd();
            for (auto plies = std::ssize(referee.history()) - 1; plies >= 0; plies -= 71) {
                referee.rewind(plies);
                const Snapshot truth = referee.snapshot(kReferee);
                for (const Deduction& deduction : game().deduce(referee.observe(seed % kSeatCount))) {
                    QCOMPARE(std::ranges::count(deduction.odds, truth.pieces[deduction.piece].kind,
                                                &std::pair<Kind, double>::first),
                             1);
                }
            }
        }
    }

    void pieceThatSlidIsNoPerson() {
        const Observation known = matchOf(sanguoJson("positional-hidden", "j22-j18")).match.refereeAtEnd().observe(Shu);
        const Deduction deduction = game().deduce(known).at(1);
        QCOMPARE(deduction.odds.size(), 3U);
        QCOMPARE(deduction.odds.front().first, 'B');
        QVERIFY(std::abs(deduction.odds.front().second - 3.0 / 7) < 1e-9);
        QCOMPARE(deduction.clues.at(0).type, Clue::Type::Route);
    }

    void shoots() { QCOMPARE(bestMove({"mobile-open", "wS:k19 wR:k18 sE:k9 sT:g7"}), "k19-k9"); }
    void surrounds() { QCOMPARE(bestMove({"mobile-open", "wS:k16 wP:j15 wG:m15 sE:j16"}), "m15-k15"); }

    void ridesHome() {
        SanguoScenario scenario("mobile-open", "wT:j9 wH:i10");
        scenario.play(bestMove(scenario) + " wait");
        scenario.play(bestMove(scenario));
        QCOMPARE(passOwner(scenario.snapshot().pieces[stateOf(Wei)].point), Wei);
    }

    void takesTheStateAfterCheck() {
        SanguoScenario scenario("positional-open", "wS:h7 wB:p9 sE:p7");
        scenario.play("wait wait");
        QCOMPARE(bestMove(scenario), "h7-g7");
    }

    /// Shu has no move, so it stays mated while Wei could claim land.
    void everyLevelCarriesOutAMate() {
        for (const char* third : {"", " uS:v9"}) {
            SanguoScenario scenario("positional-open", QString("wS:h7 wE:m18") + third, "s", 20, Scoring::Claims);
            scenario.play(*third == 0 ? "wait pass" : "wait pass wait");
            for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
                for (std::uint64_t seed = 0; seed < 5; ++seed) {
                    const Decision decision =
                        game().makePlayer({level})->choose(scenario.observe(), {.nodes = 3000, .seed = seed}, {});
                    QCOMPARE(QString::fromStdString(game().moveText(decision.move)), "h7-g7");
                }
            }
        }
    }

    void aCheckOnTheLastTurnIsNoMate() {
        SanguoScenario scenario("positional-open", "wS:i7 wE:m18", "s", 3, Scoring::Claims);
        scenario.play("wait pass wait pass");
        QVERIFY(bestMove(scenario).startsWith("m18-"));
    }

    void answersCheckByBlockingAShot() {
        SanguoScenario scenario("positional-open", "wR:k22 sE:g18 sH:g19 sS:q9");
        QVERIFY(scenario.play("wait wait").find<Check>() != nullptr);
        scenario.play(bestMove(scenario));
        QVERIFY(scenario.objection("g18-g25"));
    }

    /// Wei is about to ride up to Wu's State, and none of the six moves that look best at first prevents it.
    void looksFurtherForADefenceWhenItsFavouritesAllLose() {
        QJsonObject json = sanguoJson("positional-open", "v9-l9/v10 f22-p12/g22 j6-j15/j7 w6-k6 g23-g13/h22 h8-n8/i8 "
                                                         "v8-k19 j23-v11 f10-f23 w7-o15/x6 j22-o17/k22 f11-p11");
        json["first"] = "wu";
        json["formations"] = QJsonObject{
            {"wei", "HCLHRE/SBSDB/BRGS/PTM"}, {"shu", "RLBHHC/MDEBS/SBSG/RTP"}, {"wu", "RCBERB/MLSGH/HDSB/PTS"}};
        const Observation known = matchOf(json).match.refereeAtEnd().observe(Wu);
        const Analysis analysis = game().analyse(known, {.limits = {.nodes = 200'000}}, {});
        QVERIFY(analysis.depth >= 4 && analysis.moves.front().score > 0.2);
    }

    void analysisReportsAsItGoes() {
        const SanguoScenario scenario{"mobile-open", "wS:k19 wR:k18 sE:k9 sT:g7"};
        std::vector<int> depths;
        const auto note = [&](const Analysis& news) { depths.push_back(news.depth); };
        const Analysis last = game().analyse(scenario.observe(), {.limits = {.nodes = 20'000}, .progress = note}, {});
        QVERIFY(depths.size() > 1 && depths.front() < last.depth && depths.back() == last.depth);
    }

    void hiddenPlaySearchesAhead() {
        const Referee referee = randomMatch(game(), "positional-hidden", 1, 30).match.refereeAtEnd();
        const Observation known = referee.observe(referee.turn());
        QVERIFY(game().analyse(known, {.limits = {.nodes = 60'000}}, {}).depth >= 3);
    }

    /// Without a limit a captured piece counts for more than one that is home; with one, it is the other way round.
    void playsToTheRankingInForce() {
        const QString pieces = "wG:j21 sS:k21 sP:g7";
        QCOMPARE(bestMove({"mobile-open", pieces}), "j21-k21");
        SanguoScenario limited("mobile-open", pieces, {}, 3);
        limited.play("wait wait wait wait");
        limited.play(bestMove(limited));
        QCOMPARE(limited.standing(Wei).home, 1);
    }

    void aKingdomLeftAloneWalksStraightHome() {
        for (const auto& [rules, most] : {std::pair("mobile-open", 65), {"mobile-hidden", 200}}) {
            const Snapshot start = randomMatch(game(), rules, 3, 0).match.refereeAtEnd().snapshot(kReferee);
            QString army = "sT:k7";
            for (const SeenPiece& piece : std::span(start.pieces).first(kArmySize)) {
                army += QString(" w%1:%2").arg(piece.kind).arg(QString::fromStdString(nameOf(piece.point)));
            }
            SanguoScenario scenario(rules, army, "ws");
            const int moves = walkHome(scenario);
            QCOMPARE(scenario.standing(Wei).home, kArmySize);
            QVERIFY2(moves <= most, qPrintable(QString::number(moves)));
        }
    }

    /// In the modes that use no estimate of the way home, which is kept while the other armies move.
    void whatTheEvaluatorRemembersAgreesWithAFreshLook() {
        for (const std::string rules : {"positional-open", "positional-hidden", "mobile-open"}) {
            const std::vector<State> states = statesOfQuickGame(rules);
            const Network& network = Weights::builtIn().of(states.front().field().mode());
            Evaluator seasoned(network, states.front(), Wei);
            for (const State& state : states) {
                QVERIFY(areClose(seasoned.merits(state), Evaluator(network, state, Wei).merits(state)));
            }
        }
    }

    void eachKingdomSeesTheBoardAlike() {
        for (const std::string& rules : game().info().rules()) {
            const Network& network = Weights::builtIn().of(modeNamed(rules));
            for (const int plies : {0, 20, 61}) {
                const Snapshot real = randomMatch(game(), rules, 7, plies).match.refereeAtEnd().snapshot(kReferee);
                const State state = passedOn(rules, real, 0);
                const State next = passedOn(rules, real, 1);
                Merits merits = Evaluator(network, next, Wei).merits(next);
                std::ranges::rotate(merits, merits.begin() + 1);
                QVERIFY(areClose(merits, Evaluator(network, state, Wei).merits(state)));
            }
        }
    }

    void weightsSurviveTheirFileAndAnotherIsRefused() {
        std::vector<unsigned char> bytes = Weights::builtIn().bytes();
        QVERIFY(Weights::parse(bytes) == Weights::builtIn() && Weights::builtIn() != Weights());
        bytes.pop_back();
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Weights::parse(bytes));
    }

    void aLoneKingdomGetsHomeFromAnywhere() {
        for (int seed = 0; seed < 16; ++seed) {
            Random random(seed);
            std::vector<Point> points = pointsUpTo(Terrain::Camp);
            std::erase_if(points, [](Point point) { return passOwner(point) != kNoSeat || nameOf(point) == "k7"; });
            std::vector<Point> pass(placesOf(Wei, false).begin(), placesOf(Wei, false).end());
            random.shuffle(points);
            random.shuffle(pass);
            std::string kinds(setUp().rules().army());
            random.shuffle(kinds);
            const int out = 1 + random.below(4);
            QString army = "sT:k7";
            for (int at = 0, last = out + random.below(kArmySize - out); at < kArmySize; ++at) {
                if (at <= last || kinds[at] == 'T') {
                    army += QString(" w%1:%2").arg(kinds[at]).arg(nameOf(at < out ? points[at] : pass[at]).c_str());
                }
            }
            SanguoScenario scenario(seed % 4 == 0 ? "mobile-hidden" : "mobile-open", army, "ws");
            walkHome(scenario);
            QVERIFY2(scenario.snapshot().outcome->ending == SanguoEnding::AllHome, qPrintable(army));
        }
    }

    void topLevelBeatsTwoGreedyPlayers() {
        const Series series{&game(),
                            {{kRules, "mobile-open"}},
                            {game().makePlayer({kHighestLevel}), game().makeGreedyPlayer(), game().makeGreedyPlayer()},
                            {.nodes = 2000, .seed = 1},
                            9,
                            2};
        QVERIFY(playSeries(series, [](const SeriesGame&) {})[0].wins >= 6);
    }

    void greedyNeverChanges() {
        QStringList moves;
        for (const std::string& rules : game().info().rules()) {
            Referee referee = matchOf(sanguoJson(QString::fromStdString(rules))).match.refereeAtEnd();
            while (!referee.isOver()) {
                const Move move =
                    game().makeGreedyPlayer()->choose(referee.observe(referee.turn()), {.seed = 1}, {}).move;
                moves += QString::fromStdString(game().moveText(referee.play(move).move));
            }
        }
        QCOMPARE(qChecksum(moves.join(' ').toUtf8()), 8636);
    }
};

ZHANQI_TEST(SanguoPlayerTest)
#include "sanguo_player_test.moc"
