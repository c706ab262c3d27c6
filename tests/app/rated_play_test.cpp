#include "app/statistics/rating_graph.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "core/session/new_match.h"
#include "core/storage/rated_games.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/sanguo/sanguo_overlays.h"
#include "views/siguo/siguo_overlays.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace zhanqi;
using namespace zhanqi::test;

class RatedPlayTest : public QObject {
    Q_OBJECT

    static const Game& gomokuGame() { return *findGame("gomoku"); }

    static void playAStone(WindowDriver& app) {
        QVERIFY(app.waitForTurn());
        app.clickAt(app.at(gomokuGame().pointName(app.session().legalMoves().front().to)));
    }

    static void beginOnAClock(WindowDriver& app) {
        GameChoices choices = app.workspace().preferences().choices(gomokuGame());
        choices.options.set(kTimeLimit, 600);
        app.workspace().preferences().setChoices(gomokuGame(), choices);
        app.clickOnCard("gomoku", "Rated game");
    }

    static void resign(WindowDriver& app) {
        app.answer("Resign");
        app.click("Resign");
    }

    static MatchRecord ratedSiguo(const QStringList& moves, int partner) {
        MatchRecord record = matchOf(matchJson(moves));
        record.players = {{.person = true}, {.level = 3}, {.level = partner}, {.level = 3}};
        record.rated = true;
        return record;
    }

private slots:
    void aRatedGameHasNoAidsAndItsResultSetsTheNextOpponent() {
        WindowDriver app;
        app.clickOnCard("gomoku", "Rated game");
        QCOMPARE(app.record().players[1].strength(), (BlendedLevel{3}));
        playAStone(app);
        QVERIFY(app.waitForTurn());
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_H);
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.session().history().size() == 2 && !app.session().isThinking() && !app.record().assisted);
        QVERIFY2(app.label("score").contains("a win is +219, a loss −219\nYou 1500? · Opposition 1500"),
                 qPrintable(app.label("score")));
        resign(app);
        QVERIFY2(app.label("score").startsWith("Your rating: 1281? (−219) · "), qPrintable(app.label("score")));
        QVERIFY(!app.session().canUndo());

        app.click("Play again");
        QVERIFY(app.record().rated && app.record().players[1].person);
        const BlendedLevel level = app.record().players[0].strength();
        QVERIFY(level.blend > 0 && std::abs(ladderOf(gomokuGame())->ratingOf(level) - 1281) < 15);
        app.restart();
        app.click("Continue");
        QVERIFY(app.record().rated && app.record().players[0].strength() == level);
    }

    void theBoardsAidsAreOffWhateverTheSettings() {
        WindowDriver app;
        app.switchSetting("Show what a hidden piece can be when I point at it");
        app.clickOnCard("siguo", "Rated game");
        app.click("Start the battle");
        const BoardOptions options = app.board().board().options();
        QVERIFY(!options.isOn(kDeductionAid) && !options.isOn(kBattleBadges) && !options.isOn(sanguo::kDangers));
        QVERIFY(!app.board().describe(findGame("siguo")->parsePoint("g17")).contains('%'));
    }

    void leavingIsALossOnceYouHaveMoved() {
        WindowDriver app;
        app.clickOnCard("gomoku", "Rated game");
        app.answer("Restart");
        app.click("Restart");
        QCOMPARE(app.workspace().ratings(gomokuGame()).entries().size(), 0U);
        playAStone(app);
        app.answer("Restart");
        app.click("Restart");
        QVERIFY(app.dialogText().contains("counts as a loss"));
        QCOMPARE(app.workspace().ratings(gomokuGame()).entries().at(0).result.score, 0.0);
        QCOMPARE(app.workspace().scoreboard().tally(gomokuGame(), false).losses, 1);
    }

    void aPartnersLevelCountsAndAPartnersWinDoesNotUndoResigning() {
        const QStringList won{"h6-h5", "resign", "j12-j13", "resign"};
        QCOMPARE(ratedResultOf(ratedSiguo(won, 3)).score, 1.0);
        QVERIFY(oppositionIn(ratedSiguo(won, 5)).opposition < 1400 &&
                oppositionIn(ratedSiguo(won, 1)).opposition > 1600);
        QCOMPARE(ratedResultOf(ratedSiguo({"resign", "resign", "j12-j13", "resign"}, 3)).score, 0.0);
        MatchRecord helped = ratedSiguo(won, 3);
        helped.assisted = true;
        QCOMPARE(ratedResultOf(helped).score, 0.0);
    }

    void aGameCountsOnceThoughAKillCutsItsFilingShort() {
        WindowDriver app;
        for (int kill = 0; kill < 2; ++kill) {
            app.workspace().savedGames().save(ratedSiguo({"h6-h5", "resign", "j12-j13", "resign"}, 3));
            app.restart();
            app.click("Continue");
            QCOMPARE(app.workspace().ratings(*findGame("siguo")).entries().size(), 1U);
        }
    }

    void resigningIsALossInTheScoreTooThoughThePartnerWins() {
        WindowDriver app;
        app.workspace().scoreboard().count(ratedSiguo({"resign", "resign", "j12-j13", "resign"}, 3));
        QCOMPARE(app.workspace().scoreboard().tally(*findGame("siguo"), false).losses, 1);
    }

    void playFromAPositionIsNeverRated() {
        const GameChoices choices{.options = {{kRules, "renju"}}, .players = {"person", "3"}, .stakes = Stakes::Rated};
        QVERIFY(newMatch(gomokuGame(), choices).rated &&
                !newMatch(gomokuGame(), choices, gomokuGame().blankStart()).rated);
    }

    void aFileCannotMakeAGameRated() {
        WindowDriver app;
        app.playOn(ratedSiguo({}, 5));
        QVERIFY(!app.record().rated);
    }

    void theDialogRatesOnlyOnePersonAgainstOurLevels() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            app.find<QComboBox>("stakes", &dialog).setCurrentIndex(1);
            auto& white = app.find<QComboBox>("white", &dialog);
            white.setCurrentIndex(0);
            QVERIFY(!app.find<QPushButton>("accept", &dialog).isEnabled());
            white.setCurrentIndex(5);
            auto& size = app.find<QComboBox>("size", &dialog);
            size.setCurrentText("9×9");
            QVERIFY(!app.find<QPushButton>("accept", &dialog).isEnabled());
            size.setCurrentText("15×15");
            app.click("Play", &dialog);
        });
        app.askForGame("gomoku");
        QVERIFY(app.record().rated && app.record().players[1].level == 5);
    }

    void twoCopiesBothKeepTheirResultsAndNonsenseIsPassedOver() {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("ratings.ini"), "[gomoku]\nbad=2026-01-01T00:00:00Z, nan, 60, 1\nshort=1\n");
        Workspace first(folder.path());
        Workspace second(folder.path());
        first.ratings(gomokuGame()).add("a", {1500, 60, 1});
        second.ratings(gomokuGame()).add("b", {1700, 60, 1});
        second.ratings(gomokuGame()).add("a", {1500, 60, 0});
        const std::vector<RatingLog::Entry> entries = Workspace(folder.path()).ratings(gomokuGame()).entries();
        QVERIFY(entries.size() == 2 && entries[0].change > 0 && entries[1].change > 0);
    }

    void statisticsShowTheRatingAndOpenAGameOnAClick() {
        WindowDriver app;
        app.click("Statistics");
        app.workspace().preferences().setPlayerName("<b>Ann");
        app.click("Gomoku");
        app.click("Play a rated game");
        QCOMPARE(app.record().players[0].name, "<b>Ann");
        playAStone(app);
        resign(app);
        app.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY2(app.label("figure0").startsWith("1281 ± "), qPrintable(app.label("figure0")));
        QCOMPARE(app.rows("levels"), "3  Capable");
        QTRY_COMPARE(app.rows("recent"), "Defeat");
        QCOMPARE(app.rows("formations"), "Freestyle");
        auto& recent = app.find<QTreeWidget>("recent");
        QCOMPARE(recent.topLevelItem(0)->text(2), "−219");
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {},
                          recent.visualItemRect(recent.topLevelItem(0)).center());
        QVERIFY(app.label("result").startsWith("You lost"));

        app.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_COMPARE(app.rows("recent"), "Defeat");
        QTest::mouseClick(&app.find<RatingGraph>(), Qt::LeftButton);
        QVERIFY(app.label("result").startsWith("You lost"));
    }

    void statisticsGiveTheRecordOfEachFormation() {
        WindowDriver app;
        const Game& game = *findGame("siguo");
        const MatchRecord record = ratedSiguo({"h6-h5", "resign", "j12-j13", "resign"}, 3);
        app.workspace().formations(game).add(
            {&game, game.setUp().mirrored(game.setUp().formationsIn(record.match.start, {}).front().formation),
             "Mine"});
        app.workspace().savedGames().save(record);
        app.workspace().fileFinishedGame(record, true);
        app.click("Statistics");
        QTRY_COMPARE(app.rows("formations"), "Mine");
        QCOMPARE(app.find<QTreeWidget>("formations").topLevelItem(0)->text(1), "1");
    }

    void aSecondWindowNeitherOpensARatedGameNorBeginsAnother() {
        WindowDriver first;
        first.clickOnCard("gomoku", "Rated game");
        playAStone(first);
        WindowDriver second(first.path(""));
        second.answer("OK");
        second.window().openPaths({runningPath(first.workspace())});
        second.answer("OK");
        second.clickOnCard("gomoku", "Rated game");
        QCOMPARE(second.dialogText().count("still being played"), 1);
        QVERIFY(second.dialogText().contains("Finish that first"));
        QVERIFY(second.navigator().lastPlayed().session() == nullptr && !first.record().assisted);
    }

    void aPausedRatedGameOnAClockHidesItsBoardAndMoves() {
        WindowDriver app;
        beginOnAClock(app);
        app.clickAt(app.at("h8"));
        QVERIFY(app.waitForTurn());
        QTest::keyClick(&app.board(), Qt::Key_Plus);
        app.press(Qt::Key_Space);
        QVERIFY(app.shownAt("h8") == ' ' && !app.rows("moves").contains("h8") &&
                app.label("message").contains("hidden"));
        app.press(Qt::Key_Space);
        QVERIFY(app.shownAt("h8") == 'O' && app.rows("moves").contains("h8"));
        QVERIFY(app.board().zoom() > 1);
    }

    void aMoveThatEndsLookingBackIsNotActedOutAgain() {
        WindowDriver app;
        app.workspace().preferences().setPace(600);
        beginOnAClock(app);
        app.clickAt(app.at("h8"));
        app.press(Qt::Key_PageUp);
        QCOMPARE(app.shownAt("h8"), ' ');
        std::optional<bool> isActedOut;
        connect(&app.session(), &GameSession::played, &app.board(), [&] { isActedOut = app.board().isAnimating(); });
        QTRY_COMPARE(isActedOut, false);
    }

    void aRestartThatCannotBeginLeavesTheGameRunning() {
        WindowDriver first;
        first.clickOnCard("gomoku", "Rated game");
        playAStone(first);
        WindowDriver second(first.path(""));
        // As an earlier version let it be.
        MatchRecord other = first.record();
        ++other.seed;
        second.workspace().savedGames().save(other);
        first.answer("OK");
        first.click("Restart");
        QVERIFY(first.dialogText().contains("Finish that first") && !first.session().isOver());
    }
};

ZHANQI_TEST(RatedPlayTest)
#include "rated_play_test.moc"
