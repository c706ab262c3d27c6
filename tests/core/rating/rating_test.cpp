#include "core/formats/bytes.h"
#include "core/formats/ladder_json.h"
#include "core/formats/match_json.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace zhanqi;
using namespace zhanqi::test;

class RatingTest : public QObject {
    Q_OBJECT

    static Ladder shippedLadder(const QString& game) {
        return parseLadder(*findGame(game.toStdString()),
                           readBytes(dataPath("../../resources/ladders/" + game + ".json")));
    }

    static Ladder threeRungs(int playersToASide) {
        // With the drawn game that the fit adds, each score is 10 in 11: odds of 10 to 1, which is 400 points.
        Ladder ladder{.rungs = {{{1}}, {{3}, 10, 9.5}, {{5}, 10, 9.5}}};
        ladder.fit(playersToASide);
        return ladder;
    }

private slots:
    /// Glickman's worked example has three games in one period, and ends at 1464.06 ± 151.52. One by one they come to
    /// nearly the same.
    void glickmansExampleIsMet() {
        Rating rating{1500, 200, 0.06};
        for (const RatedResult result : {RatedResult{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}}) {
            rating = afterResult(rating, result);
        }
        QVERIFY2(std::abs(rating.value - 1464.06) < 0.5, qPrintable(QString::number(rating.value)));
        QVERIFY(std::abs(rating.deviation - 151.52) < 0.5);
        QVERIFY(std::abs(rating.volatility - 0.05999) < 0.00002);
    }

    void aWinNeverCostsAndALossNeverGains() {
        Random random(1);
        Rating rating;
        for (int game = 0; game < 2000; ++game) {
            const RatedResult result{3000.0 * random.unit(), 150.0 * random.unit(), random.below(2) * 1.0};
            const Rating after = afterResult(rating, result);
            QVERIFY(result.score == 1 ? after.value >= rating.value : after.value <= rating.value);
            QVERIFY(after.deviation > 30 && after.deviation <= Rating::kInitialDeviation + 1);
            rating = game % 100 == 0 ? Rating() : after;
        }
    }

    void doubtGrowsWhileAwayButOnlySoFar() {
        const Rating sure{1700, 65};
        QVERIFY(!afterAbsence(sure, 30).isProvisional() && afterAbsence(sure, 400).isProvisional());
        QCOMPARE(afterAbsence(sure, 1e6).deviation, Rating::kInitialDeviation);
        QCOMPARE(afterAbsence(sure, -5).deviation, sure.deviation);
    }

    void rungsAreRatedOutwardsFromTheAnchor() {
        const Ladder ladder = threeRungs(1);
        QCOMPARE(QList({qRound(ladder.ratingOf({1})), qRound(ladder.ratingOf({3})), qRound(ladder.ratingOf({3, 50}))}),
                 QList({1100, 1500, 1600}));
        QCOMPARE(ladder.levelFor(1640), (BlendedLevel{3, 70}));
        QCOMPARE(std::pair(ladder.levelFor(0), ladder.levelFor(5000)), std::pair(BlendedLevel{1}, BlendedLevel{5}));
        QCOMPARE(
            QList({ladder.titleOf(0, 9), ladder.titleOf(1199, 9), ladder.titleOf(1201, 9), ladder.titleOf(5000, 9)}),
            QList({0, 0, 1, 8}));
    }

    void aStrongerPartnerLeavesLessToMakeUp() {
        const Ladder ladder = threeRungs(2);
        QCOMPARE(qRound(ladder.ratingOf({5})), 1700);
        QCOMPARE(qRound(ladder.opposition({{3}, {3}}, {{3}}).opposition), 1500);
        QCOMPARE(qRound(ladder.opposition({{3}, {3}}, {{5}}).opposition), 1300);
        QCOMPARE(qRound(ladder.opposition({{5}, {5}}, {{3}}).opposition), 1900);
    }

    void shippedLaddersRise_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"siguo", "sanguo", "gomoku"}) {
            QTest::newRow(game) << game;
        }
    }

    void shippedLaddersRise() {
        QFETCH(const QString, game);
        const Ladder ladder = shippedLadder(game);
        QCOMPARE(std::pair(ladder.rungs.front().level.level, ladder.rungs.back().level.level),
                 std::pair(kLowestLevel, kHighestLevel));
        for (const Ladder::Rung& rung : std::span(ladder.rungs).subspan(1)) {
            QVERIFY2(rung.games >= 100 && rung.points > rung.games / 2.0,
                     qPrintable(QString::number(rung.level.hundredths())));
        }
    }

    void mostNewcomersSettleInFifteenGames_data() { shippedLaddersRise_data(); }

    void mostNewcomersSettleInFifteenGames() {
        QFETCH(const QString, game);
        constexpr int kPlayers = 300;
        const Ladder ladder = shippedLadder(game);
        Random random(2);
        int settled = 0;
        for (int player = 0; player < kPlayers; ++player) {
            const double truth = std::lerp(ladder.rungs.front().rating, ladder.rungs.back().rating, random.unit());
            Rating rating;
            for (int played = 0; played < 15; ++played) {
                RatedResult result = ladder.opposition({ladder.levelFor(rating.value)}, {});
                result.score = random.unit() < expectedScore(truth - result.opposition) ? 1 : 0;
                rating = afterResult(rating, result);
            }
            settled += std::abs(rating.value - truth) < 100 ? 1 : 0;
            QVERIFY(!rating.isProvisional() || std::abs(rating.value - 1500) > 200);
        }
        QVERIFY2(settled > kPlayers * 0.65, qPrintable(QString::number(settled)));
    }

    void aBlendDrawsOnBothLevelsInProportion() {
        const Game& game = *findGame("gomoku");
        const Observation seen = matchOf(gomokuJson("h8 h9 j10")).match.refereeAtEnd().observe(1);
        const std::unique_ptr<Player> player = makeBlendedPlayer(game, {3, 25});
        int searched = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            // Level 3 looks at one node, and level 4 searches.
            searched += player->choose(seen, {.seed = seed}, {}).nodes > 1 ? 1 : 0;
        }
        QVERIFY2(searched > 70 && searched < 130, qPrintable(QString::number(searched)));
    }

    void eachRivalCountsForItsShare() {
        const auto scores = [](const QJsonObject& json) {
            const MatchRecord record = matchOf(json);
            QList<double> all;
            for (const Seat seat : record.match.start.seats) {
                all += ratedScore(record.game(), record.match.refereeAtEnd().snapshot(kReferee), seat);
            }
            return all;
        };
        QCOMPARE(scores(gomokuJson("h8 resign")), QList({1.0, 0.0}));
        QCOMPARE(scores(matchJson({"resign", "leave:north"})), QList({0.0, 1.0, 0.0, 1.0}));
        QCOMPARE(scores(sanguoJson("positional-open", "resign draw")), QList({0.0, 0.75, 0.75}));
        const MatchRecord counted = randomMatchWith(*findGame("sanguo"), {{"rounds", "5"}}, 3);
        QList<double> places = scores(QJsonDocument::fromJson(matchBytes(counted)).object());
        std::ranges::sort(places);
        QCOMPARE(places, QList({0.0, 0.5, 1.0}));
    }
};

ZHANQI_TEST(RatingTest)
#include "rating_test.moc"
