#include "core/siguo/deduction/certainties.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/siguo_scenario.h"
#include "tests/support/suite.h"
#include "views/game/advice_text.h"
#include "views/game/narration.h"
#include "views/siguo/deed_text.h"
#include "views/siguo/siguo_look.h"
#include "views/style/appearance.h"

#include <QRegularExpression>

using namespace zhanqi;
using namespace zhanqi::test;

/// What is said of Siguo's moves, to the player in the south.
class SiguoWordsTest : public QObject {
    Q_OBJECT

    static Appraisal explained(const Scenario& game, const std::string& move) {
        Appraisal appraisal{.move = siguo::game().parseMove(move)};
        siguo::game().explain(game.observe(), appraisal);
        return appraisal;
    }

    static QString advice(const Scenario& game, const std::string& move) {
        return adviceText(siguo::look(), explained(game, move), game.view(0));
    }

    static Scenario inTheOpen(const QString& pieces) {
        return {"online", pieces, {.visibility = siguo::Visibility::Open}};
    }

private slots:
    void init() { Appearance::instance().apply(Language::English, false); }

    void movesAreToldAsPlayersTellThem_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QString& rules, const QString& pieces, const QString& moves,
                            const QString& words) { QTest::newRow(name) << rules << pieces << moves << words; };
        row("repelled", "online", "s9:g6 w5:f7", "wait wait wait f7-g6", "上家撞死在你的司令上。");
        row("taken", "online", "s6:k6 e8:l7", "wait l7-k6", "下家吃掉你的旅长。");
        row("between others", "online", "e8:l11 n4:k12", "wait l11-k12", "下家吃对家一子。");
        row("only an Engineer clears a Mine", "online", "sM:k2 e1:l7", "wait l7-k2", "下家的工兵挖了你的雷。");
        row("no Flag is shown, so it was a Bomb", "online", "s9:k6 eB:m7", "wait m7-k6", "下家炸掉你的司令，你亮旗。");
        row("both Flags are shown", "online", "s9:k6 e9:l7", "k6-l7", "你、下家对司令，双双亮旗。");
        row("an equal or a Bomb", "online", "s7:k6 eB:m7", "wait m7-k6", "下家与你的师长打兑。");
        row("the Flag", "online", "s8:p8", "p8-q8", "你的军长扛旗。下家军旗被扛，出局。");
        row("scouted", "classic", "s1:k6 e8:l7", "k6-l7", "你的工兵撞死在下家的军长上，对方的子亮明。");
        row("next to yours", "online", "s7:k4 e5:l7", "wait l7-k5", "下家贴上你的师长。");
        row("next to a Mine too", "online", "s3:j2 sM:k1 e5:l7", "wait l7-k2", "下家贴上你的连长。");
        row("your camp", "online", "e5:k6", "wait k6-j5", "下家占了你的行营。");
        row("a flight", "online", "e1:l9", "wait l9-i11", "下家的工兵走到九宫。");
    }

    void movesAreToldAsPlayersTellThem() {
        QFETCH(QString, rules);
        QFETCH(QString, pieces);
        QFETCH(QString, moves);
        Appearance::instance().apply(Language::Chinese, false);
        Scenario game(rules.toStdString(), pieces);
        const Ply ply = game.play(moves);
        QTEST(narrate(siguo::look(), ply, game.view(0)), "words");
    }

    void anEnemyNextToTheFlagAlarmsItsOwnerAlone() {
        Scenario game("online", "e5:k2");
        const Ply passing = game.play("wait k2-i2");
        QVERIFY(!siguo::reachesViewersFlag(passing, game.view(0)));
        const Ply arriving = game.play("wait wait wait i2-h2");
        QVERIFY(siguo::reachesViewersFlag(arriving, game.view(0)));
        QVERIFY(!siguo::reachesViewersFlag(arriving, game.view(2)));
    }

    void seatsAreNamedFromTheViewpoint() {
        const auto names = [](const Snapshot& seen) {
            QStringList all;
            for (Seat seat = 0; seat < siguo::kSeatCount; ++seat) {
                all += seen.seats[seat].present ? siguo::look().seatLabel(seen, seat) : "-";
            }
            return all.join(' ');
        };
        const Scenario four("online", "");
        QCOMPARE(names(four.view(0)), "You Right Partner Left");
        QCOMPARE(names(four.view(1)), "Left You Right Partner");
        QCOMPARE(names(four.view(kReferee)), "South East North West");
        QCOMPARE(names(Scenario("online", "", {.seats = "sn"}).view(0)), "You - Opponent -");
    }

    void theVerdictIsFromOnesOwnSide() {
        Appearance::instance().apply(Language::Chinese, false);
        Scenario game("online", "s8:p8 n3:b10");
        const Ply last = game.play("p8-q8 b10-a10");
        QCOMPARE(endingText(siguo::look(), last, game.view(0)), "扛下上家的军旗，我方赢了");
        QCOMPARE(endingText(siguo::look(), last, game.view(1)), "对家军旗被扛，我方输了");
        QCOMPARE(resultText(siguo::look(), game.view(kReferee)), "南家、北家获胜");
    }

    void whatIsCalledCertainIsTrue() {
        int proved = 0;
        for (int seed = 1; seed <= 4; ++seed) {
            const MatchRecord record = randomMatch(siguo::game(), seed % 2 == 0 ? "online" : "classic", seed, 400);
            Referee referee(record.game(), record.match.start);
            const siguo::Ranks truth = siguo::ranksIn(referee.snapshot(kReferee));
            std::array<std::array<int, siguo::kRankCount>, siguo::kSeatCount> fallen{};
            for (const Move& move : record.match.tree.mainLine()) {
                const Ply& ply = referee.play(move);
                const auto* battle = ply.find<Battle>();
                if (battle == nullptr) {
                    continue;
                }
                fallen[siguo::seatOf(battle->attacker)][truth[battle->attacker]] += battle->attackerFell ? 1 : 0;
                fallen[siguo::seatOf(battle->defender)][truth[battle->defender]] += battle->defenderFell ? 1 : 0;
                const Snapshot seen = referee.snapshot(0);
                const siguo::Ranks ranks = siguo::ranksProvedBy(ply, seen);
                const siguo::Certainties certain(seen, referee.history());
                for (PieceId piece = 0; piece < siguo::kPieceCount; ++piece) {
                    proved += ranks[piece] != siguo::Unknown && seen.pieces[piece].kind == kHiddenKind ? 1 : 0;
                    QVERIFY(ranks[piece] == siguo::Unknown || ranks[piece] == truth[piece]);
                    const siguo::Rank reputed = certain.reputations[piece].rank;
                    QVERIFY(reputed == siguo::Unknown || reputed == truth[piece]);
                }
                QCOMPARE(certain.losses[0].certain, fallen[0]);
                for (Seat seat = 0; seat < siguo::kSeatCount; ++seat) {
                    QCOMPARE(certain.losses[seat].total, std::reduce(fallen[seat].begin(), fallen[seat].end()));
                    QVERIFY(std::ranges::equal(certain.losses[seat].certain, fallen[seat], std::less_equal()));
                }
            }
        }
        QVERIFY(proved > 0);
    }

    void aHintNamesThePiecesAndTheFacts() {
        QCOMPARE(advice(inTheOpen("s9:k6 e8:l7"), "k6-l7"),
                 "Marshal k6-l7. Your Marshal is sure to take Right's General.");
        QCOMPARE(advice(inTheOpen("s9:k6 e8:l7 eB:m8"), "k6-l7"),
                 "Marshal k6-l7. Your Marshal is sure to take Right's General. The risk: Right's Bomb can attack your "
                 "Marshal.");
        QCOMPARE(advice(inTheOpen("s7:k6 e8:l7"), "k6-j5"),
                 "Major General k6-j5. It gets away: Right's General can attack your Major General.");
        QCOMPARE(advice(inTheOpen("s9:h3 e8:j2"), "h3-h2"),
                 "Marshal h3-h2. Right's General is 2 moves from your Flag, and this stops it.");
        const QString odds = advice(Scenario("online", "s7:k6 e8:l7"), "k6-l7");
        QVERIFY2(odds.contains(QRegularExpression("Your Major General is [1-9]0% likely to beat Right's piece on l7")),
                 qPrintable(odds));
    }

    void aReviewSaysWhatWasWrong() {
        const Scenario game = inTheOpen("s9:h2 e8:k2 s3:j2 s3:k3");
        ReviewedMove move{.best = explained(game, "i4-i3"), .played = explained(game, "h2-h3")};
        move.played.score = 0.2;
        const QString text = reviewText(siguo::look(), move, game.view(0));
        QVERIFY2(text.startsWith(
                     "Blunder: chance of winning down to 20%. After it, Right's General is 3 moves from your Flag. "
                     "Better was Lieutenant i4-i3 (50%)."),
                 qPrintable(text));
    }

    void everyMoveHasGroundsThatNameAPiece() {
        const MatchRecord record = randomMatch(siguo::game(), "online", 3, 200);
        Referee referee(record.game(), record.match.start);
        for (const Move& move : record.match.tree.mainLine()) {
            Appraisal appraisal{.move = move};
            const Observation known = referee.observe(referee.turn());
            if (move.type == Move::Type::Play) {
                record.game().explain(known, appraisal);
                const QString reason = siguo::look().narrator().reason(appraisal, known.snapshot);
                QVERIFY2(reason.contains(QRegularExpression("[Yy]our |'s ")) &&
                             !reason.contains(QRegularExpression("%[1-9n]")),
                         qPrintable(reason));
            }
            referee.play(move);
        }
    }
};

ZHANQI_TEST(SiguoWordsTest)
#include "siguo_words_test.moc"
