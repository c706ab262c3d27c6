#include "app/lesson/lesson_page.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/board/game_overlays.h"
#include "views/style/appearance.h"
#include "views/teaching/rule_book.h"

#include <QListWidget>
#include <numeric>

using namespace zhanqi;
using namespace zhanqi::test;

class CourseTest : public QObject {
    Q_OBJECT

    /// With the key that goes through the pieces, or the arrows where there are none yet, going by what the cursor
    /// tells a screen reader, and then Enter.
    static void steerTo(WindowDriver& app, Point goal) {
        BoardView& board = app.board();
        const Game& game = board.board().look().game();
        app.press(Qt::Key_Left);
        for (int presses = 0; presses < 80; ++presses) {
            const Point now =
                game.parsePoint(board.nameAt(*board.keyCursor().position()).section(',', 0, 0).toStdString());
            const QPoint way = board.positionOf(goal) - board.positionOf(now);
            if (now == goal) {
                app.press(Qt::Key_Return);
                return;
            }
            if (board.board().look().gesture() == Gesture::Carry) {
                app.press(Qt::Key_Period);
            } else if (std::abs(way.x()) > std::abs(way.y())) {
                app.press(way.x() > 0 ? Qt::Key_Right : Qt::Key_Left);
            } else {
                app.press(way.y() > 0 ? Qt::Key_Down : Qt::Key_Up);
            }
        }
        QFAIL("The cursor never got there");
    }

    static void openCourse(WindowDriver& app, const Game& game, const std::string& rules = {}) {
        app.workspace().preferences().setSwitch(kAnimations, false);
        app.workspace().preferences().setChoices(game, {.options = {{kRules, rules}}});
        app.navigator().showLesson(game);
    }

    static void waitForBoard(WindowDriver& app) { QTRY_VERIFY_WITH_TIMEOUT(app.find<LessonBoard>().isReady(), 60'000); }

    static void touch(WindowDriver& app, Point point, bool byKeyboard) {
        if (point != kNoPoint && byKeyboard) {
            steerTo(app, point);
        } else if (point != kNoPoint) {
            app.clickAt(app.board().positionOf(point));
        }
    }

    static void solve(WindowDriver& app, const Exercise& step, const std::vector<Move>& line, bool byKeyboard) {
        app.click("Start over");
        waitForBoard(app);
        const std::size_t before = app.board().board().history().size();
        for (std::size_t ply = 0; ply < line.size(); ply = app.board().board().history().size() - before) {
            QVERIFY(!app.label("message").startsWith("Well done"));
            touch(app, line[ply].from, byKeyboard);
            touch(app, line[ply].to, byKeyboard);
            waitForBoard(app);
            QVERIFY2(app.board().board().history().size() > before + ply, qPrintable(step.id));
        }
        if (!step.kinds.empty()) {
            emit app.find<KindPad>().chosen(step.kinds.back());
        } else if (!step.picks.empty()) {
            app.clickAt(app.board().positionOf(step.picks.front()));
        }
        QCOMPARE(app.label("message"), "Well done.\n" + step.moral());
    }

    /// What a player would know, who takes every seat for a person.
    static Observation knownIn(const Attempt& attempt) {
        Observation known = attempt.observation();
        known.people.resize(known.snapshot.seats.size());
        std::iota(known.people.begin(), known.people.end(), 0);
        return known;
    }

    static void checkLine(const Game& game, const Exercise& exercise, const std::vector<Move>& line) {
        Attempt attempt(game, exercise);
        std::ranges::for_each(exercise.actedOut, [&](const Move& move) { attempt.play(move); });
        for (const Move& move : line) {
            const QString where = exercise.id + ' ' + QString::fromStdString(game.moveText(move));
            QVERIFY2(!attempt.objection(move), qPrintable(where));
            if (exercise.isAdvice && attempt.awaitsLearner()) {
                const auto verdict = game.critic().judge(knownIn(attempt), move, ReviewedMove::kMistake, {});
                QVERIFY2(!verdict || !verdict->isMistake(), qPrintable(where));
            }
            attempt.play(move);
        }
        if (exercise.kinds.empty()) {
            return;
        }
        // The answer is all that the piece can be, or else the likeliest.
        const Observation known = knownIn(attempt);
        const std::vector<Deduction> deductions = game.deduce(known);
        const auto asked =
            std::ranges::find(deductions, known.snapshot.pieceAt(exercise.ringed.front()), &Deduction::piece);
        QVERIFY2(asked != deductions.end(), qPrintable(exercise.id));
        std::string possible;
        std::ranges::transform(asked->odds, std::back_inserter(possible), &std::pair<Kind, double>::first);
        QVERIFY2(std::ranges::is_permutation(possible, exercise.kinds) || exercise.kinds == possible.substr(0, 1),
                 qPrintable(exercise.id));
    }

    static void addRuleSets() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("rules");
        for (const Game* game : allGames()) {
            for (const std::string& rules : game->info().rules()) {
                QTest::newRow(rules.c_str()) << game->info().id.c_str() << rules.c_str();
            }
        }
    }

private slots:
    void everyStepCanBeDoneUnderEachOfItsRuleSets_data() { addRuleSets(); }

    void everyStepCanBeDoneUnderEachOfItsRuleSets() {
        QFETCH(const QString, id);
        QFETCH(const QString, rules);
        const Game& game = *findGame(id.toStdString());
        WindowDriver app;
        openCourse(app, game, rules.toStdString());
        const Course course(game, rules.toStdString());
        QVERIFY(course.steps().size() >= 30);
        for (const Exercise& step : course.steps()) {
            QCOMPARE(app.label("exercise"), step.title());
            if (step.opponent == nullptr && !step.isReading && step.rules == rules.toStdString()) {
                solve(app, step, step.lines.empty() ? std::vector<Move>() : step.lines.front(), false);
                if (!step.lines.empty()) {
                    solve(app, step, step.lines.back(), true);
                }
            }
            app.press(Qt::Key_PageDown);
        }
    }

    void everyLineIsLegalAndWhatIsTaughtIsTrue_data() { addRuleSets(); }

    void everyLineIsLegalAndWhatIsTaughtIsTrue() {
        QFETCH(const QString, id);
        QFETCH(const QString, rules);
        const Course course(*findGame(id.toStdString()), rules.toStdString());
        for (const std::vector<Exercise>* list : {&course.steps(), &course.diagrams()}) {
            for (const Exercise& exercise : *list) {
                if (exercise.rules == rules.toStdString()) {
                    checkLine(course.game(), exercise, {});
                    std::ranges::for_each(exercise.lines,
                                          [&](const auto& line) { checkLine(course.game(), exercise, line); });
                }
            }
        }
    }

    void everyStepHasItsWordsAndItsPageInEachLanguage() {
        for (const Language language : {Language::Chinese, Language::TraditionalChinese, Language::English}) {
            Appearance::instance().apply(language, false);
            for (const Game* game : allGames()) {
                const std::vector<RulePage> pages = loadRuleBook(*game);
                const Course course(*game, game->info().rules().back());
                for (const Exercise& step : course.steps()) {
                    const bool isTried = step.opponent == nullptr && !step.isReading;
                    QVERIFY2(!QStringList({step.part(), step.title(), step.task(), step.moral()}).contains("") &&
                                 step.hint().isEmpty() != isTried &&
                                 std::ranges::any_of(
                                     pages, [&](const RulePage& page) { return page.anchors.contains(step.topic); }),
                             qPrintable(step.id));
                }
            }
        }
    }

    void theCourseGoesOnWhereItWasLeft() {
        WindowDriver app;
        const Game& game = *findGame("gomoku");
        openCourse(app, game);
        const Course course(game);
        for (const Exercise& step : std::span(course.steps()).first(2)) {
            solve(app, step, step.lines.front(), false);
            app.click("Next step");
        }
        app.restart();
        app.clickOnCard("gomoku", "Learn");
        QCOMPARE(app.label("exercise"), course.steps()[2].title());
    }

    void aStrayMoveIsNotPlayedAndARefusalLinksToItsRule() {
        WindowDriver app;
        openCourse(app, *findGame("siguo"));
        app.click("Next step");
        app.clickMove("g2", "g3");
        QVERIFY(app.label("message").startsWith("The Major General gets there"));
        QCOMPARE(app.shownAt("g2"), '7');
        app.clickMove("g2", "l8");
        app.click("Why?");
        QCOMPARE(app.find<QListWidget>().currentItem()->text().trimmed(), "Railways and arcs");
        app.go("Back");
        QCOMPARE(app.shownAt("g2"), '7');
    }

    void nothingOnTheScreenAnswersAQuestion() {
        WindowDriver app;
        openCourse(app, *findGame("siguo"));
        while (app.label("exercise") != "What beat my General?") {
            app.click("Next step");
        }
        waitForBoard(app);
        QCOMPARE(app.shownAt("k6"), '?');
        QCOMPARE(app.label("message") +
                     app.board().board().gameOverlays().certainty(
                         app.board().board().snapshot().pieceAt(findGame("siguo")->parsePoint("k6"))),
                 "");
        app.click("8 General");
        QVERIFY(app.label("message").startsWith("A Bomb would have fallen"));
    }
};

ZHANQI_TEST(CourseTest)
#include "course_test.moc"
