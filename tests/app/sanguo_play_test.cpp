#include "core/formats/files.h"
#include "core/sanguo/board.h"
#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/sanguo_game.h"
#include "core/search/series.h"
#include "core/session/new_match.h"
#include "tests/support/files.h"
#include "tests/support/sanguo_scenario.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/board/mark_palette.h"
#include "views/game/narration.h"
#include "views/sanguo/count_text.h"
#include "views/sanguo/rival_card.h"
#include "views/sanguo/sanguo_overlays.h"

#include <QApplication>
#include <QComboBox>
#include <QPushButton>

using namespace zhanqi;
using namespace zhanqi::test;

class SanguoPlayTest : public QObject {
    Q_OBJECT

    static void playAmongPeople(WindowDriver& app, const QString& rules, const QString& moves = {}) {
        app.playOn(matchOf(sanguoJson(rules, moves)), {{.person = true}, {.person = true}, {.person = true}});
    }
    static QString lastMove(WindowDriver& app) { return movesOf(app.record()).section(' ', -1); }
    static bool isCurtainDown(WindowDriver& app) {
        return app.navigator().currentPage()->findChild<Curtain*>()->isVisible();
    }

    static auto waysBy(WindowDriver& app, sanguo::Gait gait) {
        const Snapshot& shown = app.board().board().snapshot();
        return std::ranges::count(app.board().destinations(), gait,
                                  [&](const Move& move) { return sanguo::gaitOf(shown, move); });
    }

    static void chooseMark(WindowDriver& app, const QString& name) {
        const auto buttons = app.find<MarkPalette>().findChildren<QPushButton*>();
        const auto named = std::ranges::find_if(buttons, [&](auto* button) { return button->text().startsWith(name); });
        QVERIFY(named != buttons.end());
        QTest::mouseClick(*named, Qt::LeftButton);
    }

private slots:
    void wholeGameFromTheHomeScreenIsScored() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            app.pick("rules", "Mobile, open", &dialog);
            app.find<QComboBox>("seats", &dialog).setCurrentIndex(1);
            app.find<QComboBox>("shu", &dialog).setCurrentIndex(1);
            dialog.accept();
        });
        app.askForGame("sanguo");
        app.click("Start the battle");
        const Game& game = sanguo::game();
        QCOMPARE(app.record().match.start.options.number(sanguo::kRounds), 55);
        while (app.waitForTurn() && !app.session().isOver() && !app.session().isPersonDefeated()) {
            const Observation known = app.session().observation();
            const Move move = game.makePlayer({4})->choose(known, {}, {}).move;
            app.clickMove(game.pointName(move.from), game.pointName(move.to));
            if (app.session().history().size() == known.history.size()) {
                app.chooseOnBoard(app.board().board().gameOverlays().variantName(move));
            }
            QCOMPARE(app.plies().at(known.history.size()).move, move);
        }
        QTRY_VERIFY_WITH_TIMEOUT(app.session().isOver(), 60'000);
        QCOMPARE(app.workspace().scoreboard().tally(game, 1, false).games(), 1);
        QCOMPARE(app.filedMatches().size(), 1U);
    }

    void carryAsksOnlyWhereThereAreSeveralWays() {
        WindowDriver app;
        playAmongPeople(app, "positional-open", "i22-i20 f11-g11 v6-u6 k22-k21 g11-h11 u6-t6 k21-j21 h11-g11 t6-u6");
        app.clickAt(app.at("j21"));
        QCOMPARE(waysBy(app, sanguo::Gait::Carry), 0);
        app.clickAt(app.at("j20"));
        app.clickMove("g11", "h11");
        app.clickMove("u6", "t6");
        app.clickAt(app.at("j20"));
        for (const auto gait : {sanguo::Gait::Plain, sanguo::Gait::Hop, sanguo::Gait::Carry}) {
            QVERIFY(waysBy(app, gait) > 0);
        }
        app.clickAt(app.at("j17"));
        QCOMPARE(lastMove(app), "j20-j17/i20");
        app.click("Undo");
        app.clickMove("j20", "j19");
        QCOMPARE(lastMove(app), "u6-t6");
        app.chooseOnBoard("Ride the Horse");
        QCOMPARE(lastMove(app), "j20-j19/i20");
    }

    void marchRepeatsUntilItArrivesIsStoppedOrMeetsDanger() {
        WindowDriver app;
        // With the carriers at the back, nobody has a shot at the marcher.
        MatchRecord record = matchOf(sanguoJson("positional-open"));
        std::ranges::fill(record.match.start.setUps, "ECDGLM/PSSSB/BBHH/RTR");
        record.match.start.setUps[1] = "ECBGLM/PSSSD/BBHH/RTR";
        app.playOn(record, {{.person = true}, {.person = true}, {.person = true}});
        app.clickMove("k22", "k19");
        app.chooseOnBoard("March here");
        app.clickMove("f11", "g11");
        app.clickMove("v6", "u6");
        QTRY_COMPARE_WITH_TIMEOUT(lastMove(app), "k21-k20", 60'000);
        app.click("Stop the march");
        app.clickMove("g11", "g12");
        app.clickMove("u6", "t6");
        QVERIFY(!app.session().legalMoves().empty());

        app.clickMove("k20", "k17");
        app.chooseOnBoard("March here");
        app.clickMove("h9", "h17");
        app.clickMove("t6", "u6");
        QTRY_COMPARE(app.label("message"), "The march has stopped. Another of your pieces has come under attack.");
    }

    void marchInHiddenPlayIsNotShownToTheNextPerson() {
        WindowDriver app;
        playAmongPeople(app, "positional-hidden");
        app.click("I am Wei: show my pieces");
        app.clickMove("k22", "k19");
        app.chooseOnBoard("March here");
        QVERIFY(app.board().board().hasOverlay(Overlay::Plan));
        app.click("Hand over the screen");
        app.click("I am Shu: show my pieces");
        QVERIFY(!app.board().board().hasOverlay(Overlay::Plan));
        app.click("Stop the march");
    }

    void curtainKeepsSetUpsSecret() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            app.find<QComboBox>("shu", &dialog).setCurrentIndex(0);
            dialog.accept();
        });
        app.askForGame("sanguo");
        app.click("I am Wei: show my pieces");
        QCOMPARE(app.shownAt("f11"), '?');
        app.click("Done: next player");
        QVERIFY(isCurtainDown(app));
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(app.navigator().lastPlayed().session() == nullptr);
        app.click("I am Shu: show my pieces");
        QCOMPARE(app.shownAt("k22"), '?');
        QVERIFY(app.shownAt("f11") != '?');
        app.click("Start the battle");
        QVERIFY(!isCurtainDown(app));
    }

    void curtainKeepsHiddenPiecesAndGuessesSecret() {
        WindowDriver app;
        playAmongPeople(app, "positional-hidden");
        QCOMPARE(app.shownAt("k22"), '?');
        app.click("I am Wei: show my pieces");
        app.clickAt(app.at("v6"), Qt::RightButton);
        chooseMark(app, "Emperor");
        app.clickMove("k22", "k21");
        QCOMPARE(app.shownAt("f11"), '?');
        app.click("Hand over the screen");
        app.click("I am Shu: show my pieces");
        QCOMPARE((std::string{app.shownAt("k21"), app.shownAt("f11")}), "?S");
        QVERIFY(app.session().marks().empty());
        app.clickAt(app.at("v7"), Qt::RightButton);
        chooseMark(app, "Horse");

        app.restart();
        app.click("Continue");
        QVERIFY(isCurtainDown(app));
        app.click("I am Shu: show my pieces");
        QCOMPARE(app.session().marks(), (Marks{{sanguo::game().parsePoint("v7"), 'H'}}));
    }

    void aPersonSeesTheirBattleUntilTheyHandOver() {
        WindowDriver app;
        playAmongPeople(app, "positional-hidden");
        app.click("I am Wei: show my pieces");
        const Snapshot seen = app.session().view();
        const std::vector<Move> moves = app.session().legalMoves();
        const Move attack = *std::ranges::find_if(moves, [&](const Move& move) { return seen.pieceAt(move.to) >= 0; });
        app.clickMove(sanguo::nameOf(attack.from), sanguo::nameOf(attack.to));
        QTRY_VERIFY_WITH_TIMEOUT(!app.board().isAnimating() && app.session().isIdle(), 60'000);
        QVERIFY(!isCurtainDown(app));
        QVERIFY2(app.rows("moves").contains("'s hidden piece"), qPrintable(app.rows("moves")));
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(isCurtainDown(app));
    }

    void theRoundIsAlwaysShownAndTheCountedOnesAreAnnounced() {
        WindowDriver app;
        QJsonObject json = sanguoJson("positional-open", "k22-k21 f11-g11");
        json["version"] = 2;
        json["rounds"] = 4;
        app.playOn(matchOf(json), {{.person = true}, {.person = true}, {.person = true}});
        QVERIFY(app.find<SeatList>().accessibleName().startsWith("Round 1 of 4"));
        QCOMPARE(app.label("drawCount"), "Counting starts next round.");
        app.clickMove("v6", "u6");
        QVERIFY(app.find<SeatList>().accessibleName().startsWith("Round 2 of 4"));
        QVERIFY(app.label("drawCount").startsWith("Counting: "));
    }

    void playingAStoredGameAgainTakesTheNewScoring() {
        QCOMPARE(rematch(matchOf(sanguoJson("positional-open"))).match.start.options[sanguo::kScoring], "claims");
    }

    void thePanelSaysWhoLeadsAndTheEndHasAGraph() {
        WindowDriver app;
        QJsonObject json = sanguoJson("positional-open", "k22-k21 f11-g11 v6-u6 i22-i16 g11-g12 u6-t6 k21-k20 g12-g11");
        json["version"] = 3;
        json["rounds"] = 3;
        json["scoring"] = "claims";
        app.playOn(matchOf(json), {{.level = 1}, {.level = 1}, {.person = true}});
        QVERIFY2(app.find<SeatList>().accessibleName().contains("Wei leads by "),
                 qPrintable(app.find<SeatList>().accessibleName()));
        auto* graph = app.navigator().currentPage()->findChild<QWidget*>("scoreGraph");
        QVERIFY(!graph->isVisible());
        app.clickMove("t6", "u6");
        QTRY_VERIFY_WITH_TIMEOUT(graph->isVisible(), 60'000);
        QTest::mouseClick(graph, Qt::LeftButton, {}, {1, 20});
        QVERIFY(app.board().board().history().empty());
    }

    void threatsGiveWayToThePieceInHand() {
        WindowDriver app;
        app.navigator().showLesson(sanguo::game());
        app.press(Qt::Key_PageDown);
        const auto& overlays = static_cast<sanguo::SanguoOverlays&>(app.board().board().gameOverlays());
        QCOMPARE(overlays.threats().size(), 2U);
        QVERIFY(app.board().describe(sanguo::pointNamed("k18")).contains("\nYour General can take Shu's Major."));
        app.clickAt(app.at("j19"));
        QVERIFY(overlays.threats().empty());
    }

    void hiddenDangersComeBackWhenThePieceIsPutDown() {
        WindowDriver app;
        MatchRecord record = matchOf(sanguoJson("positional-hidden"));
        // Shu's piece slides into line with Wei's Emperor, so it may be a Crossbow.
        record.match.start.setUps[sanguo::Wei] = "EBHRBS/PSGCM/HDLR/BTS";
        record.match.start.setUps[sanguo::Shu] = "BSHRBS/PEGCM/HDLR/BTS";
        record.match =
            record.match.withOnly(std::vector{sanguo::game().parseMove("f22-f21"), sanguo::game().parseMove("f11-k11"),
                                              sanguo::game().parseMove("v6-u6")});
        app.playOn(record, {{.person = true}, {.level = 1}, {.level = 1}});
        const auto& overlays = static_cast<sanguo::SanguoOverlays&>(app.board().board().gameOverlays());
        const std::vector<sanguo::Threat> threats = overlays.threats();
        QVERIFY(!threats.empty());
        app.clickAt(app.at("k22"));
        app.press(Qt::Key_Escape);
        QCOMPARE(overlays.threats(), threats);
    }

    void hiddenPlayShowsWhatTheBattlesHaveProved() {
        const Referee referee = matchOf(sanguoJson("positional-hidden", "j22-j18")).match.refereeAtEnd();
        const Observation known = referee.observe(sanguo::Shu);
        const sanguo::RankOdds odds = sanguo::Beliefs(known).odds();
        const PieceId slider = known.snapshot.pieceAt(sanguo::pointNamed("j18"));
        QCOMPARE(sanguo::certaintyText(odds[slider]), "can only be: Horse, Chariot, Crossbow");
        QCOMPARE(sanguo::badgeText(odds[known.snapshot.pieceAt(sanguo::pointNamed("k22"))]), "");
        QCOMPARE(sanguo::badgeText({0, 0, 0, 0, 1, 1, 1, 1}), "5+");
        QCOMPARE(sanguo::badgeText({1, 1, 1, 0, 0, 0, 0, 0, 1, 1}), "<4");
        QCOMPARE(sanguo::badgeText({0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1}), "3/B");

        const Referee fought = randomMatch(sanguo::game(), "positional-hidden", 3, 60).match.refereeAtEnd();
        const Observation later = fought.observe(sanguo::Wei);
        const Snapshot truth = fought.snapshot(kReferee);
        const sanguo::RivalCard card =
            sanguo::rivalCard(sanguo::Shu, later.snapshot, later.history, sanguo::Beliefs(later).odds());
        QVERIFY(card.deed.startsWith("Shu's hidden piece"));
        std::size_t lost = 0;
        for (const SeenPiece& piece : truth.pieces) {
            if (piece.seat == sanguo::Shu && piece.point == kNoPoint) {
                QVERIFY(card.losses.at(lost++)[sanguo::rankOf(piece.kind)] > 0);
            }
        }
        QVERIFY(lost > 0 && lost == card.losses.size());
    }

    void theRestIsPlayedOutAtOnceUnlessThePersonWatches() {
        for (const bool watches : {false, true}) {
            WindowDriver app;
            app.workspace().preferences().setSwitch(kAnimations, false);
            app.workspace().preferences().setSwitch(kWatchesTheRest, watches);
            app.restart();
            QJsonObject json = sanguoJson("positional-open");
            json["version"] = 2;
            json["rounds"] = 6;
            app.playOn(matchOf(json), {{.person = true}, {.level = 1}, {.level = 1}});
            app.answer("Resign");
            app.click("Resign");
            int shownOneByOne = 0;
            connect(&app.session(), &GameSession::played, this, [&] { ++shownOneByOne; });
            QTRY_VERIFY_WITH_TIMEOUT(app.session().isOver(), 60'000);
            QCOMPARE(shownOneByOne > 0, watches);
        }
    }

    void pointingTellsOfPiecesDangerAndLand() {
        WindowDriver app;
        app.navigator().showLesson(sanguo::game());
        app.press(Qt::Key_PageDown);
        const auto told = [&](const char* point) { return app.board().describe(sanguo::pointNamed(point)); };
        QVERIFY2(told("j19").contains("\n! Shu's Chancellor can take your General.\nSteps one point"),
                 qPrintable(told("j19")));
        QVERIFY(told("j19").contains("\nBeats: persons of rank 1 to 4, State\nTrades with: General, Crossbow"
                                     "\nBeaten by: persons of rank 6 to 8\n"));
        app.clickAt(app.at("j19"));
        QVERIFY2(told("j18").contains("\nLand +") && told("j18").endsWith("can take your General."),
                 qPrintable(told("j18")));
        QVERIFY(!told("k19").contains('!'));
    }

    void movesAreToldByPieceAndDeed() {
        const auto tell = [](SanguoScenario scenario, const char* move) {
            const Ply ply = scenario.play(move);
            return summarise(lookOf(sanguo::game()), ply, scenario.snapshot());
        };
        const char* open = "positional-open";
        QCOMPARE(tell({open, "wG:j19 wR:k19"}, "j19-j16/k19"), "Wei's General rides a Chariot into the Plain");
        QCOMPARE(tell({open, "wS:i19 wR:j19 sE:n19"}, "i19-n19"), "Wei's Soldier shoots Shu's Emperor Liu Bei");
        QCOMPARE(tell({open, "wH:j19"}, "j19-j9"), "Wei's Horse slides towards Shu's pass");
        QCOMPARE(tell({"mobile-open", "wP:j21"}, "j21-j22"), "Wei's Captain steps home");
        QCOMPARE(tell({open, "wG:i7"}, "i7-h7"),
                 "Wei's General steps within Shu's pass\nCheck! Wei threatens the State of Shu.");
    }

    void endSaysHowTheRankingCameAbout() {
        const Game& game = sanguo::game();
        const std::shared_ptr<const Player> greedy = game.makeGreedyPlayer();
        const SeriesGame played = playSeriesGame({&game, {}, {greedy, greedy, greedy}, {.seed = 1}}, 0);
        const GameLook& look = lookOf(game);
        const Seat winner = played.end.outcome->winners.at(0);
        QCOMPARE(sanguo::rankingTable(played.end).rows.at(1).first(3),
                 (QStringList{"1", look.seatName(winner),
                              QString::number(sanguo::detailOf(played.end).count->standings[winner].territory)}));
        QVERIFY(sanguo::rankingReason(played.end).startsWith(look.seatName(winner) + " holds more land"));
    }

    void zoomedBoardPansAndStillTakesMoves() {
        WindowDriver app;
        playAmongPeople(app, "positional-open");
        for (int step = 0; step < 3; ++step) {
            app.press(Qt::Key_Plus);
        }
        const QPoint before = app.at("k22");
        app.dragMove(app.at("m16"), app.at("m16") - QPoint(0, 250));
        QCOMPARE(app.at("k22"), before - QPoint(0, 250));
        app.clickMove("k22", "k21");
        QCOMPARE(lastMove(app), "k22-k21");
        app.press(Qt::Key_0);
        QCOMPARE(app.board().zoom(), 1.0);
    }
};

ZHANQI_TEST(SanguoPlayTest)
#include "sanguo_play_test.moc"
