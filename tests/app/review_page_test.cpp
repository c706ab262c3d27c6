#include "app/replay/replay_page.h"
#include "app/review/review_page.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "core/review/review.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QTreeWidget>

using namespace zhanqi;
using namespace zhanqi::test;

/// The review's page, the coach, and the report on a player.
class ReviewPageTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 120'000;

    /// Black is to move, and must stop White's three.
    static MatchRecord beforeAThree() { return matchOf(gomokuJson("", "freestyle", "h7 i6 k6", "h8 i8 j8")); }

    static void clickStone(WindowDriver& app, const char* point) { app.clickAt(app.at(point)); }

    static bool hasFinished(WindowDriver& app) {
        return !app.window().findChild<ReplayPage*>()->reviewer().isRunning();
    }

private slots:
    void aLostGameLeadsToItsLessonsAndTheyAreKept() {
        WindowDriver app;
        app.playOn(beforeAThree());
        clickStone(app, "a1");
        QVERIFY(app.waitForTurn());
        app.answer("Resign");
        app.click("Resign");
        app.click("Review");
        QTRY_VERIFY_WITH_TIMEOUT(hasFinished(app), kPatience);
        QVERIFY(app.label("step").startsWith("Accuracy") && app.label("story").startsWith("You lost"));

        app.click("Your costliest decisions");
        QCOMPARE(app.label("story"),
                 "You played: a1. It leaves White's three (h8, i8, j8) unanswered: g8 makes an open four.");
        app.click("Try again");
        clickStone(app, "a15");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("message").startsWith("Not quite. It leaves White's three"), kPatience);
        app.click("Better plan");
        QVERIFY(app.label("message").startsWith("Better was") && app.board().board().hasOverlay(Overlay::Line));
        app.click("Try again");
        const Match filed = readMatch(app.path(app.filedMatches().at(0).path)).match;
        clickStone(app, filed.game->moveText(storedReview(filed).front().best.move).c_str());
        QTRY_VERIFY_WITH_TIMEOUT(app.label("message").startsWith("Yes, that is better."), kPatience);
        app.click("Done");
        app.click("Play again");
    }

    void aLessonShowsOnlyWhatWasKnownAndMarkedThen() {
        WindowDriver app;
        MatchRecord record = matchOf(matchJson({"g6-f7", "l9-k9", "i12-i11", "f9-g9", "i6-i7", "draw"}, "online"));
        record.players[0].person = true;
        const Point marked = record.game().parsePoint("l7");
        record.markChanges = {{2, 0, marked, 'B'}, {5, 0, marked, '9'}};
        app.window().openPaths({app.workspace().matches().add(record)});
        app.press(Qt::Key_L);
        QTRY_VERIFY_WITH_TIMEOUT(hasFinished(app), kPatience);
        std::map<QString, Kind> marks;
        for (int lesson = 1; lesson <= 2; ++lesson) {
            app.press(Qt::Key_Space);
            QCOMPARE(app.shownAt("l7"), '?');
            const BoardScene& board = app.board().board();
            marks[app.label("facts").section(" · ", 0, 0)] = board.markOn(board.snapshot().pieceAt(marked));
        }
        QCOMPARE(marks, (std::map<QString, Kind>{{"Move 1", kHiddenKind}, {"Move 5", 'B'}}));
    }

    void lookingLongerReplacesTheReview() {
        WindowDriver app;
        const QString path = app.workspace().matches().add(matchOf(matchJson({"g6-f7", "draw"}, "online")));
        app.window().openPaths({path});
        app.press(Qt::Key_L);
        QTRY_VERIFY_WITH_TIMEOUT(hasFinished(app), kPatience);
        const std::int64_t nodes = storedReview(readMatch(path).match).at(0).nodes;
        app.click("Look longer");
        QTRY_VERIFY_WITH_TIMEOUT(hasFinished(app), kPatience);
        QVERIFY(storedReview(readMatch(path).match).at(0).nodes > nodes);
        app.click("Open in the studio");
        QVERIFY(app.find<ReplayPage>().line().reviewAt(1) != nullptr);
    }

    void theCoachStopsABlunderAndLetsAGoodMovePass() {
        WindowDriver app;
        app.playOn(matchOf(gomokuJson("", "freestyle", "g8 h7 i7 h6", "h8 i8 j8 k8")));
        app.click("Coach: stop me before a blunder");
        QVERIFY(!app.record().assisted);
        clickStone(app, "a1");
        QTRY_VERIFY_WITH_TIMEOUT(app.session().coachsObjection(), kPatience);
        QCOMPARE(app.label("message"),
                 "Wait: a1 looks like a blunder. It leaves White's four (h8, i8, j8, k8) unanswered: l8 makes five.");
        QVERIFY(app.plies().empty() && app.record().assisted);
        app.click("Take it back");
        QVERIFY(!app.board().board().hasOverlay(Overlay::Line));
        clickStone(app, "a2");
        QTRY_VERIFY_WITH_TIMEOUT(app.session().coachsObjection(), kPatience);
        app.click("Play it anyway");
        QCOMPARE(app.plies().at(0).move, app.record().game().parseMove("a2"));
        QTRY_VERIFY_WITH_TIMEOUT(app.session().isOver(), kPatience);
        app.board().settle();
        app.press(Qt::Key_Z, Qt::ControlModifier);
        clickStone(app, "l8");
        QTRY_VERIFY_WITH_TIMEOUT(!app.plies().empty(), kPatience);
    }

    void aPieceStaysOnItsPointWhileTheCoachLooks() {
        WindowDriver app;
        app.workspace().preferences().setSwitch(kCoach, true);
        app.playOn(matchOf(matchJson({}, "online")));
        const BoardScene& board = app.board().board();
        const Point from = app.record().game().parsePoint("g6");
        app.clickMove("g6", "g7");
        app.board().settle();
        const PaintedItem* marshal = board.pieceItem(board.snapshot().pieceAt(from));
        QVERIFY(marshal->isVisible() && marshal->pos() == board.art().centre(from));
        QTRY_VERIFY_WITH_TIMEOUT(!app.plies().empty() || app.session().coachsObjection(), kPatience);
    }

    void theCoachLetsMorePassForAStrongerPlayer() {
        // Black is far behind even if the four is blocked.
        const Match match = matchOf(gomokuJson("", "freestyle", "g8 a1 a3 a5", "h8 i8 j8 k8")).match;
        for (const int level : {0, kHighestLevel}) {
            Coach coach;
            coach.setPupilsLevel(level);
            coach.consider(*match.game, match.refereeAtEnd().observe(0), match.game->parseMove("o15"));
            QTRY_VERIFY_WITH_TIMEOUT(!coach.holdsMove() || coach.objection(), kPatience);
            QCOMPARE(coach.objection().has_value(), level == 0);
        }
    }

    void aRatedGameHasNoCoach() {
        WindowDriver app;
        app.workspace().preferences().setSwitch(kCoach, true);
        app.navigator().playOf(*findGame("gomoku")).playRated();
        QVERIFY(app.record().rated && !app.session().isCoached());
    }

    void statisticsNamesTheCostliestThemeAndPractisesIt() {
        WindowDriver app;
        MatchRecord record = matchOf(gomokuJson("h8 h9 i8 g8 j8 k8 a1 i10 a3 f7 a5 e6"));
        record.players = {{.person = true}, {.name = "Wren"}};
        app.workspace().matches().add(record);
        app.navigator().showStatistics(record.game());
        app.click("What costs most");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("reviewed"), "Games reviewed: 0 of 1.", kPatience);
        app.otherwise([](QDialog& /*progress*/) {});
        app.click("Review more games");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("reviewed"), "Games reviewed: 1 of 1.", kPatience);
        const QString theme = app.label("theme");
        QCOMPARE(app.find<QTreeWidget>("costs").topLevelItem(0)->child(0)->text(0), theme);
        QCOMPARE(app.find<QComboBox>("player").itemText(1), "Wren");
        app.click("Practise this");
        QVERIFY(app.label("task").startsWith("Your move here was a mistake"));
    }
};

ZHANQI_TEST(ReviewPageTest)
#include "review_page_test.moc"
