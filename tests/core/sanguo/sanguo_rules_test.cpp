#include "core/formats/formation_text.h"
#include "core/sanguo/board.h"
#include "core/sanguo/march.h"
#include "core/sanguo/sanguo_code.h"
#include "core/sanguo/sanguo_events.h"
#include "core/sanguo/sanguo_game.h"
#include "tests/support/files.h"
#include "tests/support/sanguo_scenario.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::sanguo;

class SanguoRulesTest : public QObject {
    Q_OBJECT

    static SanguoScenario open(const QString& pieces, const std::string& bare = {}) {
        return {"positional-open", pieces, bare};
    }
    static SanguoScenario hidden(const QString& pieces) { return {"positional-hidden", pieces}; }
    static SanguoScenario mobile(const QString& pieces, const std::string& bare = {}) {
        return {"mobile-open", pieces, bare};
    }

    /// For each attacker a letter for each defender: Wins, Loses, Both fall, Stand-off, or '-' where it is refused.
    static QString battles(const std::string& rules) {
        QString table;
        for (const char attacker : std::string("GHRB")) {
            for (const char defender : std::string("SGEHRB")) {
                SanguoScenario scenario(rules, QString("w%1:j19 s%2:k19").arg(attacker).arg(defender));
                const Battle battle =
                    scenario.objection("j19-k19") ? Battle{} : *scenario.play("j19-k19").find<Battle>();
                table +=
                    battle.attacker == kNoPiece ? '-' : "SWLB"[2 * int{battle.attackerFell} + int{battle.defenderFell}];
            }
            table += ' ';
        }
        return table.trimmed();
    }

    static void waitForTheEnd(SanguoScenario& scenario) {
        while (!scenario.snapshot().outcome) {
            scenario.play("wait");
        }
    }

private slots:
    void boardsHaveTheirSizes() {
        QCOMPARE(pointsUpTo(Terrain::Rim).size(), 37U);
        QCOMPARE(pointsUpTo(Terrain::Field).size(), 217U);
        QCOMPARE(pointsUpTo(Terrain::Pass).size(), 271U);
        QCOMPARE(pointsUpTo(Terrain::Camp).size(), 325U);
        QCOMPARE(pointNamed("m13"), pointAt({0, 0}));
        QCOMPARE(pointNamed("a1"), kNoPoint);
        QCOMPARE(open("wH:q5").objection("q5-q4"), Code::NotAMove);
    }

    void armiesStartInThePassOrTheCamp() {
        const FormationRules& armies = setUp().rules();
        QCOMPARE(nameOf(armies.places(Wei).front()) + nameOf(armies.places(Wei).back()), "k22f25");
        QCOMPARE(nameOf(armies.places(Shu).front()) + nameOf(armies.places(Wu).front()), "f11v6");
        QCOMPARE(nameOf(armies.places(Wei, "mobile-open").front()), "o4");
    }

    void stateStartsInTheMiddleOfTheBackRow() {
        QCOMPARE(refusalOf([] { setUp().rules().parse("SBHRBS/PEGCM/HDLR/TBS"); }), SanguoCode::StateHasItsPlace);
    }

    void formationsAreFilledSoundlyAndReadAsNames() {
        const FormationRules& armies = setUp().rules();
        Random random(1);
        for (int count = 0; count < 100; ++count) {
            const Formation formation = armies.fill(armies.empty(), random);
            for (const Reason& advice : armies.advice(formation, Wei)) {
                // Whether an officer leads from the front is a matter of taste.
                QVERIFY(advice.code.as<SanguoCode>() >= SanguoCode::EmperorInLineOfFire);
            }
            QCOMPARE(armies.parseTyped(plainFormationText(formationAsNames(armies, formation))), formation);
        }
        QCOMPARE(armies.advice(armies.parse("SBGCBS/PHHRM/RSLD/ETB"), Wei).size(), 4U);
    }

    void twoPlayersAreWeiAndShu() {
        QJsonObject json = sanguoJson("mobile-open");
        json["formations"] =
            QJsonObject{{"wei", json["formations"].toObject()["wei"]}, {"wu", json["formations"].toObject()["wu"]}};
        QCOMPARE(refusalOf([&] { matchOf(json); }), SanguoCode::ThreeOrTwoKingdoms);
    }

    void personStepsOnePoint() {
        QVERIFY(open("wG:j19").allows("j19-j18"));
        QCOMPARE(open("wG:j19").objection("j19-j17"), SanguoCode::OneStepOnly);
        QCOMPARE(open("wG:j19").objection("j19-k20"), SanguoCode::NotAStraightLine);
    }

    void personRunsOnlyWithinThePlain() {
        const auto scenario = open("wG:j13 sS:m10");
        QVERIFY(scenario.allows("j13-p13") && scenario.allows("j13-i13"));
        QCOMPARE(scenario.objection("j13-q13"), SanguoCode::OneStepOnly);
    }

    void slideStopsAtTheFirstPiece() {
        const auto scenario = open("wB:j19 wS:j10");
        QVERIFY(scenario.allows("j19-j11"));
        QCOMPARE(scenario.objection("j19-j9"), SanguoCode::LineBlocked);
    }

    void hopGoesOnOverFurtherOwnCarriers() {
        const auto scenario = open("wG:f19 wH:g19 wR:i19 sH:k19");
        QVERIFY(scenario.allows("f19-h19") && scenario.allows("f19-j19"));
        QVERIFY(!scenario.allows("f19-l19"));
    }

    void carryMovesBothTheSameWay() {
        auto scenario = open("wG:j19 wH:k19");
        QVERIFY(scenario.allows("j19-k19/k19"));
        QCOMPARE(scenario.play("j19-j12/k19").all<Moved>().size(), 2U);
        QCOMPARE(scenario.at("j12") + scenario.at("k12") + scenario.at("k19"), "wGwH");
    }

    void carryNeedsBothWaysClearAndAnOwnCarrier() {
        QCOMPARE(open("wG:j19 wH:k19 sS:k17").objection("j19-j16/k19"), SanguoCode::CarryBlocked);
        QCOMPARE(open("wG:j19 sH:k19").objection("j19-j16/k19"), SanguoCode::NeedsCarrier);
        QCOMPARE(open("wB:j19 wH:k19").objection("j19-j16/k19"), SanguoCode::NeedsCarrier);
    }

    void hiddenPlayHasNoHopCarryOrShot() {
        QCOMPARE(hidden("wG:j19 wH:k19").objection("j19-l19"), SanguoCode::OpenPlayOnly);
        QCOMPARE(hidden("wG:j19 wH:k19").objection("j19-j16/k19"), SanguoCode::OpenPlayOnly);
        QCOMPARE(hidden("wG:j19 wH:k19 sS:n19").objection("j19-n19"), SanguoCode::OpenPlayOnly);
    }

    void openBattlesRefuseWhatWouldFail() { QCOMPARE(battles("positional-open"), "WB---B ---BWB ----BW BBBB-B"); }
    void hiddenBattlesAreAllFought() { QCOMPARE(battles("positional-hidden"), "WBLWWB LLLBWB LLLLBW BBBBLB"); }

    void shotTakesAnythingAcrossThePlain() {
        auto scenario = open("wS:k19 wR:k18 sE:k9 sS:k8");
        QCOMPARE(scenario.objection("k19-k8"), SanguoCode::LineBlocked);
        QCOMPARE(gaitOf(scenario.play("k19-k9")), Gait::Shot);
        QCOMPARE(scenario.at("k9") + scenario.at("k18"), "wSwR");
    }

    void plainSheltersAndOnlyItsRimAttacks() {
        QCOMPARE(open("wE:j17 sS:j16").objection("j17-j16"), SanguoCode::PlainIsSafe);
        QVERIFY(open("wB:k16 sS:k19").allows("k16-k19"));
        QCOMPARE(open("wB:k15 sS:k19").objection("k15-k19"), SanguoCode::OnlyFromTheRim);
    }

    void stateFallsOnlyAfterCheck() {
        auto scenario = open("wS:h7");
        QCOMPARE(scenario.objection("h7-g7"), SanguoCode::CheckFirst);
        QCOMPARE(*scenario.play("wait").find<Check>(), (Check{Wei, Shu}));
        QCOMPARE(*scenario.play("wait h7-g7").find<Outcome>(), (Outcome{Ending::EnemiesDefeated, {Wei}}));
    }

    void shotGivesCheckAndTheCallLapses() {
        auto scenario = open("wS:l7 wH:k7");
        QVERIFY(scenario.play("wait").find<Check>() != nullptr);
        scenario.play("wait l7-l8");
        QVERIFY(detailOf(scenario.snapshot()).checks.empty());
    }

    void attackOnAStateWithoutCheckIsAStandOffWhenHidden() {
        auto scenario = hidden("wS:h7");
        QVERIFY(scenario.play("h7-g7").find<Battle>()->isStandOff());
        QCOMPARE(scenario.at("h7") + scenario.at("g7"), "wSsT");
        QCOMPARE(scenario.snapshot().turn, Shu);
    }

    void stateMovesOnlyWhenMobileAndNeverAttacks() {
        QCOMPARE(open("").objection("g25-g24"), SanguoCode::StateStays);
        QVERIFY(mobile("wT:j19 wH:k19").allows("j19-j17/k19"));
        QCOMPARE(mobile("wT:j19 sS:k19").objection("j19-k19"), SanguoCode::StateNeverAttacks);
    }

    void hiddenPlayShowsOnlyOwnPiecesAndAFixedState() {
        QCOMPARE(hidden("wG:j19").at("j19", Shu) + hidden("").at("g25", Shu), "w?wT");
        QCOMPARE(SanguoScenario("mobile-hidden", "").at("s1", Shu), "w?");
    }

    void groupIsCapturedWhoeverSurroundsIt() {
        auto scenario = open("sE:j16 sG:k16 uS:l16 uP:j15 wP:l15 wG:k13");
        QCOMPARE(scenario.play("k13-k15").find<Surrounded>()->pieces.size(), 2U);
        QCOMPARE(scenario.standing(Wei).netCaptures, 2);
        QCOMPARE(scenario.standing(Shu).netCaptures, -2);
    }

    void moveMayNotSurroundItselfUnlessItCaptures() {
        QCOMPARE(open("wS:j17 sS:k16 sP:j15 sM:k15").objection("j17-j16"), SanguoCode::SelfSurrounding);
        QVERIFY(open("wS:j17 sS:k16 sP:j15 uM:k15 wP:l16 wM:l15").allows("j17-j16"));
    }

    void stateIsWarnedAndThenSurroundedWithoutCheck() {
        auto scenario = mobile("sT:j16 wS:k16 wP:j14 wG:m15");
        QCOMPARE(scenario.play("j14-j15").find<Cornered>()->seat, Shu);
        QCOMPARE(scenario.play("wait m15-k15").find<Defeated>()->cause, SanguoDefeat::StateLost);
    }

    void nobodyStopsInAnotherPassEvenAnAbsentOnes() {
        QCOMPARE(mobile("wH:u9").objection("u9-v9"), SanguoCode::OthersPass);
        QVERIFY(open("wH:u9").allows("u9-v9"));
    }

    void homeIsSafeAndHolds() {
        const auto scenario = mobile("wE:j22 sS:j21 wB:k7 sP:j7");
        QVERIFY(scenario.allows("j22-i22"));
        QCOMPARE(scenario.objection("j22-k21"), SanguoCode::HomeHolds);
        QCOMPARE(scenario.objection("j22-j21"), SanguoCode::HomeHolds);
        QCOMPARE(scenario.objection("k7-j7"), SanguoCode::HomeIsSafe);
    }

    void kingdomPassesOnlyWithoutAMove() {
        QCOMPARE(open("").objection("pass"), SanguoCode::NoPassing);
        QCOMPARE(open("", "w").observe().legalMoves, std::vector{Move::pass()});
    }

    void fallenKingdomLeavesAndItsPiecesCountForNobody() {
        auto scenario = open("wS:h7 sE:p7 uS:t9");
        scenario.play("wait wait wait h7-g7");
        QCOMPARE(scenario.at("p7"), "");
        QCOMPARE(scenario.standing(Wei).netCaptures, 1);
        QCOMPARE(scenario.snapshot().turn, Wu);
    }

    void kingdomFinishesWhenItsLastPieceOutsideFalls() {
        auto scenario = mobile("wT:g25 wS:j19 sE:k17", "w");
        QCOMPARE(scenario.play("j19-j18 k17-j18").find<Finished>()->seat, Wei);
        QCOMPARE(scenario.play("wait wait").seat, Shu);
    }

    void quietSpellCountsEachActiveKingdomAndRestarts() {
        auto scenario = open("wB:j19 sE:j17 uS:t9");
        scenario.play("wait wait wait");
        QCOMPARE(detailOf(scenario.snapshot()).count->turnsLeft, 87);
        scenario.play("j19-j17");
        QCOMPARE(detailOf(scenario.snapshot()).count->turnsLeft, 90);
        scenario.play("wait resign");
        QCOMPARE(detailOf(scenario.snapshot()).count->turnsLeft, 60);

        auto homing = mobile("wG:j21");
        homing.play("wait wait j21-j22");
        QCOMPARE(detailOf(homing.snapshot()).count->turnsLeft, 120);
    }

    void territoryGoesToTheStrictlyNearestAndDecides() {
        const auto level = open("wT:m15 sT:m11", "ws");
        QCOMPARE(level.standing(Wei).territory, level.standing(Shu).territory);
        QVERIFY(2 * level.standing(Wei).territory < 217 && level.standing(Shu).place == 1);

        auto scenario = open("sS:m13");
        waitForTheEnd(scenario);
        QCOMPARE(scenario.snapshot().outcome, (Outcome{SanguoEnding::Counted, {Shu}}));
    }

    void mobileRanksByPiecesAndThenByWhoFinishedFirst() {
        QCOMPARE(*mobile("wT:j21 sT:k7", "ws").play("j21-j22 k7-j7").find<Outcome>(),
                 (Outcome{SanguoEnding::AllHome, {Wei}}));
        QCOMPARE(mobile("wT:j21 sT:k7 sS:g7", "ws").play("j21-j22 k7-j7").find<Outcome>()->winners,
                 std::vector<Seat>{Shu});
    }

    void everyTurnOfTheLastThreeRoundsIsCountedForAll() {
        SanguoScenario scenario("positional-open", "wH:j19", {}, 4);
        scenario.play("wait wait");
        QCOMPARE(scenario.standing(Wei).counted, 0);
        std::array<int, 2> sums{};
        for (const char* move : {"wait", "wait", "wait", "wait", "j19-j12", "wait"}) {
            QVERIFY(detailOf(scenario.snapshot()).count->isCounting() && !scenario.snapshot().outcome);
            scenario.play(move);
            sums = {sums[Wei] + scenario.standing(Wei).territory, sums[Shu] + scenario.standing(Shu).territory};
        }
        QCOMPARE((std::array{scenario.standing(Wei).counted, scenario.standing(Shu).counted}), sums);
        QCOMPARE(scenario.snapshot().outcome->ending, SanguoEnding::LastRound);
    }

    void aLimitHasNoQuietSpellAndRanksByPiecesHome() {
        SanguoScenario scenario("mobile-open", "wG:j21 sG:m9 sE:n9", {}, 100);
        scenario.play("j21-j22");
        for (int turn = 1; turn < 200; ++turn) {
            QCOMPARE(detailOf(scenario.snapshot()).count->round, turn / 2 + 1);
            scenario.play("wait");
        }
        QCOMPARE(scenario.snapshot().outcome, (Outcome{SanguoEnding::LastRound, {Wei}}));
    }

    void levelKingdomsShareThePlace() {
        auto scenario = mobile("");
        waitForTheEnd(scenario);
        QVERIFY(scenario.snapshot().outcome->isShared);
    }

    void marchArrivesOrHaltsWithAReason() {
        const auto next = [](const SanguoScenario& scenario, const char* from, const char* goal, bool fresh = false) {
            return nextMarchMove(scenario.observe(), scenario.snapshot().pieceAt(pointNamed(from)), pointNamed(goal),
                                 fresh);
        };
        QCOMPARE(std::get<Move>(next(open("wG:f19"), "f19", "k19")), game().parseMove("f19-g19"));
        QCOMPARE(std::get<Move>(next(open("wG:f19 sS:h19"), "f19", "g19")), game().parseMove("f19-g19"));
        QCOMPARE(std::get<Reason>(next(open("wG:f19 sE:h19"), "f19", "g19")).code, SanguoCode::MarcherInDanger);
        QVERIFY(std::holds_alternative<Move>(next(open("wG:f19 sE:h19"), "f19", "g19", true)));
        QCOMPARE(std::get<Reason>(next(open("wG:f19 sB:g12"), "f19", "k19")).code, SanguoCode::MarcherInDanger);
        QVERIFY(std::holds_alternative<Move>(next(open("wS:f19 sB:g12"), "f19", "k19")));
        // Of two ways that are as short, one is under fire.
        QCOMPARE(std::get<Move>(next(open("wG:f19 sB:g12"), "f19", "g20")), game().parseMove("f19-f20"));
        QCOMPARE(std::get<Move>(next(open("wG:f19 sB:l20"), "f19", "g20")), game().parseMove("f19-g19"));
        SanguoScenario attacked = open("wG:f19 wP:j19 sE:l19");
        const Ply own = attacked.play("wait");
        const Ply rivals = attacked.play("l19-k19");
        Observation known = attacked.observe();
        known.history = {own, rivals};
        QCOMPARE(
            std::get<Reason>(nextMarchMove(known, known.snapshot.pieceAt(pointNamed("f19")), pointNamed("f16"), false))
                .code,
            SanguoCode::PieceInDanger);
        QCOMPARE(std::get<Reason>(next(mobile("wG:f19"), "f19", "g8")).code, SanguoCode::NoWayThere);
    }
};

ZHANQI_TEST(SanguoRulesTest)
#include "sanguo_rules_test.moc"
