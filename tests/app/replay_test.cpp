#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/qq_writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QHeaderView>
#include <QMimeData>

using namespace zhanqi;
using namespace zhanqi::test;

class ReplayTest : public QObject {
    Q_OBJECT

    /// Battles on moves 2 and 5.
    static void openSample(WindowDriver& app) {
        writeBytes(app.path("game.zqm"),
                   bytesOf(matchJson({"h6-h5", "l7-k6", "j12-j13", "f10-e10", "j6-k6", "l8-m8", "draw"})));
        app.window().openPaths({app.path("game.zqm")});
    }

    static const MoveTree& tree(WindowDriver& app) { return app.find<ReplayPage>().document().record().match.tree; }

private slots:
    void keysStepAndJump() {
        WindowDriver app;
        openSample(app);
        for (const auto& [key, place] : {std::pair(Qt::Key_Right, "1/7"),
                                         {Qt::Key_PageDown, "2/7"},
                                         {Qt::Key_PageDown, "5/7"},
                                         {Qt::Key_Left, "4/7"},
                                         {Qt::Key_End, "7/7"},
                                         {Qt::Key_PageUp, "5/7"},
                                         {Qt::Key_Home, "0/7"}}) {
            app.press(key);
            QCOMPARE(app.label("place"), place);
        }
    }

    void listAndGraphJump() {
        WindowDriver app;
        openSample(app);
        app.find<ReplayPage>().line().goTo(2);
        QCOMPARE(app.shownAt("l7"), ' ');
        auto& list = app.find<QListView>("moves");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(1, 0)).center());
        QCOMPARE(app.shownAt("l7"), '9');
        auto& graph = app.find<StrengthGraph>();
        QTest::mouseClick(&graph, Qt::LeftButton, {}, {graph.width() - 2, 10});
        QCOMPARE(app.label("place"), "7/7");
    }

    void autoplayRunsToTheEnd() {
        WindowDriver app;
        openSample(app);
        for (const Qt::Key key : {Qt::Key_BracketRight, Qt::Key_BracketRight, Qt::Key_BracketRight, Qt::Key_Space}) {
            app.press(key);
        }
        QTRY_COMPARE_WITH_TIMEOUT(app.label("place"), "7/7", 30'000);
    }

    void seatSeesExactlyWhatItKnewThenFromItsOwnSide() {
        WindowDriver app;
        openSample(app);
        app.find<QComboBox>("viewpoint").setCurrentText("North's view");
        QVERIFY(app.at("i17").y() > app.at("i1").y());
        app.find<ReplayPage>().line().goTo(4);
        QCOMPARE((std::string{app.shownAt("k6"), app.shownAt("k12")}), "?9");
        QCOMPARE(app.find<QListView>("moves").model()->index(2, 0).data(), "2. Left took Partner's piece  l7-k6");
        app.press(Qt::Key_Right);
        QCOMPARE(app.shownAt("k6"), '9');
    }

    void commentsAndVariationsAreSavedAfterAsking() {
        WindowDriver app;
        openSample(app);
        app.clickMove("i6", "i9");
        QTest::keyClicks(&app.comment(), "try the middle");
        app.board().setFocus();
        app.press(Qt::Key_Up);
        QCOMPARE(app.label("place"), "1/7");
        app.answer("Cancel");
        QVERIFY(!app.window().close());
        app.answer("Save");
        QVERIFY(app.window().close());
        const MoveTree tree = readMatch(app.path("game.zqm")).match.tree;
        QCOMPARE(tree.mainLine().size(), 7U);
        QCOMPARE(tree.comment(tree.children(MoveTree::kRoot).at(1)), "try the middle");
    }

    void variationCanBePromotedOrDeleted() {
        WindowDriver app;
        openSample(app);
        app.clickMove("i6", "i9");
        app.click("Make main line");
        QCOMPARE(tree(app).mainLine().size(), 1U);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_End);
        app.answer("Delete");
        app.click("Delete line");
        QCOMPARE(tree(app).children(MoveTree::kRoot).size(), 1U);
    }

    void takingOverASeatPlaysOnAndLeavesTheOriginal() {
        WindowDriver app;
        openSample(app);
        const QByteArray original = readBytes(app.path("game.zqm"));
        app.find<ReplayPage>().line().goTo(3);
        app.answer("Play");
        app.click("Play on from here…");
        QCOMPARE(app.session().person(), 3);
        QVERIFY(app.record().assisted && !app.session().canUndo());
        QCOMPARE(app.shownAt("g6"), '?');
        app.clickMove("f9", "g9");
        QVERIFY(app.waitForTurn());
        QCOMPARE(app.session().history().size(), 7U);
        QCOMPARE(readBytes(app.path("game.zqm")), original);
    }

    void lookingThroughTheRefereesEyesMarksTheRunningGame() {
        WindowDriver app;
        app.playOn(matchOf(matchJson()));
        app.answer("Watch the replay");
        app.window().openPaths({app.path("given.zqm")});
        QCOMPARE(app.shownAt("l7"), '?');
        QVERIFY(!app.record().assisted);
        app.find<QComboBox>("viewpoint").setCurrentIndex(0);
        QVERIFY(app.record().assisted);
    }

    void formationIsLiftedAndPositionExported() {
        WindowDriver app;
        openSample(app);
        app.answer("East");
        app.click("Save a formation…");
        QCOMPARE(app.workspace().formations(siguo::game()).record(0).name, "East's formation");
        app.answerWithFiles({app.path("position.png")});
        app.click("Picture…");
        QVERIFY(QImage(app.path("position.png")).width() > 1800);
    }

    void damagedReplayOpensUpToItsLastGoodMoveAndSaysWhere() {
        WindowDriver app;
        writeBytes(app.path("cut.jgs"), QqWriter().move("g6", "g7").move("l9", "k9").bytes().left(0x19C + 15));
        app.answer("OK");
        app.window().openPaths({app.path("cut.jgs")});
        QVERIFY(app.dialogText().contains("Record 2, after move 1: The file is cut short"));
        QCOMPARE(app.label("place"), "0/1");
    }

    void qqReplayOpensWithTheSeatThatRecordedItAtTheBottom() {
        WindowDriver app;
        for (const auto& [seat, home] : {std::pair(0, "i17"), {1, "q9"}, {2, "i1"}, {3, "a9"}}) {
            writeBytes(app.path("qq.jgs"), QqWriter{.recordedBy = seat}.move("g6", "g7").bytes());
            writeDocument(app.path("copy.zqm"), readMatch(app.path("qq.jgs")));
            for (const char* file : {"qq.jgs", "copy.zqm"}) {
                app.window().openPaths({app.path(file)});
                QVERIFY2(app.at(home).y() > app.at("i9").y() + 100, home);
            }
        }
    }

    void filesOpenByDropFromRecentFilesAndFromTheMenu() {
        WindowDriver app;
        const QString path = app.path("qq.jgs");
        writeBytes(path, QqWriter().move("g6", "g7").bytes());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        using Place = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
        QDragEnterEvent enter(Place(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window(), &enter);
        QApplication::sendEvent(&app.window(), &drop);
        QTRY_VERIFY_WITH_TIMEOUT(qobject_cast<ReplayPage*>(app.navigator().currentPage()), 60'000);
        app.restart();
        app.click(QDir::toNativeSeparators(path));
        QCOMPARE(app.label("place"), "0/1");
        app.restart();
        app.answerWithFiles({path});
        app.click("Open…");
        QCOMPARE(app.label("place"), "0/1");
    }
};

ZHANQI_TEST(ReplayTest)
#include "replay_test.moc"
