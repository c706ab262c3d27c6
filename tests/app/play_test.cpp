#include "core/formats/files.h"
#include "core/siguo/siguo_detail.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QMenu>

using namespace zhanqi;
using namespace zhanqi::test;

class PlayTest : public QObject {
    Q_OBJECT

    static void playOneMove(WindowDriver& app) {
        app.clickMove("h6", "h5");
        QVERIFY(app.waitForTurn());
    }

    static QString toolTipAt(WindowDriver& app, const char* point) {
        const BoardScene& scene = app.board().board();
        return scene.describePiece(scene.snapshot().pieceAt(siguo::game().parsePoint(point)));
    }

    static MatchRecord opening(const QString& rules = "classic") { return matchOf(matchJson({}, rules)); }
    static Tally tally(WindowDriver& app, bool assisted = false) {
        return app.workspace().scoreboard().tally(siguo::game(), assisted);
    }

private slots:
    void wholeGameFromTheHomeScreenToTheResult() {
        WindowDriver app;
        app.answer("Set up my army");
        app.askForGame("siguo");
        app.click("Start the battle");
        const Game& game = siguo::game();
        while (app.waitForTurn() && !app.session().isOver() && !app.session().isPersonDefeated()) {
            const Observation seen = app.session().observation();
            const Move move = game.makePlayer({kHighestLevel})->choose(seen, {}, {}).move;
            app.clickMove(game.pointName(move.from), game.pointName(move.to));
            QCOMPARE(app.plies().at(seen.history.size()).move, move);
        }
        QTRY_VERIFY_WITH_TIMEOUT(app.session().isOver(), 60'000);

        const Snapshot& shown = app.board().board().snapshot();
        QVERIFY(std::ranges::none_of(shown.pieces, [](const SeenPiece& piece) { return piece.kind == kHiddenKind; }));
        const bool drawn = shown.outcome->winners.empty();
        const bool won = std::ranges::count(shown.outcome->winners, 0) > 0;
        QCOMPARE(app.label("prompt"), drawn ? "Draw" : won ? "Your side won" : "Your side lost");
        QVERIFY(app.label("score").startsWith(drawn ? "Score 1 "
                                              : won ? "Score 3 "
                                                    : "Score 0 (won 0, drawn 0, lost 1)"));
        QCOMPARE(app.filedMatches().size(), 1U);
        app.restart();
        QCOMPARE(tally(app).games(), 1);
        QVERIFY(!app.navigator().lastPlayed().canResume());
    }

    void choicesAreUsedAndRemembered() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            app.pick("rules", "QQ rules", &dialog);
            app.click("2 Casual", &dialog);
            for (const char* name : {"visibility", "seats", "colour", "moveClock"}) {
                app.find<QComboBox>(name, &dialog).setCurrentIndex(1);
            }
            dialog.accept();
        });
        app.askForGame("siguo");
        app.restart();
        app.click("Play Siguo");
        app.click("Start the battle");
        const MatchRecord& record = app.record();
        QCOMPARE(record.match.start.rules() + record.match.start.options["visibility"], "onlinepartners");
        QCOMPARE(record.match.start.seats, (std::vector{0, 2}));
        QCOMPARE(record.players[0].colour, "green");
        QCOMPARE(record.players[2].level, 2);
        QCOMPARE(record.moveClock, 60);
    }

    void armyCanBeBuiltFromTheTrayButNotPlayedUnfinished() {
        WindowDriver app;
        app.answer("Set up my army");
        app.askForGame("siguo");
        app.click("Clear");
        app.click("Start the battle");
        QVERIFY(app.label("message").contains("25"));
        const FormationRules& rules = siguo::setUp().rules();
        const Formation wanted = rules.parse(kFormation);
        const BoardScene& scene = app.board().board();
        for (std::size_t place = 0; place < wanted.size(); ++place) {
            app.clickAt(app.board().mapFromScene(scene.tray().slotCentre(scene.art(), wanted[place])));
            app.clickAt(app.board().positionOf(rules.places(0)[place]));
        }
        app.click("Start the battle");
        QCOMPARE(app.record().match.start.setUps[0], kFormation);
    }

    void dragWithADropNearThePointMoves() {
        WindowDriver app;
        app.playOn(opening());
        app.dragMove(app.at("i6"), app.at("i9") + QPoint(22, -15));
        QCOMPARE(siguo::game().moveText(app.plies().at(0).move), "i6-i9");
    }

    void illegalDropSendsThePieceBackAndNamesTheRule() {
        WindowDriver app;
        app.playOn(opening("online"));
        app.clickAt(app.at("i6"));
        QVERIFY(app.board().isCarrying());
        app.clickAt(app.at("g9"));
        QCOMPARE(app.label("message"), "Only an Engineer may turn a right angle on the railway.");
        QVERIFY(app.session().history().empty() && !app.board().isCarrying());
        app.clickMove("h2", "h3");
        QCOMPARE(app.label("message"), "A Mine never moves.");
    }

    void guessStaysWithItsPieceAndIsSaved() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({"h6-h5", "l9-k9", "j12-j13", "f10-e10"})));
        app.clickAt(app.at("k9"), Qt::RightButton);
        app.click("Marshal  9");
        app.restart();
        app.click("Continue");
        QCOMPARE(app.record().marks, (std::map<Point, Kind>{{siguo::game().parsePoint("l9"), '9'}}));
        QCOMPARE(toolTipAt(app, "k9") + toolTipAt(app, "l7"),
                 "Right's hidden piece, marked “Marshal”Right's hidden piece");
    }

    void aTurnCanBeGivenUpOnlyWhereTheRulesAllow() {
        WindowDriver app;
        app.playOn(opening("classic"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, app.click("Skip"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, app.click("Pass"));
    }

    void undoGoesBackToOnesLastTurnAndMarksTheGame() {
        WindowDriver app;
        app.playOn(opening());
        playOneMove(app);
        app.click("Undo");
        QVERIFY(app.session().history().empty());
        QCOMPARE(app.shownAt("h6"), '6');
        QVERIFY(readMatch(app.path("current.zqm")).assisted);
    }

    void undoNewAndQuitWhileTheComputerThinksAreSafe() {
        WindowDriver app;
        app.playOn(opening());
        app.clickMove("h6", "h5");
        QVERIFY(app.session().isThinking());
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.session().isIdle() && app.session().history().empty());
        app.clickMove("h6", "h5");
        app.answer("Set up my army");
        app.click("New game…");
        QVERIFY(app.session().isIdle() && !app.session().isPersonsTurn());
        app.go("Play");
        QVERIFY(app.session().isThinking());
        QVERIFY(app.window().close());
    }

    void hintNamesALegalMoveAndTheGameIsCountedApart() {
        WindowDriver app;
        app.playOn(opening());
        app.click("Hint");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("message").startsWith("Hint: "), 60'000);
        const QString named = app.label("message").section('.', 0, 0).section(' ', -1);
        const Move hint = siguo::game().parseMove(named.toStdString());
        QCOMPARE(std::ranges::count(app.session().legalMoves(), hint), 1);
        app.answer("Resign");
        app.click("Resign");
        QTRY_VERIFY_WITH_TIMEOUT(app.session().isOver(), 60'000);
        QCOMPARE(std::pair(tally(app).games(), tally(app, true).games()), std::pair(0, 1));
    }

    void pauseStopsThePersonAndTheComputer() {
        WindowDriver app;
        app.playOn(opening());
        app.press(Qt::Key_Space);
        app.clickMove("h6", "h5");
        QVERIFY(app.session().history().empty());
        app.press(Qt::Key_Space);
        app.clickMove("h6", "h5");
        QVERIFY(!app.session().isIdle());
        app.press(Qt::Key_Space);
        QVERIFY(app.session().isIdle() && !app.session().isPersonsTurn());
    }

    void defeatedPersonCanJumpToTheResult() {
        WindowDriver app;
        app.workspace().preferences().setPace(Preferences::kPaces[0]);
        app.playOn(opening());
        app.answer("Resign");
        app.click("Resign");
        QCOMPARE(app.shownAt("k12"), '?');
        app.click("Skip to the result");
        QTRY_VERIFY_WITH_TIMEOUT(app.session().isOver(), 60'000);
        QCOMPARE(tally(app).games(), 1);
    }

    void drawIsDeclinedAtFirst() {
        WindowDriver app;
        app.playOn(opening());
        app.answer("Offer a draw");
        app.click("Offer a draw");
        QCOMPARE(app.label("message"), "Your draw offer was declined.");
    }

    void drawIsAnnouncedAndAgreedOnceTheGameStalls() {
        const QStringList there{"h6-h5", "l8-m8", "j12-j13", "f10-e10", "h5-h6", "m8-l8", "j13-j12", "e10-f10"};
        WindowDriver app;
        app.playOn(matchOf(matchJson(there + there + there + there + there + there)));
        QCOMPARE(app.label("drawCount"), "Draw in 23 moves without a battle");
        app.answer("Offer a draw");
        app.click("Offer a draw");
        QCOMPARE(tally(app).draws, 1);
    }

    void restartIsADrawOnlyOnceThePersonHasMoved() {
        for (const int moves : {0, 1}) {
            WindowDriver app;
            app.playOn(opening());
            if (moves > 0) {
                playOneMove(app);
            }
            app.answer("Restart");
            app.click("Restart");
            QCOMPARE(std::pair(tally(app).draws, tally(app).games()), std::pair(moves, moves));
            QCOMPARE(app.shownAt("g6"), '9');
            QCOMPARE(std::ssize(app.filedMatches()), moves);
        }
    }

    void restartAfterResigningScoresTheResultThatTheGameComesTo() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({"g6-g7", "l9-k9", "j12-j13", "f10-e10"})));
        app.answer("Resign");
        app.click("Resign");
        app.answer("Restart");
        app.answer("OK");
        app.click("Restart");
        QVERIFY(app.dialogText().contains("Your last game"));
        const MatchSummary filed = app.filedMatches().at(0);
        QVERIFY(!filed.result->isAbandoned && filed.moves > 5);
        const std::vector<Seat>& winners = filed.result->winners;
        QCOMPARE(std::tuple(tally(app).wins, tally(app).draws, tally(app).losses),
                 std::tuple(std::ranges::count(winners, 0), winners.empty() ? 1 : 0, std::ranges::count(winners, 1)));
    }

    void gameStaysHeldBehindADialogAfterMinimisingAndRestoring() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({"g6-g7"})));
        bool wasHeld = false;
        app.whenAsked([&](QDialog& dialog) {
            // What a window manager's minimising and restoring sends.
            QHideEvent hide;
            QShowEvent show;
            QApplication::sendEvent(app.navigator().currentPage(), &hide);
            QApplication::sendEvent(app.navigator().currentPage(), &show);
            wasHeld = app.session().isIdle() && !app.session().isPersonsTurn();
            dialog.reject();
        });
        app.go("Settings");
        QVERIFY(wasHeld);
        QVERIFY(app.waitForTurn());
    }

    void skipAndARunOutClockEachCostASkip() {
        WindowDriver app;
        MatchRecord record = opening("online");
        record.moveClock = 2;
        app.playOn(record);
        QCOMPARE(app.board().board().plate(0).clock, "0:02");
        app.click("Skip");
        QCOMPARE(siguo::detailOf(app.session().view()).skips[0], 1);
        QTRY_COMPARE_WITH_TIMEOUT(siguo::detailOf(app.session().view()).skips[0], 2, 30'000);
    }

    void runningGameIsOfferedAgainAfterAKill() {
        WindowDriver app;
        app.playOn(opening());
        playOneMove(app);
        const std::vector<Ply> before = app.plies();
        app.restart();
        app.click("Continue");
        QCOMPARE(app.plies(), before);
    }

    void endingCutShortByAKillIsCompletedAndCountedOnce() {
        WindowDriver app;
        MatchRecord record = matchOf(matchJson({"h6-h5", "resign", "j12-j13", "resign"}));
        record.players[0].person = true;
        for (int kill = 0; kill < 2; ++kill) {
            app.workspace().savedGames().save(record);
            app.restart();
            app.click("Continue");
            QCOMPARE(tally(app).wins, 1);
            QCOMPARE(app.filedMatches().size(), 1U);
        }
    }

    void unreadableRunningGameIsExplainedAndKept() {
        WindowDriver app;
        writeBytes(app.path("current.zqm"), "{\"format\": \"zhanqi-match\", \"version\": 7}");
        app.restart();
        app.answer("OK");
        reportOnWorkspace(app.navigator());
        QVERIFY(app.dialogText().contains("version 7"));
        QCOMPARE(QDir(app.path({})).entryList({"unreadable-*.zqm"}).size(), 1);
    }

    void badFileLeavesTheRunningGameAlone() {
        WindowDriver app;
        app.playOn(opening());
        const Page* page = app.navigator().currentPage();
        writeBytes(app.path("bad.zqm"), "[1, 2");
        app.answer("OK");
        app.window().openPaths({app.path("bad.zqm")});
        QVERIFY(app.dialogText().contains("bad.zqm: The file is not valid UTF-8 JSON"));
        QCOMPARE(app.navigator().currentPage(), page);
        playOneMove(app);
    }

    void failedAutosaveIsShownAndQuittingOffersAnotherPlace() {
        WindowDriver app;
        app.playOn(opening());
        QVERIFY(QFile::remove(app.path("current.zqm")) && QDir().mkdir(app.path("current.zqm")));
        playOneMove(app);
        QVERIFY(app.label("saveWarning").startsWith("This game is not being saved. The file cannot be written"));
        app.answer("Cancel");
        QVERIFY(!app.window().close());
        app.answer("Save");
        app.answerWithFiles({app.path("rescued")});
        QVERIFY(app.window().close());
        QCOMPARE(readMatch(app.path("rescued.zqm")).match.tree.mainLine().size(), app.session().history().size());
    }

    void languageSwitchesWithoutARestartAndIsKept() {
        WindowDriver app;
        app.playOn(opening());
        app.clickMove("h2", "h3");
        app.whenAsked([&](QDialog& dialog) {
            app.click("General", &dialog);
            app.find<QComboBox>("language", &dialog).setCurrentText("简体中文");
            app.click("完成", &dialog);
        });
        app.go("Settings");
        QCOMPARE(app.label("prompt") + app.label("message"), "该你走了地雷不能移动。");
        QCOMPARE(toolTipAt(app, "g6"), "你的司令");
        QVERIFY(QFontMetrics(QApplication::font()).inFontUcs4(U'旗'));
        app.restart();
        app.click("继续对局");
        QCOMPARE(app.window().windowTitle(), "战棋");
    }
};

ZHANQI_TEST(PlayTest)
#include "play_test.moc"
