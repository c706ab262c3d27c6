#include "core/game/referee.h"
#include "core/siguo/player/compliance.h"
#include "core/siguo/player/grounds_finder.h"
#include "core/siguo/player/information_set.h"
#include "core/siguo/player/motives.h"
#include "core/siguo/remark.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/siguo_scenario.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

/// In the scenarios north asks, and south is the partner: north's left is east.
class SiguoRequestTest : public QObject {
    Q_OBJECT

    static Scenario open(const QString& pieces) { return {"online", pieces, {.visibility = Visibility::Open}}; }

    /// A piece is named by where it stands, and not by where the scenario has it start.
    static Request pointed(const Scenario& scenario, const char* text) {
        Request request = Request::parse(text);
        if (request.isAboutAPiece()) {
            request.point = scenario.snapshot().pieces[scenario.snapshot().pieceAt(request.point)].origin;
        }
        return request;
    }

    static Plan planIn(const Scenario& scenario, const char* request) {
        return planFor(Model::builtIn(), scenario.observe(), South, pointed(scenario, request));
    }

    static std::string runnerIn(const QString& pieces, const char* request) {
        const Scenario scenario = open(pieces);
        const PieceId runner = planIn(scenario, request).runner;
        return runner == kNoPiece ? "" : game().pointName(scenario.snapshot().pieces[runner].point);
    }

    static float complianceOf(const QString& pieces, const char* request, const char* move) {
        const Scenario scenario = open(pieces);
        const InformationSet infoSet(Model::builtIn(), scenario.observe());
        const Determinizer determinizer(infoSet);
        const ThreatMap threatMap(determinizer.asSeen());
        const Plan plan = planIn(scenario, request);
        return Compliance(determinizer.asSeen(), threatMap, plan).of(stepOf(game().parseMove(move)));
    }

    static Remark remarkAfter(const QString& pieces, const char* text, const char* move) {
        Scenario scenario("online", pieces);
        const Request request = pointed(scenario, text);
        const Ply ply = scenario.play(move);
        return remarkOn(ply, scenario.view(North), request);
    }

    static bool canAsk(const Scenario& scenario, Seat asker, Request request) {
        return canRequest(scenario.snapshot(), scenario.history(), asker, request);
    }

    /// North's moves that end in each area, over some openings in which south has asked for that.
    static std::array<int, kSeatCount> arrivals(int level, const std::string& request) {
        std::array<int, kSeatCount> counts{};
        for (int seed = 0; seed < 16; ++seed) {
            Random random(seed);
            Referee referee(game(), game().randomStart({{kRules, game().info().rules()[seed % 2]}}, random));
            while (referee.history().size() < 60 && !referee.isOver()) {
                const Observation known = referee.observe(referee.turn());
                const ComputerProfile profile =
                    known.seat == North ? ComputerProfile{level, {}, request} : ComputerProfile{2};
                const Move move = game().makePlayer(profile)->choose(known, {.nodes = 200}, {}).move;
                referee.play(move);
                if (known.seat == North && move.type == Move::Type::Play && areaOf(move.to) != kNoSeat) {
                    ++counts[areaOf(move.to)];
                }
            }
        }
        return counts;
    }

private slots:
    void thePartnerGoesWhereItIsAsked() {
        for (const int level : {2, 3, kHighestLevel}) {
            const auto left = arrivals(level, "left");
            const auto right = arrivals(level, "right");
            QVERIFY(left[West] > 2 * left[East]);
            QVERIFY(right[East] > 2 * right[West]);
        }
    }

    /// Two defenders are enough, so arrivals are few, and the levels are counted together.
    void thePartnerComesToDefend() {
        int asked = 0;
        int unasked = 0;
        for (const int level : {2, 3, kHighestLevel}) {
            asked += arrivals(level, "defend")[South];
            unasked += arrivals(level, "")[South];
        }
        QVERIFY2(asked > 2 * unasked, qPrintable(QString("%1 against %2").arg(asked).arg(unasked)));
    }

    void onlyWhatWasAskedForCounts() {
        const QString pieces = "s8:i9 e4:l9 w4:f9";
        QCOMPARE(complianceOf(pieces, "left", "i9-l9"), 1.0F);
        QCOMPARE(complianceOf(pieces, "left", "i9-f9"), -1.0F);
        QCOMPARE(complianceOf(pieces, "right", "i9-f9"), 1.0F);
        QVERIFY(complianceOf(pieces, "defend", "i9-k9") > 0);
        QCOMPARE(complianceOf(pieces, "judgement", "i9-l9"), 0.0F);
    }

    void nothingRuinousIsDoneOnRequest() {
        QCOMPARE(complianceOf("s8:i9 e9:l9", "left", "i9-l9"), 0.0F);
        QCOMPARE(complianceOf("s8:i9 e9:l8", "left", "i9-l9"), 0.0F);
        QVERIFY(complianceOf("s8:i9 e4:l8", "left", "i9-l9") > 0);
        QCOMPARE(complianceOf("s8:i9 e4:l9 w5:h2", "left", "i9-l9"), 0.0F);
    }

    void thePartnerSaysWhatItIsDoing() {
        QCOMPARE(remarkAfter("s8:i9 e4:l9", "left", "i9-l9"), Remark::Strikes);
        QCOMPARE(remarkAfter("s8:i9 e4:l9", "right", "i9-l9"), Remark::FightsElsewhere);
        QCOMPARE(remarkAfter("s8:i9 e4:i12", "defend", "i9-i12"), Remark::Strikes);
        QCOMPARE(remarkAfter("s8:i9", "left", "i9-k9"), Remark::Approaches);
        QCOMPARE(remarkAfter("s8:g2 e4:g3", "right", "g2-g3"), Remark::DefendsItself);
        QCOMPARE(remarkAfter("s8:g2 s5:m8", "left", "g2-g3"), Remark::IsInPlace);
        QCOMPARE(remarkAfter("s8:g2", "left", "g2-g3"), Remark::Delays);
    }

    /// East's Colonel is one run along the arc from the points beside north's Flag, but for south's piece.
    void aDefenderStaysOnTheRailwayToTheFlagOrOwnsUp() {
        const QString pieces = "s6:k12 e5:p11";
        QVERIFY(complianceOf(pieces, "defend", "k12-i12") < 0);
        QCOMPARE(remarkAfter(pieces, "defend", "k12-i12"), Remark::Disobeys);
        QCOMPARE(remarkAfter(pieces + " s4:g2", "defend", "g2-h2"), Remark::IsInPlace);
        QCOMPARE(remarkAfter("s6:i12 s4:h3 n2:h12 n2:j12", "defend", "h3-i3"), Remark::Delays);
    }

    void thePieceThatSuitsTheErrandIsSent() {
        const QString pieces = "s8:i9 s3:k7 sB:g7 e6:l11";
        QCOMPARE(runnerIn(pieces, "attack:l11"), "i9");
        QCOMPARE(runnerIn(pieces, "probe:l11"), "k7");
        QCOMPARE(runnerIn("s8:i9 s3:k7 sB:g7 e9:l11", "attack:l11"), "g7");
        QCOMPARE(runnerIn("s8:i9 e9:l11", "attack:l11"), "");
        QCOMPARE(runnerIn("s5:i9 s5:k11", "guard:k12"), "k11");
        QVERIFY(!planIn(open("s8:i9 e6:m10"), "attack:m10").isInReach);
    }

    void everyLevelDoesWhatIsPointedOutInTheMovesThatItShowed() {
        for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
            Scenario scenario = open("s8:g2 s5:h3 s3:k2 s4:j5 e5:p7 w4:c10");
            const Request request = pointed(scenario, "attack:p7");
            const auto player = game().makePlayer({level, {}, request.text()});
            for (int turn = 0; turn < 4 && canAsk(scenario, North, request); ++turn) {
                const Move move = player->choose(scenario.observe(), {.nodes = 500}, {}).move;
                scenario.play(QString::fromStdString(game().moveText(move)) + " wait wait wait");
            }
            QVERIFY2(!canAsk(scenario, North, request), qPrintable(QString::number(level)));
        }
    }

    void itKeepsAwayMakesWayAndStaysOnGuard() {
        QVERIFY(complianceOf("s8:i9 e4:l9", "avoid:l9", "i9-l9") < 0);
        QVERIFY(complianceOf("s8:i9 e4:l9", "avoid:l9", "i9-k9") < 0);
        QVERIFY(complianceOf("s8:i9 e4:l9", "avoid:l9", "i9-i7") > 0);
        QVERIFY(complianceOf("s5:k11 n9:k12", "clear:k11", "k11-i11") >
                complianceOf("s5:k11 n9:k12", "clear:k11", "k11-k9"));
        QVERIFY(complianceOf("s5:i11", "clear:k11", "i11-k11") < 0);
        QVERIFY(complianceOf("s5:i9", "guard:k12", "i9-k9") > 0);
        QVERIFY(complianceOf("s5:k9", "guard:k12", "k9-i9") < 0);
    }

    void whatItSaysOfAPointedRequestIsTrueOfItsMove() {
        QCOMPARE(remarkAfter("s8:i9 e4:l9", "attack:l9", "i9-l9"), Remark::Strikes);
        QCOMPARE(remarkAfter("s8:i9 e4:l11", "probe:l11", "i9-i11"), Remark::Approaches);
        QCOMPARE(remarkAfter("s8:i11 e4:l11", "probe:l11", "i11-i9"), Remark::Delays);
        QCOMPARE(remarkAfter("s8:i7 e4:l9", "avoid:l9", "i7-i9"), Remark::Disobeys);
        QCOMPARE(remarkAfter("s8:i9 e4:l9", "avoid:l9", "i9-i7"), Remark::IsInPlace);
        QCOMPARE(remarkAfter("s5:i9", "guard:k12", "i9-k9"), Remark::IsInPlace);
        QCOMPARE(remarkAfter("s5:k9", "guard:k12", "k9-i9"), Remark::Disobeys);
        QCOMPARE(remarkAfter("s5:k11", "clear:k11", "k11-i11"), Remark::IsInPlace);
        QCOMPARE(remarkAfter("s5:k11 s4:g2", "clear:k11", "g2-h2"), Remark::Delays);
        QCOMPARE(remarkAfter("s5:i11", "clear:k11", "i11-k11"), Remark::Disobeys);
    }

    void aPieceInFrontOfThePartnersMarshalShutsItIn() {
        const auto shutsIn = [](const QString& pieces, const char* move) {
            const InformationSet infoSet(Model::builtIn(), open(pieces).observe());
            return shutsInPartner(Determinizer(infoSet).asSeen(), stepOf(game().parseMove(move)));
        };
        QVERIFY(shutsIn("s1:i9 n9:k14 n4:k15", "i9-k13"));
        QVERIFY(!shutsIn("s1:i9 n9:k14 n4:k15", "i9-g13") && !shutsIn("s1:i9 n5:k14 n4:k15", "i9-k13"));
    }

    void aCaptureIsBaitedIfABombCouldAnswerIt() {
        const auto baited = [](const QString& pieces) {
            return riskyCapture({Model::builtIn(), open(pieces).observe()});
        };
        const std::optional<Grounds> capture = baited("s8:j3 e7:k2 eB:l7");
        QVERIFY(capture && capture->attack->enemy.rank == MajorGeneral && capture->dangerAfter->enemy.rank == Bomb);
        QVERIFY(!baited("s8:j3 e7:k2 e5:l7") && !baited("s8:j3 e2:k2 eB:l7"));
    }

    void aRequestLapsesOnceItIsDoneOrOvertaken() {
        Scenario scenario("online", "s3:p8 s2:i9 w9:f9");
        const Request probe = pointed(scenario, "probe:f9");
        const Request attack = pointed(scenario, "attack:f9");
        QVERIFY(canAsk(scenario, South, Request::parse("right")) && canAsk(scenario, North, probe));
        QVERIFY(!canAsk(scenario, North, pointed(scenario, "attack:i9")));
        scenario.play("i9-f9 wait wait wait p8-q8");
        QVERIFY(!canAsk(scenario, South, Request::parse("right")) && canAsk(scenario, South, Request::parse("left")));
        QVERIFY(!canAsk(scenario, North, probe) && canAsk(scenario, North, attack));
        QVERIFY(!canAsk(Scenario("online", "", {.seats = "sn"}), South, {}));
    }

    void everyRequestReadsBackAndNonsenseAsksForNothing() {
        for (const char* text :
             {"judgement", "left", "right", "defend", "attack:l9", "probe:a7", "avoid:q11", "guard:i9", "clear:k12"}) {
            QCOMPARE(Request::parse(text).text(), text);
        }
        for (const char* text : {"", ":", "dance", "attack", "attack:", "attack:a1", "left:i9", "guard:point"}) {
            QCOMPARE(Request::parse(text), Request());
        }
    }
};

ZHANQI_TEST(SiguoRequestTest)
#include "siguo_request_test.moc"
