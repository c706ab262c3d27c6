#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

using namespace zhanqi;
using namespace zhanqi::test;

class SecrecyTest : public QObject {
    Q_OBJECT

    static bool isCurtainDown(WindowDriver& app) {
        return app.navigator().currentPage()->findChild<Curtain*>()->isVisible();
    }

    static void openSharedGame(WindowDriver& app, const QString& answer) {
        MatchRecord record = matchOf(sanguoJson("positional-hidden", "k22-k21"));
        record.players.assign(3, {.person = true});
        writeDocument(app.path("shared.zqm"), record);
        app.answer(answer);
        app.window().openPaths({app.path("shared.zqm")});
    }

    static void pressEveryKey(WindowDriver& app) {
        for (const QAction* action : app.navigator().currentPage()->findChildren<QAction*>()) {
            if (const QKeySequence keys = action->shortcut(); !keys.isEmpty()) {
                app.press(keys[0].key(), keys[0].keyboardModifiers());
            }
        }
    }

private slots:
    void lookInASecondWindowMarksTheGameInTheFirst() {
        WindowDriver first;
        first.playOn(matchOf(matchJson()));
        {
            WindowDriver second(first.path(""));
            second.answer("Watch the replay");
            second.window().openPaths({runningPath(first.workspace())});
            QVERIFY(!second.workspace().fairPlay().wasLookedInto(first.record()));
            second.find<QComboBox>("viewpoint").setCurrentIndex(0);
        }
        first.clickMove("h6", "h5");
        QVERIFY(first.record().assisted);
    }

    void saveRestartReplayAndPlayOnIsAssisted_data() {
        QTest::addColumn<QStringList>("moves");
        QTest::newRow("scored by the restart") << QStringList{"g6-g7", "l9-k9", "j12-j13", "f10-e10"};
        QTest::newRow("before the first move") << QStringList{"f10-e10"};
    }

    void saveRestartReplayAndPlayOnIsAssisted() {
        QFETCH(const QStringList, moves);
        WindowDriver app;
        QJsonObject game = matchJson(moves);
        game["first"] = moves.size() == 1 ? "west" : "south";
        app.playOn(matchOf(game));
        app.answerWithFiles({app.path("saved.zqm")});
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.answer("Restart");
        app.click("Restart");
        app.window().openPaths({app.path(app.filedMatches().at(0).path)});
        QCOMPARE(app.shownAt("l7"), '9');

        app.restart();
        app.answer("Play on");
        app.window().openPaths({app.path("saved.zqm")});
        QVERIFY(app.record().assisted);
    }

    void ranksShownAtTheEndMarkAnEarlierSaveAndNotTheGameThatEnded() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({"g6-g7", "l9-k9", "resign", "f10-e10"})));
        app.answer("Resign");
        app.click("Resign");
        QVERIFY(app.session().isOver() && !app.record().assisted);
        app.answer("Play on");
        app.window().openPaths({app.path("given.zqm")});
        QVERIFY(app.record().assisted);
        QCOMPARE(app.workspace().scoreboard().tally(siguo::game(), false).losses, 1);
    }

    void sharedSaveOpensBehindTheCurtainWhereNoKeyWorks() {
        WindowDriver app;
        openSharedGame(app, "Play on");
        QVERIFY(isCurtainDown(app));
        pressEveryKey(app);
        QVERIFY(isCurtainDown(app) && !app.session().isPaused() && !app.record().assisted);
        QCOMPARE(app.session().history().size(), 1U);
        app.click("I am Shu: show my pieces");
        app.press(Qt::Key_Space);
        QVERIFY(app.session().isPaused());
    }

    void curtainFallsAgainWhenThePageIsLeft() {
        WindowDriver app;
        openSharedGame(app, "Play on");
        app.click("I am Shu: show my pieces");
        app.press(Qt::Key_H, Qt::ControlModifier);
        app.click("Continue");
        QVERIFY(isCurtainDown(app));
    }

    void sharedSaveIsSteppedThroughBehindTheCurtain() {
        WindowDriver app;
        openSharedGame(app, "Watch the replay");
        QVERIFY(isCurtainDown(app));
        pressEveryKey(app);
        const ReplayLine& line = app.find<ReplayPage>().line();
        QCOMPARE(std::pair(line.viewpoint(), line.ply()), std::pair(Viewpoint(1), 0));
        app.click("I am Shu: show my pieces");
        QCOMPARE(app.shownAt("k22"), '?');
        const auto& playback = app.find<PlaybackBar>();
        const int pace = playback.pace();
        app.press(Qt::Key_BracketLeft);
        QCOMPARE(playback.pace(), 2 * pace);
        app.press(Qt::Key_H, Qt::ControlModifier);
        app.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(isCurtainDown(app));
    }

    void aGifsPreviewIsALookEvenIfTheProgramIsKilledDuringIt() {
        WindowDriver app;
        app.playOn(matchOf(matchJson()));
        app.answer("Watch the replay");
        app.window().openPaths({runningPath(app.workspace())});
        app.whenAsked([&](QDialog& dialog) {
            const bool wasMarked = readMatch(runningPath(app.workspace())).assisted;
            app.find<QComboBox>("viewpoint", &dialog).setCurrentIndex(0);
            const bool isMarked = readMatch(runningPath(app.workspace())).assisted;
            dialog.reject();
            QVERIFY(!wasMarked && isMarked);
        });
        app.click("Animated GIF…");
    }
};

ZHANQI_TEST(SecrecyTest)
#include "secrecy_test.moc"
