#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/board/mark_palette.h"
#include "views/siguo/siguo_overlays.h"

#include <QApplication>
#include <QComboBox>
#include <QSignalSpy>

using namespace zhanqi;
using namespace zhanqi::test;

/// Following, counting and learning in a game of Siguo.
class SiguoTableTest : public QObject {
    Q_OBJECT

    /// Right's Marshal takes your Major General, and Left's Major General falls on your Marshal.
    static MatchRecord afterARound() { return matchOf(matchJson({"h6-h5", "l7-k6", "j12-j13", "f7-g6"}, "online")); }
    static Point point(const char* name) { return siguo::game().parsePoint(name); }

    static const siguo::SeatCard& card(WindowDriver& app, Seat seat) {
        return dynamic_cast<const siguo::SiguoOverlays&>(app.board().board().gameOverlays()).card(seat);
    }

    static void clickRow(QListView& list, int row) {
        list.scrollTo(list.model()->index(row, 0));
        const QPoint middle = list.visualRect(list.model()->index(row, 0)).center();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, middle);
    }

    static void pointAt(WindowDriver& app, const char* name) {
        const QPoint at = app.at(name);
        QMouseEvent move(QEvent::MouseMove, at, app.board().viewport()->mapToGlobal(at), Qt::NoButton, {}, {});
        QApplication::sendEvent(app.board().viewport(), &move);
    }

private slots:
    void theWholeRoundIsOnShow() {
        WindowDriver app;
        app.playOn(afterARound());
        QCOMPARE(app.label("message"), "");
        QCOMPARE(card(app, 0).deed, "Your Brigadier entered a camp");
        QCOMPARE(card(app, 1).deed, "Right took your Major General");
        QCOMPARE(card(app, 2).deed, "Partner entered a camp");
        QVERIFY(card(app, 1).isAlarming && !card(app, 2).isAlarming && card(app, 3).isAlarming);
        QCOMPARE(card(app, 0).losses.certain[siguo::MajorGeneral], 1);
        QCOMPARE(std::pair(card(app, 3).losses.total, card(app, 3).losses.uncertain), std::pair(1, 1));
    }

    void aFallenMarshalStaysInTheMoveList() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({"g6-g7", "l7-g7", "j12-j13", "f10-e10"}, "online")));
        const QString row = app.find<QListView>("moves").model()->index(2, 0).data().toString();
        QCOMPARE(row, "2. You and Right traded Marshals; both Flags are shown  l7-g7");
        QVERIFY(card(app, 0).hasShownFlag && card(app, 1).hasShownFlag && !card(app, 2).hasShownFlag);
    }

    void aPieceTellsItsHistory() {
        WindowDriver app;
        app.playOn(afterARound());
        QCOMPARE(app.board().describe(point("k6")),
                 "k6, Right's hidden piece, has beaten: Major General\nIt started on l7 and made 1 move: k6\nMove 2: "
                 "Right took your Major General.");
        QCOMPARE(app.board().describe(point("g6")),
                 "g6, your Marshal\nIt has not moved.\nMove 4: Left fell attacking your Marshal.");
    }

    void badgesCanBeTurnedOff() {
        WindowDriver app;
        app.playOn(afterARound());
        const auto around = [&](const char* name) {
            return app.board().viewport()->grab(QRect(-22, -12, 44, 24).translated(app.at(name))).toImage();
        };
        const QImage winner = around("k6");
        const QImage other = around("l9");
        app.switchSetting("Label hidden pieces with what is known of them");
        QVERIFY(around("k6") != winner);
        QCOMPARE(around("l9"), other);
    }

    void anEarlierMoveShowsWhatWasKnownThen() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({"g6-g7", "l7-g7", "j12-j13", "f10-e10"}, "online")));
        QCOMPARE(app.shownAt("q8"), 'F');
        clickRow(app.find<QListView>("moves"), 1);
        QCOMPARE(std::pair(app.shownAt("q8"), app.shownAt("g7")), std::pair('?', '9'));
        QCOMPARE(app.label("prompt"), "Looking back: move 1 of 4");
        QVERIFY(app.session().isIdle());
        app.clickMove("h6", "h5");
        QCOMPARE(app.session().history().size(), 4U);

        app.press(Qt::Key_Escape);
        QCOMPARE(std::pair(app.shownAt("q8"), app.shownAt("g7")), std::pair('F', ' '));
        QCOMPARE(app.label("prompt"), "Your move");
        QVERIFY(!app.record().assisted);
    }

    void oneKeyReplaysTheRound() {
        WindowDriver app;
        app.playOn(afterARound());
        app.press(Qt::Key_R);
        QCOMPARE(app.shownAt("h6"), '6');
        const QSignalSpy actedOut(&app.board(), &BoardView::animationEnded);
        QTRY_COMPARE_WITH_TIMEOUT(actedOut.size(), 4, 60'000);
        QCOMPARE(app.label("prompt"), "Your move");
        QCOMPARE(app.shownAt("k6"), '?');
    }

    void marksTakeOneKeyInChineseToo() {
        WindowDriver app;
        app.playOn(afterARound());
        Appearance::instance().apply(Language::Chinese, false);
        app.clickAt(app.at("k6"), Qt::RightButton);
        QTest::keyClick(&app.find<MarkPalette>(), '9');
        for (const auto& [name, key] : {std::pair("l8", '>'), {"l9", 'b'}, {"l10", '?'}, {"l11", '<'}, {"g6", '!'}}) {
            pointAt(app, name);
            QTest::keyClick(&app.board(), key);
        }
        pointAt(app, "l11");
        QTest::keyClick(&app.board(), Qt::Key_Delete);
        QCOMPARE(readMatch(app.path("current.zqm")).marks,
                 (Marks{{point("l7"), '9'}, {point("l8"), '>'}, {point("l9"), 'B'}, {point("l10"), '?'}}));
    }

    void thePartnersArmyShowsInSetUpOnlyIfItWillInPlay() {
        for (const std::string visibility : {"hidden", "partners", "open"}) {
            WindowDriver app;
            app.workspace().preferences().setChoices(siguo::game(), {.options = {{"visibility", visibility}}});
            app.answer("Set up my army");
            app.askForGame("siguo");
            const char partner = app.shownAt("k12");
            QCOMPARE(partner == '?', visibility == "hidden");
            QCOMPARE(app.shownAt("l7"), '?');
            app.click("Start the battle");
            const Snapshot seen = app.session().views().front();
            QVERIFY(partner == '?' || partner == seen.pieces[seen.pieceAt(point("k12"))].kind);
        }
    }

    void theRulesThatAreChosenHoldForTheGameAndTheLesson() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            app.pick("rules", "QQ rules", &dialog);
            dialog.accept();
        });
        app.press(Qt::Key_F1, Qt::ShiftModifier);
        QCOMPARE(app.navigator().currentPage()->rulesInForce(), "classic");
        app.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.navigator().currentPage()->rulesInForce(), "online");
        app.press(Qt::Key_F1, Qt::ShiftModifier);
        QCOMPARE(app.navigator().currentPage()->rulesInForce(), "online");
    }

    void theResultTellsTheStoryAndLeadsToAReviewThatIsKept() {
        WindowDriver app;
        MatchRecord record = afterARound();
        record.marks = {{point("l7"), '9'}, {point("l8"), '>'}, {point("l9"), '>'}, {point("l10"), '?'}};
        record.match.tree.add(record.match.tree.lineEnd(), Move::leave(2));
        app.playOn(record);
        app.answer("Resign");
        app.click("Resign");
        app.board().settle();
        app.clickAt(app.at("i9"));
        QCOMPARE(app.label("prompt"), "Your side lost");
        QCOMPARE(app.label("marksRight"), "Your marks: 2 of 3 were right.");
        QCOMPARE(std::pair(app.shownAt("l7"), app.shownAt("k6")), std::pair('9', '7'));
        auto& story = app.find<QListView>("story");
        QCOMPARE(story.model()->index(1, 0).data(), "Move 2: Right's Marshal took your Major General.");
        clickRow(story, 1);
        QCOMPARE(app.shownAt("k6"), '9');

        app.click("Review");
        QTRY_VERIFY_WITH_TIMEOUT(!app.window().findChild<ReplayPage*>()->reviewer().isRunning(), 60'000);
        app.click("Open in the studio");
        app.press(Qt::Key_Home);
        app.press(Qt::Key_V);
        app.press(Qt::Key_R);
        QTRY_VERIFY_WITH_TIMEOUT(!app.find<ReplayPage>().reviewer().isRunning(), 60'000);
        const QString accuracy = app.label("accuracy");
        QCOMPARE(accuracy.count('%'), 4);
        QVERIFY(accuracy.contains("Right"));
        QVERIFY(app.find<ReplayPage>().line().reviewAt(2) == nullptr);
        app.find<QComboBox>("viewpoint").setCurrentIndex(2);
        QVERIFY(app.find<ReplayPage>().line().reviewAt(2) != nullptr);

        const MatchFolder& library = app.workspace().matches();
        const QString path = app.path(app.filedMatches().at(0).path);
        QCOMPARE(readMatch(path).match.review.size(), 4U);
        QCOMPARE(library.add(app.record()), path);
        app.restart();
        app.window().openPaths({path});
        app.press(Qt::Key_V);
        app.click("Review");
        QCOMPARE(app.label("accuracy"), accuracy);
    }
};

ZHANQI_TEST(SiguoTableTest)
#include "siguo_table_test.moc"
