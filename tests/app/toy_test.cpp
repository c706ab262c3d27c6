#include "app/cli/command_line.h"
#include "core/formats/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "tests/toy/toy_game.h"
#include "tests/toy/toy_look.h"

#include <QComboBox>

using namespace zhanqi;
using namespace zhanqi::test;

class ToyTest : public QObject {
    Q_OBJECT

    static void begin(WindowDriver& app) {
        app.whenAsked([&](QDialog& dialog) {
            app.find<QComboBox>("ties", &dialog).setCurrentText("attacker");
            app.click("Set up my army", &dialog);
        });
        app.click("Play Bridge");
        app.click("Start the battle");
        QVERIFY(app.waitForTurn());
    }

    static void playToTheEnd(WindowDriver& app) {
        while (app.waitForTurn() && !app.session().isOver()) {
            const std::size_t before = app.session().history().size();
            const Move move = app.session().legalMoves().front();
            app.clickMove(toy::game().pointName(move.from), toy::game().pointName(move.to));
            QCOMPARE(app.plies().at(before).move, move);
        }
    }

private slots:
    void initTestCase() { toy::addToWindow(); }

    void dialogFollowsItsOptions() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            auto& ties = app.find<QComboBox>("ties", &dialog);
            ties.setCurrentText("attacker");
            app.pick("rules", "sudden", &dialog);
            QVERIFY(!ties.isEnabled());
            app.click("Set up my army", &dialog);
        });
        app.click("Play Bridge");
        app.click("Start the battle");
        QCOMPARE(app.record().match.start.options, (Options{{kRules, "sudden"}, {toy::kTies, "defender"}}));
    }

    void commandLineFollowsItsOptions() {
        const QTemporaryDir folder;
        QString text;
        QTextStream out(&text);
        const auto match = [&](const QString& rules) {
            return cli::run({"match", "--game", "bridge", "--rules", rules, "--ties", "attacker", "--players", "1,2",
                             "--games", "1", "--seed", "1", "--out", folder.path()},
                            {out, out});
        };
        QCOMPARE(match("sudden"), cli::WrongUsage);
        QVERIFY(text.startsWith("Under sudden rules") && text.contains("[--ties defender|attacker]"));
        QCOMPARE(match("plain"), cli::Success);
        QCOMPARE(readMatch(folder.filePath("game-0001.zqm")).match.start.options[toy::kTies], "attacker");
    }

    void itIsPlayedWithItsOwnChoiceAndWordsAndResumed() {
        WindowDriver app;
        begin(app);
        QCOMPARE(app.shownAt("p7"), '?');
        app.clickMove("p0", "p3");
        QCOMPARE(app.label("message"), "A piece takes one step forward.");
        app.click("Boast");
        QVERIFY(app.rows("moves").contains("Left boasted."));
        app.restart();
        app.click("Continue");
        QVERIFY(app.session().view().detailAs<toy::Detail>().hasBoasted[0]);
        QCOMPARE(app.record().match.start.options[toy::kTies], "attacker");
        playToTheEnd(app);
        QVERIFY(app.label("prompt").endsWith(" won"));
        QCOMPARE(app.workspace().scoreboard().tally(toy::game(), false).games(), 1);
    }

    void itIsReplayedFromTheLibraryAsEachSeatSawIt() {
        WindowDriver app;
        begin(app);
        playToTheEnd(app);
        const Match played = app.record().match;
        app.window().openPaths({app.path(app.filedMatches().at(0).path)});
        QCOMPARE(app.shownAt("p7"), played.start.setUps[1].back());
        app.press(Qt::Key_V);
        QCOMPARE(app.shownAt("p7"), '?');
        QCOMPARE(app.shownAt("p0"), played.start.setUps[0].back());
        for (const MoveTree::Node node : played.tree.path(played.tree.lineEnd())) {
            app.press(Qt::Key_Right);
            app.board().settle();
            QCOMPARE(app.board().board().snapshot(), played.refereeAt(node).snapshot(0));
        }
    }
};

ZHANQI_TEST(ToyTest)
#include "toy_test.moc"
