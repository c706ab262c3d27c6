#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QListView>

#include <QProgressBar>

using namespace zhanqi;
using namespace zhanqi::test;

class AdviceTest : public QObject {
    Q_OBJECT

    static void replay(WindowDriver& app, const MatchRecord& record) {
        writeDocument(app.path("studied.zqm"), record);
        app.window().openPaths({app.path("studied.zqm")});
    }

private slots:
    void deductionAidIsOptionalAndSaysWhy() {
        WindowDriver app;
        replay(app, matchOf(matchJson({"k6-l7"}, "online")));
        app.press(Qt::Key_V);
        app.press(Qt::Key_End);
        const Point winner = findGame("siguo")->parsePoint("l7");
        app.board().settle();
        QVERIFY(!app.board().describe(winner).contains('%'));
        app.switchSetting("Show what a hidden piece can be when I point at it");
        const QString text = app.board().describe(winner);
        QVERIFY2(text.contains("Marshal ") && !text.contains("Captain") &&
                     text.contains("On move 1, your Major General attacked it and lost"),
                 qPrintable(text));
    }

    void hintSaysWhy() {
        WindowDriver app;
        app.playOn(matchOf(gomokuJson("h8 a1 i8 a3 j8 a5 k8 g8")));
        app.click("Hint");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("message"), "Hint: l8. It makes five.", 60'000);
    }

    void partnerHasALevelOfItsOwnAndTheEnemiesLevelIsScored() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            app.click("1 Novice", &dialog);
            app.find<QComboBox>("partner", &dialog).setCurrentIndex(3);
            dialog.accept();
        });
        app.askForGame("siguo");
        app.click("Start the battle");
        MatchRecord record = app.record();
        QCOMPARE(std::tie(record.players[1].level, record.players[2].level, record.players[3].level),
                 std::tuple(1, 3, 1));
        record.match.tree.add(record.match.tree.lineEnd(), Move::draw());
        app.workspace().scoreboard().count(record);
        QCOMPARE(app.workspace().scoreboard().tally(record.game(), 1, false).draws, 1);
    }

    void liveAnalysisFollowsTheReplay() {
        WindowDriver app;
        replay(app, matchOf(gomokuJson("h8 a1 i8 a3 j8 a5")));
        app.click("Analysis");
        app.press(Qt::Key_End);
        QTRY_VERIFY_WITH_TIMEOUT(app.rows("analysis").startsWith("win in 2"), 30'000);
        app.press(Qt::Key_Left);
        QVERIFY(!app.rows("analysis").startsWith("win in 2"));
    }

    void liveAnalysisFollowsTheEditor() {
        WindowDriver app;
        app.click("Formations");
        app.click("Gomoku");
        app.click("New");
        app.click("Analysis");
        for (const char* point : {"h8", "a1", "i8", "a3", "j8", "a5"}) {
            app.clickAt(app.at(point));
        }
        QTRY_VERIFY_WITH_TIMEOUT(app.rows("analysis").startsWith("win in 2"), 30'000);
    }

    void addedEngineSuggestsTheMove() {
        WindowDriver app;
        app.workspace().preferences().setChoices(*findGame("gomoku"), {.engines = {ZHANQI_PBRAIN}});
        replay(app, matchOf(gomokuJson("h8 a1 i8 a3 j8 a5 k8 g8")));
        app.press(Qt::Key_End);
        app.click("Analysis");
        app.find<QComboBox>("adviser").setCurrentIndex(1);
        QTRY_COMPARE_WITH_TIMEOUT(app.rows("analysis"), "pbrain-zhanqi" ZHANQI_PROGRAM_SUFFIX ": l8", 30'000);
    }

    void reviewMarksTheBlunderAndTheBetterMove() {
        WindowDriver app;
        replay(app, matchOf(gomokuJson("a3 f7", "freestyle", "h8 i8 j8 k8", "g8 f3 f4 f5 f6")));
        app.click("Review");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("message").startsWith("Moves reviewed: 2"), 30'000);
        app.press(Qt::Key_N);
        QVERIFY2(app.label("message").startsWith("Blunder") && app.label("message").contains("l8"),
                 qPrintable(app.label("message")));
        QVERIFY(app.find<QListView>("moves").currentIndex().data().toString().contains("[Blunder]"));
    }

    void reviewBeginsWithOnesOwnSeatAndCanBeCancelled() {
        WindowDriver app;
        replay(app, randomMatch(*findGame("siguo"), "online", 1));
        app.click("Review");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QProgressBar>().value() > 4, 30'000);
        app.click("Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("message").startsWith("Moves reviewed"), 60'000);
        const ReplayLine& line = app.find<ReplayPage>().line();
        for (int ply = 1; ply <= 4; ++ply) {
            QCOMPARE(line.reviewAt(ply) != nullptr, line.plies()[ply - 1].seat == 0);
            QVERIFY(line.reviewAt(line.length() - ply) == nullptr);
        }
    }

    void quittingEndsAReviewAndAsksBeforeItIsDropped() {
        WindowDriver app;
        replay(app, randomMatch(*findGame("siguo"), "online", 1));
        app.click("Review");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QProgressBar>().value() > 0, 30'000);
        app.answer("Cancel");
        QVERIFY(!app.window().close() && app.dialogText().contains("Save this review?"));
        QVERIFY(app.window().findChild<QProgressBar*>()->isVisible());
        app.answer("Save");
        QVERIFY(app.window().close());
        QVERIFY(!readMatch(app.path("studied.zqm")).match.review.empty());
    }

    void aReviewGoesOnWhenANewGameIsCancelled() {
        WindowDriver app;
        app.window().openPaths({app.workspace().matches().add(randomMatch(*findGame("siguo"), "online", 1))});
        app.click("Review");
        app.answer("Cancel");
        app.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!app.dialogText().isEmpty() && app.window().findChild<QProgressBar*>()->isVisible());
    }

    void aLibraryGameKeepsAnUnfinishedReviewAtQuitting() {
        WindowDriver app;
        const QString path = app.workspace().matches().add(randomMatch(*findGame("siguo"), "online", 1));
        app.window().openPaths({path});
        app.click("Review");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QProgressBar>().value() > 0, 30'000);
        QVERIFY(app.window().close());
        QVERIFY(!readMatch(path).match.review.empty());
    }
};

ZHANQI_TEST(AdviceTest)
#include "advice_test.moc"
