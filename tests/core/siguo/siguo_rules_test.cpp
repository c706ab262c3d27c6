#include "core/siguo/siguo_code.h"
#include "core/siguo/siguo_events.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/siguo_scenario.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

class SiguoRulesTest : public QObject {
    Q_OBJECT

    /// What is left on g7 after south's piece on g6 attacks east's there.
    static std::string survivor(const std::string& rules, char attacker, char defender) {
        Scenario scenario(rules, QString("s%1:g6 e%2:g7").arg(attacker).arg(defender));
        scenario.play("g6-g7");
        return scenario.at("g6") + scenario.at("g7");
    }

    static QString pathOf(const Ply& ply) {
        QStringList names;
        for (const Point point : ply.find<Moved>()->path) {
            names += QString::fromStdString(game().pointName(point));
        }
        return names.join(' ');
    }

    static std::vector<Defeated> defeat(Seat seat, AnyEnum cause) { return {{seat, cause}}; }

private slots:
    void boardHas92RailwayAnd196RoadLinks() {
        QCOMPARE(std::ranges::count(Board::get().links(), true, &Link::railway), 92);
        QCOMPARE(std::ranges::count(Board::get().links(), false, &Link::railway), 196);
    }

    void formationsAreLaidOutFromEachOwnersLeft() {
        const Snapshot start = matchOf(matchJson()).match.refereeAtEnd().snapshot(kReferee);
        for (const char* marshal : {"g6", "l7", "k12", "f11"}) {
            QCOMPARE(start.pieces[start.pieceAt(game().parsePoint(marshal))].kind, '9');
        }
    }

    void roadMoveIsOneStep() {
        const Scenario scenario("classic", "s5:i5");
        QVERIFY(scenario.allows("i5-h5"));
        QCOMPARE(scenario.objection("i5-g5"), SiguoCode::OneRoadStep);
    }

    void diagonalsLeadOnlyToAndFromCamps() {
        const Scenario scenario("classic", "s5:g6 s5:i5");
        QVERIFY(scenario.allows("g6-h5"));
        QCOMPARE(scenario.objection("i5-h6"), SiguoCode::OneRoadStep);
    }

    void roadAndRailwayDoNotMix() { QCOMPARE(Scenario("classic", "s1:i5").objection("i5-i7"), SiguoCode::OneRoadStep); }

    void railwayRunGoesAnyDistanceButOverNoPiece() {
        QVERIFY(Scenario("online", "s5:g2").allows("g2-g16"));
        QCOMPARE(Scenario("online", "s5:g2 e2:g9").objection("g2-g11"), SiguoCode::WayBlocked);
    }

    void classicAllowsOneRightAngleOrOneArc() {
        const Scenario scenario("classic", "s5:k2 s5:h6");
        QVERIFY(scenario.allows("k2-g9"));
        QVERIFY(scenario.allows("k2-p7"));
        QCOMPARE(scenario.objection("k2-p8"), SiguoCode::OneTurnOnly);
        QCOMPARE(scenario.objection("h6-l7"), SiguoCode::OneTurnOnly);
    }

    void onlineAllowsAnArcButNoRightAngle() {
        const Scenario scenario("online", "s5:k2");
        QVERIFY(scenario.allows("k2-p7"));
        QCOMPARE(scenario.objection("k2-g9"), SiguoCode::NoRightAngle);
    }

    void arcContinuesTheSideColumnNotTheFrontRow() {
        QCOMPARE(Scenario("online", "s5:j6").objection("j6-l7"), SiguoCode::NoRightAngle);
        QCOMPARE(Scenario("online", "s5:k6").objection("k6-l8"), SiguoCode::NoRightAngle);
    }

    void engineerTakesAnyRailwayRoute() {
        QVERIFY(Scenario("classic", "s1:h2").allows("h2-p9"));
        QVERIFY(Scenario("online", "s1:h2").allows("h2-p9"));
    }

    void moveReportsItsPathThroughAnArc() {
        QCOMPARE(pathOf(Scenario("online", "s5:k5").play("k5-m7")), "k5 k6 l7 m7");
    }

    void engineersPathDoesNotGiveItAway() {
        QCOMPARE(pathOf(Scenario("classic", "s1:k5").play("k5-f9")),
                 pathOf(Scenario("classic", "s5:k5").play("k5-f9")));
    }

    void ownPartnersAndCampedPiecesCannotBeAttacked() {
        const Scenario scenario("classic", "s5:g6 s3:h6 n3:g7 e3:h5");
        QCOMPARE(scenario.objection("g6-h6"), Code::OwnPieceThere);
        QCOMPARE(scenario.objection("g6-g7"), SiguoCode::PartnerThere);
        QCOMPARE(scenario.objection("g6-h5"), SiguoCode::CampIsSafe);
    }

    void onlyTheMoversPiecesMove() {
        QCOMPARE(Scenario("classic", "eM:p7").objection("p7-o7"), Code::NotYourPiece);
        QCOMPARE(Scenario("classic", "").objection("g6-g7"), Code::NoPieceThere);
    }

    void minesFlagsAndPiecesInHeadquartersStay() {
        const Scenario scenario("classic", "sM:g2 s5:j1");
        QCOMPARE(scenario.objection("g2-g3"), SiguoCode::MineNeverMoves);
        QCOMPARE(scenario.objection("h1-h2"), SiguoCode::FlagNeverMoves);
        QCOMPARE(scenario.objection("j1-j2"), SiguoCode::HeadquartersHolds);
    }

    void pieceThatEntersAHeadquartersStays() {
        Scenario scenario("online", "s5:p10");
        scenario.play("p10-q10 wait wait wait");
        QCOMPARE(scenario.objection("q10-p10"), SiguoCode::HeadquartersHolds);
    }

    void higherRankWinsAndEqualsBothFall() {
        QCOMPARE(survivor("classic", '6', '5'), "s6");
        QCOMPARE(survivor("classic", '5', '6'), "e6");
        QCOMPARE(survivor("online", '5', '5'), "");
    }

    void bombFallsWithWhateverItMeets() {
        QCOMPARE(survivor("online", 'B', '9'), "");
        QCOMPARE(survivor("online", '1', 'B'), "");
        QCOMPARE(survivor("online", 'B', 'M'), "");
    }

    void engineerClearsAMine() {
        QCOMPARE(survivor("classic", '1', 'M'), "s1");
        QCOMPARE(survivor("online", '1', 'M'), "s1");
    }

    void classicMineFallsWithTheOfficer() { QCOMPARE(survivor("classic", '8', 'M'), ""); }
    void onlineMineStays() { QCOMPARE(survivor("online", '8', 'M'), "eM"); }

    void anyAttackerTakesTheFlagAndItsArmyLeaves() {
        for (const char* attacker : {"s1:p8", "sB:p8"}) {
            Scenario scenario("classic", attacker);
            QCOMPARE(scenario.play("p8-q8").all<Defeated>(), defeat(East, SiguoDefeat::FlagLost));
            QCOMPARE(scenario.at("n9"), "");
            QCOMPARE(scenario.snapshot().turn, North);
        }
    }

    void fallenMarshalShowsItsFlagToAll() {
        Scenario scenario("online", "sB:g6 e9:g7");
        scenario.play("g6-g7");
        QCOMPARE(scenario.at("q8", North), "eF");
        QCOMPARE(scenario.at("h1", North), "s?");
    }

    void classicEngineerShowsTheDefenderForGood() {
        Scenario scenario("classic", "s1:g6 e7:g7");
        scenario.play("g6-g7 g7-g9");
        QCOMPARE(scenario.at("g9", North), "e7");
    }

    void onlineEngineerShowsNothing() {
        Scenario scenario("online", "s1:g6 e7:g7");
        QVERIFY(scenario.play("g6-g7").all<Revealed>().empty());
        QCOMPARE(scenario.at("g7", South), "e?");
    }

    void turnsGoAnticlockwise() {
        Scenario scenario("classic", "");
        for (const Seat seat : {South, East, North, West, South}) {
            QCOMPARE(scenario.play("wait").seat, seat);
        }
    }

    void defeatedPartnerSharesTheWin() {
        Scenario scenario("classic", "");
        QCOMPARE(*scenario.play("resign resign wait resign").find<Outcome>(),
                 (Outcome{Ending::EnemiesDefeated, {South, North}}));
    }

    void leavingDefeatsASeatOutOfTurn() {
        Scenario scenario("online", "");
        QCOMPARE(scenario.play("leave:west").all<Defeated>(), defeat(West, Defeat::Left));
        QCOMPARE(scenario.snapshot().turn, South);
        QCOMPARE(scenario.objection("leave:west"), Code::SeatNotPlaying);
    }

    void twoPlayersAreEnemiesOnTheWholeBoard() {
        Scenario scenario("online", "s5:j16 s5:k2", {.seats = "sn"});
        QVERIFY(scenario.allows("k2-p7"));
        QCOMPARE(scenario.play("j16-j17").find<Outcome>()->winners, std::vector<Seat>{South});
    }

    void seventyFirstQuietMoveDraws() {
        Scenario scenario("classic", "");
        for (int move = 1; move <= 70; ++move) {
            QVERIFY(!scenario.play("wait").find<Outcome>());
        }
        QCOMPARE(scenario.play("wait").find<Outcome>()->ending, SiguoEnding::NoBattles);
    }

    void battleResetsTheCountButSkipsAndDefeatsDoNot() {
        Scenario scenario("online", "n5:g9 w4:g7", {.movesToDraw = 1});
        scenario.play("skip resign");
        QCOMPARE(detailOf(scenario.snapshot()).movesToDraw, 1);
        scenario.play("g9-g7");
        QCOMPARE(detailOf(scenario.snapshot()).movesToDraw, 71);
    }

    void onlineDefeatComesBeforeTheDraw() {
        Scenario scenario("online", "s5:j2", {.seats = "sn", .bare = "s", .movesToDraw = 1});
        QCOMPARE(scenario.play("j2-j1").find<Outcome>()->winners, std::vector<Seat>{North});
    }

    void classicDrawComesBeforeTheDefeat() {
        Scenario scenario("classic", "", {.seats = "sn", .bare = "n", .movesToDraw = 1});
        QCOMPARE(scenario.play("wait").find<Outcome>()->ending, SiguoEnding::NoBattles);
    }

    void classicSeatWithNoMoveFallsWhenItsTurnComes() {
        Scenario scenario("classic", "s5:g6 w3:g7", {.bare = "w"});
        QVERIFY(scenario.play("g6-g7").all<Defeated>().empty());
        QCOMPARE(scenario.play("wait wait").all<Defeated>(), defeat(West, SiguoDefeat::NoMove));
    }

    void onlineTestsTheDefenderFirstAndStopsOnceDecided() {
        Scenario scenario("online", "s5:g6 n5:g7", {.seats = "sn", .bare = "sn"});
        const Ply ply = scenario.play("g6-g7");
        QCOMPARE(ply.all<Defeated>(), defeat(North, SiguoDefeat::NoMove));
        QCOMPARE(ply.find<Outcome>()->winners, std::vector<Seat>{South});
    }

    void onlineCountsAnEnemyInACampAsAMoveButForcesASkip() {
        Scenario scenario("online", "s5:g3 sM:g2 sM:h2 e3:h3 n3:g5 n3:h4 n3:h5 n3:g4", {.bare = "s"});
        QCOMPARE(scenario.position().legalMoves(), std::vector{Move::pass()});
        Scenario arriving("online", "s5:g2 sM:g1 sM:h2 e3:h3 e2:g3 n3:g4 sM:h4", {.bare = "s"});
        QVERIFY(arriving.play("g2-g3").all<Defeated>().empty());
    }

    void onlineSeatThatCannotMoveAndWasNotTestedSkips() {
        Scenario scenario("online", "", {.bare = "e"});
        QVERIFY(scenario.play("wait").all<Defeated>().empty());
        QCOMPARE(scenario.position().legalMoves(), std::vector{Move::pass()});
    }

    void classicHasNoSkip() { QCOMPARE(Scenario("classic", "").objection("skip"), SiguoCode::NoSkipping); }

    void fifthSkipDefeatsInARowOrNot() {
        Scenario scenario("online", "", {.seats = "sn"});
        QVERIFY(scenario.play("skip wait skip wait wait wait skip wait skip").all<Defeated>().empty());
        QCOMPARE(scenario.play("wait skip").all<Defeated>(), defeat(South, SiguoDefeat::TooManySkips));
    }

    void visibilityDecidesWhoseRanksASeatSees() {
        const auto seen = [](Visibility visibility) {
            const Scenario scenario("classic", "", {.visibility = visibility});
            return scenario.at("i4", South) + scenario.at("i14", South) + scenario.at("n9", South);
        };
        QCOMPARE(seen(Visibility::Hidden), "s2n?e?");
        QCOMPARE(seen(Visibility::Partners), "s2n2e?");
        QCOMPARE(seen(Visibility::Open), "s2n2e2");
    }

    void twoPlayersHaveNoPartnerToSee() {
        QCOMPARE(Scenario("online", "", {.seats = "sn", .visibility = Visibility::Partners}).at("i14", South), "n?");
    }

    void defeatShowsNoMoreButTheEndShowsAll() {
        Scenario scenario("classic", "");
        scenario.play("resign");
        QCOMPARE(scenario.at("n9", South), "e?");
        scenario.play("draw");
        QCOMPARE(scenario.at("n9", South), "e2");
    }
};

ZHANQI_TEST(SiguoRulesTest)
#include "siguo_rules_test.moc"
