#include "core/formats/files.h"
#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/gomoku_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/panels/seat_list.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

using namespace zhanqi;
using namespace zhanqi::test;

class GomokuPlayTest : public QObject {
    Q_OBJECT

    /// Starts a game from the home screen. `choices` are the texts to pick in the dialog's boxes, by name.
    static void start(WindowDriver& app, const QMap<QString, QString>& choices, const QString& rules = "Freestyle") {
        app.whenAsked([&app, choices, rules](QDialog& dialog) {
            app.pick("rules", rules, &dialog);
            for (const auto& [name, text] : choices.asKeyValueRange()) {
                auto& box = app.find<QComboBox>(name, &dialog);
                box.setCurrentIndex(box.findText(text, Qt::MatchContains));
            }
            app.click("Play", &dialog);
        });
        app.askForGame("gomoku");
    }

    static void place(WindowDriver& app, const QString& points) {
        for (const QString& point : points.split(' ')) {
            app.clickAt(app.at(point.toStdString()));
        }
    }

    /// Plays up the two edges, which any computer beats.
    static void loseTheGame(WindowDriver& app) {
        for (const char* point :
             {"a1", "o1", "a3", "o3", "a5", "o5", "a7", "o7", "a9", "o9", "a11", "o11", "a13", "o13"}) {
            QVERIFY(app.waitForTurn());
            place(app, point);
        }
        QVERIFY(app.waitForTurn() && app.session().isOver());
    }

    static Tally tally(WindowDriver& app, bool assisted = false) {
        return app.workspace().scoreboard().tally(gomoku::game(), assisted);
    }
    static QString moves(WindowDriver& app) { return movesOf(app.record()); }

private slots:
    void undoWhileLookingBackReturnsToTheGame() {
        WindowDriver app;
        app.playOn(matchOf(gomokuJson("h8 a1 h9 a3")));
        app.press(Qt::Key_PageUp);
        QStringList prompts;
        const QObject listener;
        connect(&app.session(), &GameSession::recordChanged, &listener, [&] { prompts += app.label("prompt"); });
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(prompts.value(0), "Your move");
        QCOMPARE(app.board().board().history().size(), 2U);
    }

    void gameAsWhiteIsScoredFiledAndCanBeUndoneAfterItsEnd() {
        WindowDriver app;
        start(app, {{"black", "level 3"}, {"white", "Human"}, {"size", "17"}});
        loseTheGame(app);
        QCOMPARE(app.label("prompt"), "Black won");
        const gomoku::Detail& shown = gomoku::detailOf(app.board().board().snapshot());
        QVERIFY(shown.winningLine && shown.size == 17);
        QCOMPARE(tally(app).losses, 1);
        app.click("Undo");
        QCOMPARE(app.label("prompt"), "Your move");
        QVERIFY(app.label("score").endsWith("This game has already been scored."));
        app.answer("Resign");
        app.click("Resign");
        QCOMPARE(std::pair(tally(app).losses, tally(app, true).losses), std::pair(1, 0));
        QCOMPARE(app.filedMatches().size(), 2U);
    }

    void twoPeopleTakeTurnsAndAnOccupiedPointIsRefused() {
        WindowDriver app;
        start(app, {{"white", "Human"}});
        place(app, "h8 h8");
        QCOMPARE(app.label("message") + app.label("prompt"), "There is already a stone on h8.White to move");
        place(app, "a1 h9 a2 h10 a3 h11 a4");
        app.click("Undo");
        place(app, "a5 h12");
        QCOMPARE(app.label("message"), "Black made five in a row.");
        QCOMPARE(tally(app).games() + tally(app, true).games(), 0);
        app.click("Copy the moves");
        QCOMPARE(QApplication::clipboard()->text(), "h8a1h9a2h10a3h11a5h12");
    }

    void twoComputersPlayToTheEnd() {
        WindowDriver app;
        start(app, {{"black", "level 1"}, {"white", "level 2"}, {"opening", "Swap2"}});
        QTRY_VERIFY_WITH_TIMEOUT(app.session().isOver(), 60'000);
        QVERIFY(moves(app).contains("take:"));
    }

    void ghostSnapsToFreeCrossingsAndASecondClickCanBeRequired() {
        WindowDriver app;
        start(app, {{"white", "Human"}});
        app.switchSetting("Confirm a stone with a second click");
        const auto hover = [&](QPoint position) {
            QMouseEvent move(QEvent::MouseMove, position, position, Qt::NoButton, {}, {});
            QApplication::sendEvent(app.board().viewport(), &move);
        };
        hover(app.at("h8") + QPoint(15, -12));
        QCOMPARE(app.board().ghostPoint(), gomoku::game().parsePoint("h8"));
        place(app, "h8 i9");
        QCOMPARE(moves(app), "");
        place(app, "i9");
        QCOMPARE(moves(app), "i9");
        hover(app.at("i9"));
        QCOMPARE(app.board().ghostPoint(), kNoPoint);
    }

    void foulIsWarnedOfByNameAndThenLoses() {
        WindowDriver app;
        start(app, {{"white", "Human"}, {"size", "15"}}, "Renju");
        place(app, "f8 a1 g8 a3 h6 a5 h7 a7");
        app.answer("Cancel");
        place(app, "h8");
        QVERIFY(app.dialogText().contains("Double three") && !app.session().isOver());
        app.answer("Play it anyway");
        place(app, "h8");
        QCOMPARE(app.label("prompt"), "White won");
    }

    void swap2IsPlayedWithButtons() {
        WindowDriver app;
        start(app, {{"white", "Human"}, {"opening", "Swap2"}});
        place(app, "h8 h9 h10 a1");
        QCOMPARE(app.label("message"), "A colour must be chosen first.");
        app.click("Add two");
        place(app, "a1 a2");
        QCOMPARE(app.label("prompt"), "The first player to move");
        app.click("Take White");
        QCOMPARE(moves(app), "h8 h9 h10 add-two a1 a2 take:white");
    }

    void tournamentOpeningSaysWhatIsDueAndExplainsARefusedOffer() {
        WindowDriver app;
        start(app, {{"white", "Human"}, {"opening", "Yamaguchi"}}, "Renju");
        place(app, "h8 h6");
        QCOMPARE(app.label("message"), "Stone 2 must go within the central 3×3.");
        place(app, "h7 h6");
        QCOMPARE(app.label("opening"), "Yamaguchi · Kansei (direct 1)");
        app.click("2 offers");
        QVERIFY(app.label("message").endsWith("Black will have to offer 2 fifth stones."));
        app.click("Take Black");
        place(app, "h9 g7 i7");
        QVERIFY(app.label("message").startsWith("i7 and g7 cannot both be offered"));
        place(app, "g8");
        QCOMPARE(app.label("prompt"), "White to move");
        place(app, "g8 a1");
        QCOMPARE(moves(app), "h8 h7 h6 declare:2 take:black h9 offer:g7 offer:g8 g8 a1");
        QVERIFY(app.rows("moves").endsWith("4. h9\nBlack offers g7.\nBlack offers g8.\n5. g8\n6. a1"));
    }

    void replayNamesTheOpeningAndTheColoursThatThePlayersEndedWith() {
        WindowDriver app;
        QJsonObject json = gomokuJson("h8 g7 g9 take:black a1 resign");
        json["opening"] = "swap2";
        json["players"] = QJsonObject{{"black", "Ann"}, {"white", "Bo"}};
        writeBytes(app.path("swap.zqm"), bytesOf(json));
        app.window().openPaths({app.path("swap.zqm")});
        QCOMPARE(app.label("result") + app.label("place"), "Swap2 · Hogetsu (indirect 7) · White won · Freestyle0/4");
        QVERIFY(app.find<SeatList>().accessibleName().startsWith("Black Bo"));
    }

    void incrementComesOnceATurnAndSurvivesARestart() {
        WindowDriver app;
        start(app, {{"white", "Human"}, {"opening", "Swap2"}, {"timeLimit", "5 minutes"}, {"increment", "3 seconds"}});
        place(app, "h8 h9 h10");
        app.restart();
        app.click("Continue");
        app.click("Take White");
        place(app, "a1 a2");
        QCOMPARE(std::pair(app.record().players[0].timeGained, app.record().players[1].timeGained),
                 std::pair(6000LL, 3000LL));
    }

    void computerUsesItsClockAndOutlastsALongGameOnABusyMachine() {
        constexpr qint64 kLateness = 100;
        for (const auto& [limit, increment] : {std::pair(60, 0), {300, 0}, {60, 1}, {3600, 30}}) {
            MatchRecord record = matchOf(gomokuJson(""));
            record.timeLimit = limit;
            record.increment = increment;
            for (int move = 1; move <= 113; ++move) {
                record.players[0].timeUsed += thinkingLimits(record, 0).time->count() + kLateness;
                QVERIFY(!record.header().isOutOfTime(0));
                QVERIFY(move != 25 || record.players[0].timeUsed > limit * 500LL);
                record.players[0].timeGained += increment * 1000LL;
            }
        }
    }

    void engineIsToldItsSettingsWhichAreRemembered() {
        WindowDriver app;
        const QString engine = mockEngine(app.path(""), "fine");
        app.workspace().preferences().setChoices(gomoku::game(), {.players = {"person", engine}, .engines = {engine}});
        app.whenAsked([&](QDialog& dialog) {
            QTimer watch;
            watch.start();
            watch.callOnTimeout([&] {
                QWidget* settings = QApplication::activeModalWidget();
                if (settings == &dialog) {
                    return;
                }
                watch.stop();
                app.find<QDoubleSpinBox>("seconds", settings).setValue(2.5);
                app.find<QSpinBox>("threads", settings).setValue(3);
                app.find<QSpinBox>("megabytes", settings).setValue(1);
                app.click("Save", settings);
            });
            app.click("More options", &dialog);
            app.click("Engine settings…", &dialog);
            app.click("Play", &dialog);
        });
        app.askForGame("gomoku");
        app.restart();
        app.click("Continue");
        place(app, "h8");
        QVERIFY(app.waitForTurn());
        const QByteArray log = readBytes(engine + ".log");
        QVERIFY(log.contains("timeout_turn 2500\r") && log.contains("thread_num 3\r") &&
                log.contains("max_memory 1048576\r"));
    }

    void spaceStopsTheClocksAndTheyComeBackAfterARestart() {
        WindowDriver app;
        start(app, {{"timeLimit", "5 minutes"}});
        QTRY_VERIFY_WITH_TIMEOUT(app.record().players[0].timeUsed > 0, 60'000);
        app.press(Qt::Key_Space);
        const qint64 used = app.record().players[0].timeUsed;
        QVERIFY(app.session().isIdle());
        app.press(Qt::Key_H, Qt::ControlModifier);
        app.restart();
        QCOMPARE(readMatch(app.path("current.zqm")).players[0].timeUsed, used);
        app.click("Continue");
        QVERIFY(app.record().players[0].timeUsed >= used && app.record().timeLimit == 300);
    }

    void runningOutOfTimeLoses() {
        WindowDriver app;
        MatchRecord record = matchOf(gomokuJson("h8 h9"));
        record.timeLimit = 1;
        app.playOn(record);
        QTRY_VERIFY_WITH_TIMEOUT(app.session().isOver(), 30'000);
        QCOMPARE(app.label("message"), "Black ran out of time.");
        QCOMPARE(app.find<QListView>("moves").model()->index(3, 0).data(), "Black ran out of time.");
        QCOMPARE(tally(app).losses, 1);
    }

    void computerDoesNotLoseTheSameGameTwice() {
        WindowDriver app;
        const auto winOnce = [&] {
            app.playOn(matchOf(gomokuJson("h8 h9")));
            while (app.waitForTurn() && !app.session().isOver()) {
                const Observation seen = app.session().observation();
                app.clickAt(app.board().positionOf(
                    gomoku::game().makePlayer({5})->choose(seen, {.nodes = 20'000}, {}).move.to));
            }
            return app.session().view().hasWon(0) ? moves(app) : "lost";
        };
        const QString first = winOnce();
        app.restart();
        QVERIFY(first != "lost");
        QVERIFY(winOnce() != first);
    }

    void personPassesOnceThreeStonesStandAndTheComputerPlaysOn() {
        WindowDriver app;
        start(app, {});
        app.click("Pass");
        QVERIFY(app.label("message").startsWith("A player may pass only once"));
        for (const char* point : {"a1", "o15"}) {
            place(app, point);
            QVERIFY(app.waitForTurn());
        }
        app.click("Pass");
        QVERIFY(app.waitForTurn());
        app.restart();
        app.click("Continue");
        QCOMPARE(app.find<QListView>("moves").model()->index(5, 0).data(), "5. Black passed.");
        QCOMPARE(app.session().view().pieces.back().seat, 1);
        QCOMPARE(app.label("prompt"), "Your move");
    }

    void addedEnginePlaysAndIsFoundAgainAfterARestart() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            // Not from within this reply, since the file dialog needs one of its own.
            QTimer::singleShot(0, &dialog, [&] {
                app.answerWithFiles({mockEngine(app.path({}), "untidy")});
                QTest::keyClick(&app.find<QComboBox>("white", &dialog), Qt::Key_End);
                dialog.accept();
            });
        });
        app.askForGame("gomoku");
        place(app, "h8");
        app.restart();
        app.click("Continue");
        QVERIFY(app.waitForTurn());
        QCOMPARE(moves(app), "h8 a15");
    }

    void failedEngineIsReportedAndTheGameGoesOnWithoutIt() {
        WindowDriver app;
        const QString program = mockEngine(app.path({}), "dies");
        app.workspace().preferences().setChoices(gomoku::game(),
                                                 {.players = {"person", program}, .engines = {program}});
        start(app, {});
        place(app, "h8");
        QTRY_VERIFY_WITH_TIMEOUT(
            app.label("message").startsWith("pbrain-dies" ZHANQI_PROGRAM_SUFFIX " has stopped. The engine quit"),
            30'000);
        QCOMPARE(movesOf(readMatch(app.path("current.zqm"))), "h8");
        app.click("Let Zhanqi take over");
        QVERIFY(app.waitForTurn());
        QCOMPARE(app.session().history().size(), 2U);
    }

    void openedFileNeverStartsAProgram() {
        WindowDriver app;
        const QString program = mockEngine(app.path({}), "untidy");
        app.workspace().preferences().setChoices(gomoku::game(), {.engines = {program}});
        QJsonObject json = gomokuJson("h8");
        json["players"] = QJsonObject{
            {"black", QJsonObject{{"person", true}}},
            {"white", QJsonObject{{"engine", true}, {"name", QFileInfo(program).fileName()}, {"program", program}}}};
        writeBytes(app.path("trap.zqm"), bytesOf(json));
        app.answer("Play on");
        app.window().openPaths({app.path("trap.zqm")});
        app.restart();
        app.click("Continue");
        QVERIFY(app.waitForTurn());
        QVERIFY(!QFile::exists(program + ".pid"));
    }
};

ZHANQI_TEST(GomokuPlayTest)
#include "gomoku_play_test.moc"
