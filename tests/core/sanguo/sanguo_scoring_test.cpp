#include "core/formats/files.h"
#include "core/formats/fingerprints.h"
#include "core/formats/match_json.h"
#include "core/sanguo/outlook.h"
#include "core/sanguo/sanguo_code.h"
#include "core/sanguo/sanguo_game.h"
#include "tests/support/files.h"
#include "tests/support/sanguo_scenario.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::sanguo;

class SanguoScoringTest : public QObject {
    Q_OBJECT

    static SanguoScenario claims(const QString& pieces, const char* rules = "positional-open") {
        return {rules, pieces, {}, 30, Scoring::Claims};
    }

    static int landAfter(SanguoScenario scenario, const QString& moves, Seat seat = Wei) {
        scenario.play(moves);
        return scenario.standing(seat).score;
    }

    static QJsonObject scored(const char* rules, const char* scoring, int version = 3) {
        QJsonObject json = sanguoJson(rules);
        json["version"] = version;
        json["scoring"] = scoring;
        return json;
    }

private slots:
    void reachGoesByRankOnlyInOpenPlay() {
        for (const auto& [kind, area] : {std::pair('S', 7), {'L', 7}, {'H', 7}, {'G', 19}, {'C', 19}, {'E', 37}}) {
            const QString piece = QString("w%1:j17").arg(kind);
            QCOMPARE(landAfter(claims(piece), "j17-j16"), area);
            QCOMPARE(landAfter(claims(piece, "positional-hidden"), "j17-j16"), 7);
        }
        QCOMPARE(landAfter(claims("wS:j19 wH:k19"), "j19-j16/k19"), 7);
        QCOMPARE(landAfter(claims("wS:h23"), "h23-h22"), 2);
    }

    void landStaysUntilACaptureTakesIt() {
        QCOMPARE(landAfter(claims("wS:j19 sG:l19"), "j19-j18 l19-l18"), 7);
        QCOMPARE(landAfter(claims("wS:j19 sG:l18"), "j19-j18 l18-k18 wait k18-j18"), 5);
        // Both fall.
        QCOMPARE(landAfter(claims("wS:j19 sS:k18"), "j19-j18 k18-j18"), 7);
        // The defender wins.
        QCOMPARE(landAfter(claims("wS:j18 sG:k17", "positional-hidden"), "j18-k17", Shu), 19);
        QCOMPARE(landAfter(claims("wS:k16 wS:j15 wP:m15 sE:j16"), "m15-k15"), 19);
    }

    void theLandOfAKingdomThatIsOutIsFree() {
        SanguoScenario scenario = claims("wS:j17 sE:l16 uS:p12");
        scenario.play("wait l16-k16 wait wait resign wait");
        QCOMPARE(scenario.standing(Shu).score, 0);
        QVERIFY(scenario.play("j17-j16").find<Claimed>()->points == 7);
    }

    /// And the winner has the greatest of them.
    void eventsOutlooksAndSnapshotsAgreeOnTheLand() {
        for (int seed = 0; seed < 8; ++seed) {
            const bool hidden = seed % 2 == 1;
            const Options options{{kRules, hidden ? "positional-hidden" : "positional-open"}, {kLength, "quick"}};
            const Match match = randomMatchWith(game(), game().withPresets(options), seed).match;
            Referee referee(game(), match.start);
            for (const Move& move : match.tree.mainLine()) {
                const Observation known = referee.observe(referee.turn());
                const auto* claimed = referee.play(move).find<Claimed>();
                const Count after = *detailOf(referee.snapshot(known.seat)).count;
                const int gain =
                    after.standings[known.seat].score - detailOf(known.snapshot).count->standings[known.seat].score;
                QCOMPARE(claimed != nullptr && claimed->seat == known.seat ? claimed->points : 0, gain);
                QCOMPARE(std::ranges::count(after.territory, known.seat, &std::pair<Point, Seat>::second),
                         after.standings[known.seat].score);
                if (!hidden || known.snapshot.pieceAt(move.to) == kNoPiece) {
                    QCOMPARE(outlookOf(State(modeOf(known.options), known.snapshot), Step(move)).landChange(), gain);
                }
            }
            const Snapshot end = referee.snapshot(kReferee);
            const std::vector<Standing>& standings = detailOf(end).count->standings;
            QCOMPARE(standings[end.outcome->winners.at(0)].score,
                     std::ranges::max(standings, {}, &Standing::score).score);
        }
    }

    void anEscortEndsWithTheRoundInWhichAStateGetsHome() {
        SanguoScenario scenario("mobile-hidden", "wT:j21 wH:k21 sT:k7 sH:k8 uS:p12", {}, 40, Scoring::Escort);
        scenario.play("k21-k22 wait wait wait");
        QVERIFY(scenario.play("k7-j7").find<Escorted>() != nullptr);
        QCOMPARE(std::pair(scenario.standing(Wei).score, scenario.standing(Shu).score),
                 std::pair(1, kEscortedStateWorth));
        QVERIFY(!scenario.snapshot().outcome);
        scenario.play("wait");
        QCOMPARE(scenario.snapshot().outcome->winners, std::vector<Seat>{Shu});
    }

    void onlyNewGamesHaveTheNewScoring() {
        const auto scoringOf = [](const Options& options) {
            return modeOf(game().blankStart(options).options).scoring;
        };
        QCOMPARE(scoringOf({{kRules, "positional-open"}, {kRounds, "30"}}), Scoring::Basic);
        QCOMPARE(scoringOf(game().withPresets({{kRules, "positional-hidden"}, {kLength, "unlimited"}})),
                 Scoring::Claims);
        QCOMPARE(scoringOf(game().withPresets({{kRules, "mobile-hidden"}, {kLength, "quick"}})), Scoring::Escort);
        QCOMPARE(scoringOf(game().withPresets({{kRules, "mobile-open"}, {kLength, "quick"}, {kScoring, "claims"}})),
                 Scoring::Basic);
    }

    void aFileHasTheKeyOnlyWhereItCounts() {
        QVERIFY(!matchBytes(matchOf(sanguoJson("positional-open"))).contains("scoring"));
        const MatchRecord claimed =
            matchOf(QJsonDocument::fromJson(matchBytes(matchOf(scored("positional-open", " Claims")))).object());
        QCOMPARE(modeOf(claimed.match.start.options).scoring, Scoring::Claims);
        const MatchRecord earlier =
            matchOf(QJsonDocument::fromJson(matchBytes(matchOf(scored("positional-open", "claims", 2)))).object());
        QCOMPARE(modeOf(earlier.match.start.options).scoring, Scoring::Basic);
        QCOMPARE(earlier.extras["version2"]["scoring"].toString(), "claims");
        QVERIFY(fingerprintsOf(claimed).whole != fingerprintsOf(earlier).whole);
    }

    void storedGamesKeepTheirScores() {
        for (const auto& [name, scores] : {std::pair("claims", std::array{96, 36, 85}), {"escort", {10, 4, 4}}}) {
            const MatchRecord record = readMatch(dataPath(QString("version-3-scoring/matches/%1.zqm").arg(name)));
            const Snapshot end = record.match.refereeAtEnd().snapshot(kReferee);
            QVERIFY(end.outcome && std::ranges::equal(detailOf(end).count->standings, scores, {}, &Standing::score));
        }
    }

    void aScoringThatDoesNotFitIsRefused() {
        const auto refusalOf = [](const QJsonObject& json) -> std::optional<AnyEnum> {
            try {
                matchOf(json);
                return std::nullopt;
            } catch (const Refusal& refusal) {
                return refusal.reason().code;
            }
        };
        QCOMPARE(refusalOf(scored("positional-open", "sum")), SanguoCode::UnknownScoring);
        QCOMPARE(refusalOf(scored("mobile-open", "claims")), SanguoCode::ClaimsArePositional);
        QCOMPARE(refusalOf(scored("mobile-hidden", "escort")), SanguoCode::EscortIsHiddenRace);
    }
};

ZHANQI_TEST(SanguoScoringTest)
#include "sanguo_scoring_test.moc"
