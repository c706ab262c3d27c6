#include "core/game/referee.h"
#include "core/siguo/player/compliance.h"
#include "core/siguo/player/information_set.h"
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

    static float complianceOf(const QString& pieces, Request request, const char* move) {
        const InformationSet infoSet(Model::builtIn(),
                                     Scenario("online", pieces, {.visibility = Visibility::Open}).observe());
        const Determinizer determinizer(infoSet);
        const ThreatMap threatMap(determinizer.asSeen());
        return Compliance(determinizer.asSeen(), threatMap, request).of(stepOf(game().parseMove(move)));
    }

    static Remark remarkAfter(const QString& pieces, Request request, const char* move) {
        Scenario scenario("online", pieces);
        const Ply ply = scenario.play(move);
        return remarkOn(ply, scenario.view(North), request);
    }

    /// North's moves that end in each area, over some openings in which south has asked for that.
    static std::array<int, kSeatCount> arrivals(int level, const std::string& request) {
        std::array<int, kSeatCount> counts{};
        for (int seed = 0; seed < 6; ++seed) {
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
        QVERIFY(asked > 2 * unasked);
    }

    void onlyWhatWasAskedForCounts() {
        const QString pieces = "s8:i9 e4:l9 w4:f9";
        QCOMPARE(complianceOf(pieces, Request::AttackLeft, "i9-l9"), 1.0F);
        QCOMPARE(complianceOf(pieces, Request::AttackLeft, "i9-f9"), -1.0F);
        QCOMPARE(complianceOf(pieces, Request::AttackRight, "i9-f9"), 1.0F);
        QVERIFY(complianceOf(pieces, Request::Defend, "i9-i12") > 0);
        QCOMPARE(complianceOf(pieces, Request::Judgement, "i9-l9"), 0.0F);
    }

    void nothingRuinousIsDoneOnRequest() {
        QCOMPARE(complianceOf("s8:i9 e9:l9", Request::AttackLeft, "i9-l9"), 0.0F);
        QCOMPARE(complianceOf("s8:i9 e9:l8", Request::AttackLeft, "i9-l9"), 0.0F);
        QVERIFY(complianceOf("s8:i9 e4:l8", Request::AttackLeft, "i9-l9") > 0);
        QCOMPARE(complianceOf("s8:i9 e4:l9 w5:h2", Request::AttackLeft, "i9-l9"), 0.0F);
    }

    void thePartnerSaysWhatItIsDoing() {
        QCOMPARE(remarkAfter("s8:i9 e4:l9", Request::AttackLeft, "i9-l9"), Remark::Strikes);
        QCOMPARE(remarkAfter("s8:i9 e4:l9", Request::AttackRight, "i9-l9"), Remark::FightsElsewhere);
        QCOMPARE(remarkAfter("s8:i9 e4:i12", Request::Defend, "i9-i12"), Remark::Strikes);
        QCOMPARE(remarkAfter("s8:i9", Request::AttackLeft, "i9-k9"), Remark::Approaches);
        QCOMPARE(remarkAfter("s8:g2 e4:g3", Request::AttackRight, "g2-g3"), Remark::DefendsItself);
        QCOMPARE(remarkAfter("s8:g2 s5:m8", Request::AttackLeft, "g2-g3"), Remark::IsInPlace);
        QCOMPARE(remarkAfter("s8:g2", Request::AttackLeft, "g2-g3"), Remark::Prepares);
    }

    void nobodyIsAskedToAttackASeatThatIsOut() {
        Scenario scenario("online", "s3:p8");
        QVERIFY(canRequest(scenario.snapshot(), South, requestNamed("right")));
        scenario.play("p8-q8");
        QVERIFY(!canRequest(scenario.snapshot(), South, requestNamed("right")));
        QVERIFY(canRequest(scenario.snapshot(), South, requestNamed("left")));
        QCOMPARE(requestNamed("dance"), Request::Judgement);
        QVERIFY(!canRequest(Scenario("online", "", {.seats = "sn"}).snapshot(), South, requestNamed("judgement")));
    }
};

ZHANQI_TEST(SiguoRequestTest)
#include "siguo_request_test.moc"
