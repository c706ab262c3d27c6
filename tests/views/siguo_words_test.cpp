#include "core/review/summary.h"
#include "core/siguo/deduction/certainties.h"
#include "core/siguo/player/grounds_finder.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/siguo_scenario.h"
#include "tests/support/suite.h"
#include "views/game/deduction_text.h"
#include "views/game/narration.h"
#include "views/siguo/deed_text.h"
#include "views/siguo/siguo_look.h"
#include "views/siguo/text/siguo_commentary.h"
#include "views/style/appearance.h"
#include "views/text/advice_text.h"

#include <QRegularExpression>

using namespace zhanqi;
using namespace zhanqi::test;

/// What is said of Siguo's moves, to the player in the south.
class SiguoWordsTest : public QObject {
    Q_OBJECT

    /// As a mistake, beside the better move.
    static ReviewedMove explained(const Observation& known, const Move& move, const Move& better) {
        ReviewedMove reviewed{.best = {better, 0.5}, .played = {move, 0.2}, .cost = 1};
        siguo::game().critic().explain(known, reviewed);
        return reviewed;
    }

    static QString advice(const Scenario& game, const std::string& word) {
        const Move move = siguo::game().parseMove(word);
        return adviceText(siguo::game(), explained(game.observe(), move, move).played, game.view(0));
    }

    static QString review(const Scenario& game, const std::string& move, const std::string& better) {
        const ReviewedMove reviewed =
            explained(game.observe(), siguo::game().parseMove(move), siguo::game().parseMove(better));
        return reviewText(siguo::game(), reviewed, game.view(0), game.view(kReferee));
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
                 "Marshal h3-h2. Right's General is 2 moves from your Flag, and this slows it.");
        const QString odds = advice(Scenario("online", "s7:k6 e8:l7"), "k6-l7");
        QVERIFY2(odds.contains(QRegularExpression("Your Major General is [1-9]0% likely to beat Right's piece on l7")),
                 qPrintable(odds));
    }

    void aHintSaysWhyItLeavesAFlag() {
        const QString why = "Taking the Flag now would leave your General in the headquarters for good.";
        QVERIFY(advice(inTheOpen("s8:p8"), "p8-p9").contains(why));
        QVERIFY(!advice(inTheOpen("s8:p8"), "p8-q8").contains(why));
        QVERIFY(!advice(inTheOpen("s8:p8 s2:q7"), "p8-p9").contains("headquarters"));
        const Scenario lastFlag("online", "s8:j16", {.seats = "sn", .visibility = siguo::Visibility::Open});
        QVERIFY(!advice(lastFlag, "j16-i16").contains(why));
    }

    void aPartnerSaysWhyItHoldsBack() {
        // With nothing learned, the rules alone give the odds.
        const siguo::Model blank;
        const auto words = [&](const Scenario& game) {
            const std::optional<siguo::Grounds> capture = siguo::riskyCapture({blank, game.observe()});
            return capture ? siguo::restraintText(*capture, game.view(2)) : QString();
        };
        QCOMPARE(words(inTheOpen("s8:j3 e7:k2 eB:l7")), "My General holds back from k2. Left's Bomb would answer.");
        QCOMPARE(words(inTheOpen("s8:p8")),
                 "My General holds back from q8. It could never leave the headquarters again.");
        QCOMPARE(words(inTheOpen("s2:p8")), "");

        Scenario unsure("online", "s9:j5 s6:k6 e7:l7");
        unsure.play("wait l7-k6 wait wait");
        const QRegularExpression doubt(
            "^My Marshal holds back from k6. That piece is [23]0% likely to be of the same rank");
        QVERIFY2(words(unsure).contains(doubt), qPrintable(words(unsure)));
    }

    void aReviewSaysWhatWasWrong_data() {
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("better");
        QTest::addColumn<QString>("words");
        const auto row = [](const QString& pieces, const QString& move, const QString& better, const QString& words) {
            QTest::newRow(qPrintable(pieces + ' ' + move)) << pieces << move << better << words;
        };
        row("s9:h2 e8:k2 s3:j2 s3:k3", "h2-h3", "i4-i3",
            "It opens the way: Right's General is 3 moves from your Flag. The chances of winning fall from 50% to 20%. "
            "Better was Lieutenant i4-i3 (50%).");
        row("s9:j5 eB:p7", "j5-k5", "i4-i3", "After it, Right's Bomb can attack your Marshal.");
        row("s7:k6 e8:l7", "i4-i3", "k6-j5", "It ignores a threat: Right's General can attack your Major General.");
        row("s9:k6 e8:l7", "i4-i3", "k6-l7",
            "It passes up an attack by your Marshal. Your Marshal is sure to take Right's General.");
        row("sB:k6 e2:l7", "k6-l7", "i4-i3", "A Bomb should take a big piece with it.");
        row("s8:j2", "j2-j1", "i4-i3", "Your General can never leave the headquarters again.");
        row("s8:j2", "skip", "i4-i3", "A skip gives the others a free move");
    }

    void aReviewSaysWhatWasWrong() {
        QFETCH(const QString, pieces);
        QFETCH(const QString, move);
        QFETCH(const QString, better);
        QFETCH(const QString, words);
        QCOMPARE(review(inTheOpen(pieces), move.toStdString(), better.toStdString()).left(words.size()), words);
    }

    void aReviewSaysNothingTwice() {
        QCOMPARE(review(inTheOpen("s9:k6 e8:l7"), "i4-i3", "k6-l7").count("is sure to take Right's General."), 1);
    }

    void aReviewGivesTheClueAndWhatThePieceReallyWas() {
        Scenario game("online", "s6:k6 s5:k5 e8:l7");
        game.play("wait l7-k6 wait wait");
        const QString text = review(game, "k5-k6", "k5-j5");
        QVERIFY2(text.contains("The clue: it beat your Brigadier on move 2. It really was East's General."),
                 qPrintable(text));
    }

    void withTheFlagAboutToFallAHintSaysSo() {
        QVERIFY(
            advice(inTheOpen("s2:k6 e8:h2"), "k6-k7").endsWith("1 move from your Flag, and this does not stop it."));
    }

    void everyMoveHasGroundsThatNameAPiece() {
        const MatchRecord record = randomMatch(siguo::game(), "online", 3, 200);
        const Commentary& commentary = commentaryOf(siguo::game());
        Referee referee(record.game(), record.match.start);
        Random random(1);
        for (const Move& move : record.match.tree.mainLine()) {
            if (const Observation known = referee.observe(referee.turn()); move.type == Move::Type::Play) {
                const ReviewedMove reviewed = explained(known, move, random.pick(known.legalMoves));
                const QString reason = commentary.merit(reviewed.played, known.snapshot);
                const QString fault = commentary.fault(reviewed, known.snapshot);
                QVERIFY2(reason.contains(QRegularExpression("[Yy]our |'s ")), qPrintable(reason));
                QVERIFY2(!fault.isEmpty() && !(reason + fault).contains(QRegularExpression("%[1-9n]")),
                         qPrintable(fault));
                QVERIFY(commentary.theme(reviewed.theme) != nullptr);
            }
            referee.play(move);
        }
    }

    void aDeductionGivesItsWholeChain() {
        Scenario game("online", "s7:g7 e8:g9 n9:g11");
        game.play("g7-g9 wait g11-g9 wait");
        const Observation known = game.observe();
        const std::vector<Deduction> all = siguo::game().deduce(known);
        const auto winner =
            std::ranges::find(all, known.snapshot.pieceAt(siguo::game().parsePoint("g9")), &Deduction::piece);
        QCOMPARE(clueLines(siguo::look(), known, *winner).last(2).join('\n').remove(QChar::Nbsp),
                 "• It beat East's hidden piece on move 3. That one was: General\n"
                 "– On move 1, your Major General attacked it and lost");
    }

    void habitsAreCountedFromTheGames() {
        const Match match = matchOf(matchJson({"g6-f7", "l9-k9", "i12-i11", "f9-g9", "k6-l7"}, "online")).match;
        const PlayedSeat south{0, match.refereeAt(MoveTree::kRoot).snapshot(kReferee), match.refereeAtEnd().history()};
        QCOMPARE(siguo::look().info().habits({&south, 1}).join('\n'),
                 "First move: an attack 100%, into a camp 0%. Made by: Marshal 100%.\n"
                 "Attacks: 50% on the left, 50% on the right.\n"
                 "Bluffs, a small piece walking up to a winner: 0.0 a game.\n"
                 "Behind a Major General: Major 50%, Colonel 50%.");
    }
};

ZHANQI_TEST(SiguoWordsTest)
#include "siguo_words_test.moc"
