#include "app/rules/rules_page.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/style/appearance.h"
#include "views/teaching/course.h"
#include "views/text/reason_text.h"

#include <QListWidget>
#include <QTextBrowser>

using namespace zhanqi;
using namespace zhanqi::test;

class TeachingTest : public QObject {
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

    static void openLesson(WindowDriver& app, const Game& game) {
        app.workspace().preferences().setSwitch(kAnimations, false);
        app.restart();
        app.navigator().showLesson(game);
    }

private slots:
    void everyLessonCanBePlayedThroughByMouseAndByKeyboard() {
        for (const Game* game : allGames()) {
            WindowDriver app;
            openLesson(app, *game);
            const Course course(*game, game->info().rules().front());
            for (const Exercise& exercise : course.exercises()) {
                QCOMPARE(app.label("exercise"), exercise.title());
                for (const bool byKeyboard : {false, true}) {
                    app.click("Start over");
                    for (std::size_t ply = 0; ply < exercise.line.size(); ply += 2) {
                        QVERIFY(!app.label("message").startsWith("Well done"));
                        QTRY_COMPARE_WITH_TIMEOUT(app.board().board().snapshot().turn, 0, 60'000);
                        const Move move = byKeyboard ? exercise.line[ply].back() : exercise.line[ply].front();
                        for (const Point point : {move.from, move.to}) {
                            if (point != kNoPoint && byKeyboard) {
                                steerTo(app, point);
                            } else if (point != kNoPoint) {
                                app.clickAt(app.at(game->pointName(point)));
                            }
                        }
                    }
                    QCOMPARE(app.label("message"), "Well done.\n" + exercise.moral());
                }
                app.press(Qt::Key_PageDown);
            }
        }
    }

    void theSiguoLessonHoldsUnderBothRulesAndLeavesThePartnerAlone() {
        const Game& game = *findGame("siguo");
        for (const std::string& rules : game.info().rules()) {
            const Course course(game, rules);
            for (const Exercise& exercise : course.exercises()) {
                QCOMPARE(exercise.rules, rules);
                QVERIFY(!exercise.moral().isEmpty());
                for (const Move& move : exercise.line.front()) {
                    Referee referee = Referee::ofSketch(game, rules, exercise.pieces);
                    const Snapshot start = referee.snapshot(kReferee);
                    const auto* battle = referee.play(move).find<Battle>();
                    QCOMPARE(start.seats[game.parseSeat("north")].side, start.seats[0].side);
                    QVERIFY(battle == nullptr || battle->defenderFell);
                }
            }
        }
    }

    void strayMoveIsNotPlayedAndARefusalLinksToItsRule() {
        WindowDriver app;
        openLesson(app, *findGame("siguo"));
        app.clickMove("g2", "g3");
        QVERIFY(app.label("message").startsWith("That is legal"));
        QCOMPARE(app.shownAt("g2"), '7');
        app.clickMove("g2", "l8");
        app.click("Why?");
        auto& rules = app.find<RulesPage>();
        QCOMPARE(app.find<QListWidget>({}, &rules).currentItem()->text(), "Railways");
        app.go("Back");
        QCOMPARE(app.shownAt("g2"), '7');
    }

    void helpOpensAtTheRulesInForceAndCanBeSearched() {
        WindowDriver app;
        app.playOn(matchOf(gomokuJson("", "renju")));
        app.press(Qt::Key_F1);
        auto& rules = app.find<RulesPage>();
        QCOMPARE(app.find<QListWidget>({}, &rules).currentItem()->text(), "Renju fouls");
        QVERIFY(app.label("inForce").startsWith("This game: Renju"));
        QTest::keyClicks(&app.find<QLineEdit>({}, &rules), "KOREA");
        QCOMPARE(app.find<QTextBrowser>({}, &rules).textCursor().selectedText(), "Korea");
        QVERIFY(app.label("matches").startsWith("1 of 1"));
    }

    void everyRefusedMoveHasItsRuleInBothLanguages() {
        for (const GameLook* look : allLooks()) {
            const Game& game = look->game();
            QSet<QString> topics;
            for (const std::string& rules : game.info().rules()) {
                topics += QString::fromStdString(rules);
                const Match match = randomMatch(game, rules, 1, 150).match;
                const std::vector<Point> points = look->art(framingOf(game, match.start.options))->points();
                Referee referee(game, match.start);
                Random random(1);
                for (const Move& played : match.tree.mainLine()) {
                    for (int attempt = 0; attempt < 100 && played.type == Move::Type::Play; ++attempt) {
                        const auto reason =
                            referee.objection(Move::play(played.from, random.pick(points), played.variant));
                        topics += reason ? ruleTopic(reason->code) : QString::fromStdString(rules);
                    }
                    referee.play(played);
                }
            }
            for (const Language language : {Language::Chinese, Language::TraditionalChinese, Language::English}) {
                Appearance::instance().apply(language, false);
                QTextDocument document;
                QSet<QString> missing = topics;
                for (const RuleSection& section : loadRules(document, *look)) {
                    missing.removeIf(
                        [&](const QString& topic) { return !topic.isEmpty() && section.anchors.contains(topic); });
                }
                QCOMPARE(missing.values(), QStringList());
                QVERIFY(document.toPlainText().startsWith(look->title()) && !document.toPlainText().contains('{'));
                const Course course(game);
                for (const Exercise& exercise : course.exercises()) {
                    QVERIFY(!exercise.title().isEmpty() && !exercise.task().isEmpty() && !exercise.moral().isEmpty());
                }
            }
        }
    }

    void battleTablesAskTheReferee() {
        const Course siguo(*findGame("siguo"));
        QVERIFY(siguo.duel("classic", '9', 'M')->defenderFell && !siguo.duel("online", '9', 'M')->defenderFell);
        QVERIFY(!siguo.duel("online", 'M', '1'));
        const Course sanguo(*findGame("sanguo"));
        QVERIFY(sanguo.duel("positional-open", 'S', 'T')->defenderFell);
        QVERIFY(sanguo.duel("positional-hidden", 'H', 'T')->isStandOff() && !sanguo.duel("positional-open", 'H', 'T'));
    }
};

ZHANQI_TEST(TeachingTest)
#include "teaching_test.moc"
