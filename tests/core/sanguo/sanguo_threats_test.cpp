#include "core/sanguo/outlook.h"
#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/sanguo_code.h"
#include "core/sanguo/sanguo_game.h"
#include "tests/support/files.h"
#include "tests/support/sanguo_scenario.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::sanguo;

class SanguoThreatsTest : public QObject {
    Q_OBJECT

    static std::vector<Threat::Way> waysToWei(const SanguoScenario& scenario) {
        std::vector<Threat::Way> ways;
        std::ranges::transform(threatsTo(scenario.state(), Wei), std::back_inserter(ways), &Threat::way);
        return ways;
    }

    /// By playing every legal move of the kingdom to move.
    static std::set<PieceId> victimsOfTheMover(const State& state, Seat seat) {
        std::set<PieceId> victims;
        std::vector<Step> steps;
        state.addSteps(state.turn(), steps);
        for (const Step step : steps) {
            State after = state;
            Ply ply;
            after.play(step, &ply.events);
            if (const auto* battle = ply.find<Battle>()) {
                const Rank victim = state.field().rank(battle->defender);
                const bool isGoodTrade =
                    state.field().rank(battle->attacker) == Crossbow && victim >= General && isPerson(victim);
                if (!battle->attackerFell || isGoodTrade) {
                    victims.insert(battle->defender);
                }
            } else if (const auto* surrounded = ply.find<Surrounded>()) {
                victims.insert(surrounded->pieces.begin(), surrounded->pieces.end());
            }
        }
        std::erase_if(victims, [seat](PieceId piece) { return seatOf(piece) != seat; });
        return victims;
    }

private slots:
    void eachWayToFallIsNamed() {
        using enum Threat::Way;
        QCOMPARE(waysToWei({"positional-open", "wG:j19 sE:k19"}), std::vector{Attack});
        QCOMPARE(waysToWei({"positional-open", "wE:j19 sS:p19 sH:o19"}), std::vector{Shot});
        QCOMPARE(waysToWei({"positional-open", "wE:j19 sB:n19"}), std::vector{Trade});
        QCOMPARE(waysToWei({"positional-open", "wE:j16 sS:k16 sP:j15 sG:m15"}), std::vector{Surrounding});
        QVERIFY(waysToWei({"positional-open", "wE:j19 sG:k19"}).empty());
        QVERIFY(waysToWei({"positional-open", "wS:j19 sB:n19"}).empty());
    }

    void hiddenThreatsGoByTheOdds() {
        const auto threats = [](const char* pieces, auto find) {
            const Observation known = SanguoScenario("positional-hidden", pieces).observe();
            return find(State(modeOf(known.options), known.snapshot), Wei, Beliefs(known).odds());
        };
        // Seven of a kingdom's 17 hidden pieces outrank a Soldier, and only its three Crossbows strike an Emperor.
        const std::vector<Threat> toSoldier = threats("wS:j19 sS:k19", threatsTo);
        QCOMPARE(toSoldier.size(), 1U);
        QVERIFY(std::abs(toSoldier.front().chance - 7.0 / 17) < 1e-9);
        QVERIFY(threats("wE:j19 sB:k19", threatsTo).empty());
        QCOMPARE(threats("wE:j19 sB:k19", threatsBy).size(), 1U);
        QVERIFY(threats("wS:j19 sH:k19", threatsBy).empty());
    }

    void noDrawnArmyHasItsEmperorInFront() {
        const FormationRules& rules = setUp().rules();
        Random random(1);
        for (int drawn = 0; drawn < 2000; ++drawn) {
            QVERIFY(rules.fill(rules.empty(), random).find('E') >= 6);
        }
    }

    void aKingdomWithNoTurnLeftThreatensNothing() {
        SanguoScenario scenario("positional-open", "wE:j19 sG:k19", {}, 3);
        scenario.play("wait wait wait wait");
        QCOMPARE(threatsTo(scenario.state(), Shu).size(), 1U);
        scenario.play("wait");
        QVERIFY(threatsTo(scenario.state(), Shu).empty());
    }

    void threatsAreExactlyWhatTheMoverCouldFellWithProfit() {
        std::size_t seen = 0;
        for (int seed = 0; seed < 12; ++seed) {
            const std::string rules = seed % 2 == 0 ? "positional-open" : "mobile-open";
            const Match match = randomMatch(game(), rules, seed, 120).match;
            Referee referee(game(), match.start);
            for (const Move& move : match.tree.mainLine()) {
                const State state(modeNamed(rules), referee.snapshot(kReferee));
                const Seat seat = (state.turn() + 1) % kSeatCount;
                std::set<PieceId> victims;
                for (const Threat& threat : threatsTo(state, seat)) {
                    if (seatOf(threat.attacker) == state.turn()) {
                        victims.insert(threat.victim);
                    }
                }
                QCOMPARE(victims, victimsOfTheMover(state, seat));
                seen += victims.size();
                referee.play(move);
            }
        }
        QVERIFY(seen > 100);
    }

    void outlookGivesTheLandAndTheRisk() {
        SanguoScenario scenario("positional-open", "wR:j19 sH:p12");
        const auto outlook = [&](const char* move) {
            return outlookOf(scenario.state(), Step(game().parseMove(move)));
        };
        QVERIFY(outlook("j19-k19").threats.empty());
        const Outlook bold = outlook("j19-j12");
        QCOMPARE(bold.threats.size(), 1U);
        const int before = scenario.standing(Wei).territory;
        scenario.play("j19-j12");
        QCOMPARE(scenario.standing(Wei).territory - before, std::ssize(bold.gained) - std::ssize(bold.lost));
    }

    void everyFirstAttackRunsAlongAKnownLine() {
        int attacks = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const bool mobile = seed % 2 == 0;
            const Referee referee =
                randomMatch(game(), mobile ? "mobile-open" : "positional-open", seed, 0).match.refereeAtEnd();
            const Snapshot start = referee.snapshot(kReferee);
            for (const Move& move : referee.legalMoves()) {
                if (const PieceId victim = start.pieceAt(move.to); victim != kNoPiece && seatOf(victim) != start.turn) {
                    QVERIFY(std::ranges::count(firstMoveLines(mobile, seatOf(victim), start.turn), move.to, &Step::to));
                    ++attacks;
                }
            }
        }
        QVERIFY(attacks > 40);
    }

    void adviceNamesAnOfficerInTheLineOfFire() {
        const FormationRules& rules = setUp().rules();
        const auto warns = [&](const char* formation) {
            return std::ranges::count(rules.advice(rules.parse(formation), Wei, "mobile-open"),
                                      AnyEnum(SanguoCode::EmperorInLineOfFire), &Reason::code) > 0;
        };
        QVERIFY(warns("EBHRBS/PSGCM/HDLR/BTS"));
        QVERIFY(!warns("SBHRBS/PGECM/HDLR/BTS"));
    }
};

ZHANQI_TEST(SanguoThreatsTest)
#include "sanguo_threats_test.moc"
