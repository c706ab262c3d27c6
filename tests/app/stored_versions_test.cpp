#include "app/draft_recovery.h"
#include "app/play/stakes_text.h"
#include "core/backup/backup.h"
#include "core/formats/files.h"
#include "core/formats/match_json.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/player/level_player.h"
#include "core/review/review.h"
#include "core/sanguo/sanguo_game.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/gomoku/gomoku_overlays.h"
#include "views/sanguo/sanguo_overlays.h"

#include <QJsonDocument>

using namespace zhanqi;
using namespace zhanqi::test;

class StoredVersionsTest : public QObject {
    Q_OBJECT

    static void restore(WindowDriver& app, const QString& version) {
        app.workspace().preferences().settings().sync();
        copySample(version, QDir(app.path({})));
        app.restart();
    }

private slots:
    void version1OpensWhole() {
        WindowDriver app;
        restore(app, "version-1");
        const Game& game = siguo::game();
        const Preferences& preferences = app.workspace().preferences();
        QVERIFY(preferences.isDark() && preferences.language() == Language::Chinese && preferences.pace() == 600);
        const GameChoices choices = preferences.choices(game);
        QCOMPARE(choices.options,
                 (Options{{kRules, "online"}, {"visibility", "partners"}, {kSeats, "2"}, {kMoveClock, "30"}}));
        QCOMPARE(std::tie(choices.level, choices.colour), std::make_tuple(4, "blue"));
        QCOMPARE(preferences.recentFiles(), (QStringList{"/games/a.jgs", "/games/b.zqm"}));
        QCOMPARE(scoresText(app.workspace().scoreboard(), game),
                 "积分 10（3 胜 1 和 4 负）\n辅助对局 3 分（1 胜 0 和 0 负）");

        const FormationLibrary& formations = app.workspace().formations(game);
        QCOMPARE(formations.rowCount(), 14);
        const FormationRecord favourite = formations.record(formations.defaultRow());
        QCOMPARE(favourite.name + favourite.notes, "我的布阵Left side first.");

        const MatchRecord studied = readMatch(app.path("matches/studied.zqm"));
        const MoveTree& tree = studied.match.tree;
        QVERIFY(!studied.damage);
        QCOMPARE(tree.comment(tree.lineEnd(tree.children(MoveTree::kRoot).at(1))), "另一种走法");
        QCOMPARE(app.filedMatches().size(), 2U);

        app.click("继续对局");
        const MatchRecord& running = app.record();
        QCOMPARE(app.session().history().size(), 4U);
        QCOMPARE(
            std::tuple(running.assisted, running.moveClock, running.takenOverAt, running.seed, running.marks.size()),
            std::tuple(true, 30, 2, 12345U, 1U));
        QCOMPARE(running.players[0], (Participant{.person = true, .colour = "blue"}));
    }

    void aCollectionWithAnEditedGameAndTagsOpensWhole() {
        WindowDriver app;
        restore(app, "version-2-library");
        const Library library = app.workspace().library();
        QCOMPARE(app.filedMatches().size(), 2U);
        QCOMPARE(collectionsOf(library).at(1).title, "俱乐部");
        const MatchSummary starred = allMatches(library, {.tag = kFavourite}).at(0);
        QCOMPARE(starred.tags, (QStringList{kFavourite, "残局"}));
        QCOMPARE(parseMatch(library.read(starred.path)).match.tree.comment(MoveTree::kRoot), "Edited");
        QCOMPARE(app.workspace().formations(siguo::game()).record(0).tags, (QStringList{"attack", "左路"}));
    }

    void version3AndItsBackupOpenWhole() {
        for (const bool isBackup : {false, true}) {
            WindowDriver app;
            if (isBackup) {
                zhanqi::restore(dataPath("version-3.zqb"), QDir(app.path({})));
            } else {
                restore(app, "version-3");
            }
            const Library library = app.workspace().library();
            QCOMPARE(app.filedMatches().size(), 8U);
            const MatchSummary foul = allMatches(library, {.tag = "foul"}).at(0);
            QCOMPARE(std::tuple(foul.collections.size(), foul.date.iso(), foul.moves, foul.result.value().winners),
                     std::tuple(2, "2007-01-01", 13, std::vector<Seat>{0}));
            QCOMPARE(allMatches(library, {.words = {{"2005-08"}}}).at(0).moves, 7);
            QCOMPARE(allMatches(library, {.words = {{"my note"}}}).at(0).tags, QStringList{kFavourite});
            QCOMPARE(allMatches(library, {.collections = {kOwnCollection}}).size(), 1U);
        }
    }

    void aReviewAndLooseMarksOpenWhole() {
        WindowDriver app;
        restore(app, "version-2-review");
        const QString path = app.path("matches/reviewed.zqm");
        QCOMPARE(matchBytes(readMatch(path)), readBytes(path).replace("\"version\": 1", "\"version\": 3"));
        app.window().openPaths({path});
        app.click("Review");
        QCOMPARE(app.label("accuracy"), "Accuracy: South\u00a080%  East\u00a0100%");
        app.press(Qt::Key_N);
        QVERIFY2(app.label("message").contains("took the chances from 50% to 62%"), qPrintable(app.label("message")));
        app.press(Qt::Key_N);
        QVERIFY2(app.label("message").contains("Better was Brigadier h6-h5 (62%)."), qPrintable(app.label("message")));
        QCOMPARE(app.find<QLabel>("message").property("role"), "warning");
    }

    void aConfirmedReviewItsMarksAndItsExercisesOpenWhole() {
        WindowDriver app;
        restore(app, "version-3-lessons");
        const QString path = app.path("matches/lessons.zqm");
        const MatchRecord record = readMatch(path);
        QCOMPARE(matchBytes(record), readBytes(path));
        QCOMPARE(record.marksAt(0, 1).size(), 1U);
        QVERIFY(isComplete(movesOf(0, storedReview(record.match))));
        QCOMPARE(app.workspace().exercises().dueDay(record.game(), "0123456789abcdef", {}), QDate(2027, 1, 8));
    }

    void stylesAndRequestsOpenWhole() {
        WindowDriver app;
        restore(app, "version-2-styles");
        const GameChoices choices = app.workspace().preferences().choices(siguo::game());
        QCOMPARE(choices.style + ' ' + choices.partnerStyle, "steady steady");
        app.click("Continue");
        const Participant& partner = app.record().players[2];
        QCOMPARE(partner.style + ' ' + partner.request, "steady defend");
        QCOMPARE(app.session().history().size(), 18U);
    }

    void aComposedPositionAndAPointedRequestOpenWhole() {
        WindowDriver app;
        restore(app, "version-3-position");
        app.click("Continue");
        QVERIFY(siguo::game().setUp().isComposed(app.record().match.start));
        QCOMPARE(app.record().players[2].request, "attack:l7");
        QCOMPARE(app.session().history().size(), 4U);
    }

    void aLimitOfRoundsAndItsSettingsOpenWhole() {
        WindowDriver app;
        restore(app, "version-2-rounds");
        QCOMPARE(app.workspace().preferences().choices(sanguo::game()).options["length"], "standard");
        const BoardOptions options = app.workspace().preferences().boardOptions();
        QVERIFY(!options.isOn(sanguo::kDangers) && options.isOn(kWatchesTheRest));
        app.click("Continue");
        QCOMPARE(app.record().match.start.options.number("rounds"), 60);
        QVERIFY(app.session().history().size() >= 3);
    }

    void aTournamentGameItsSettingsAndATurnedAndMergedDraftOpenWhole() {
        WindowDriver app;
        restore(app, "version-2-tournament");
        Workspace& workspace = app.workspace();
        const GameChoices choices = workspace.preferences().choices(gomoku::game());
        const EngineSettings engine = choices.engineSettings.value("/engines/pbrain-x");
        QCOMPARE(std::tuple(engine.milliseconds, engine.threads, engine.megabytes), std::tuple(2500, 3, 256));
        QCOMPARE(choices.options["opening"], "soosorv-8");
        QCOMPARE(workspace.preferences().analysisOptions().lines, 5);

        const MatchRecord running = readMatch(runningPath(workspace));
        QVERIFY(!running.damage && movesOf(running).endsWith("offer:i10 offer:h7 j7 i10"));
        QCOMPARE(std::pair(running.increment, running.header().timeLeft(0)), std::pair(2, 134'285LL));
        QCOMPARE(outline(readMatch(recoverDrafts(nullptr, workspace).replayPath).match),
                 (QStringList{"0", "1h8", "2a15Merged", "2i7", "3g6First"}));
    }

    void threeRunningGamesWithRatingsPuzzlesAndStylesOpenWhole() {
        WindowDriver app;
        restore(app, "version-2-rated");
        Workspace& workspace = app.workspace();
        QCOMPARE(workspace.preferences().playerName(), "Lin");
        QCOMPARE(workspace.preferences().boardOptions().styles.value("siguo"), "field");
        const RatingLog::Entry lost = workspace.ratings(gomoku::game()).entries().at(0);
        QVERIFY(qRound(lost.after.value) == 1281 && readMatch(workspace.matches().pathOf(lost.file)).rated);
        QCOMPARE(qRound(workspace.puzzles().ratings(gomoku::game()).current().value), 954);
        QVERIFY(workspace.puzzles().isSolved(gomoku::game(), "353"));
        QCOMPARE(workspace.puzzles().streak(QDate(2026, 12, 31)), 1);
        for (const char* game : {"siguo", "sanguo", "gomoku"}) {
            app.press(Qt::Key_H, Qt::ControlModifier);
            app.clickOnCard(game, "Continue");
            QVERIFY(app.record().rated && app.record().matched);
        }
        QCOMPARE(app.record().players[0].strength(), (BlendedLevel{2, 35}));
    }

    void aDamagedReviewIsReportedAndTheMovesAreKept() {
        const QByteArray sample = readBytes(dataPath("version-2-review/matches/reviewed.zqm"));
        for (const auto& [good, bad] :
             {std::pair("\"node\":5", "\"node\":9"), {"0.52", "1.5"}, {"\"h6-h5\"", "\"zz\""}}) {
            const MatchRecord record = matchOf(QJsonDocument::fromJson(QByteArray(sample).replace(good, bad)).object());
            QCOMPARE(record.damage.value().code, Code::BadValue);
            QCOMPARE(std::pair(record.match.tree.mainLine().size(), record.match.review.size()),
                     std::pair(std::size_t{6}, std::size_t{2}));
        }
    }

    void version1OfGomokuOpensWhole() {
        WindowDriver app;
        restore(app, "version-1");
        const Game& game = gomoku::game();
        const GameChoices choices = app.workspace().preferences().choices(game);
        QCOMPARE(
            std::tuple(choices.options.number("size"), choices.options["opening"], choices.options.number(kTimeLimit)),
            std::make_tuple(19, "swap2", 300));
        QCOMPARE(choices.players + choices.engines, (QStringList{"person", "4", "/engines/pbrain-x"}));
        QVERIFY(app.workspace().preferences().boardOptions().isOn(gomoku::kMoveNumbers));
        QCOMPARE(app.workspace().formations(game).record(0).snapshot().pieces.size(), 3U);
        QCOMPARE(pluginOf(game).recall(matchOf(gomokuJson("h8 a1 h9")).match, app.workspace().experience()),
                 AnyValue::of(gomoku::LosingMoves{{game.parsePoint("a3")}}));

        const MatchRecord match = readMatch(app.path("matches/gomoku.zqm"));
        QCOMPARE(movesOf(match), "h8 h9 j10 add-two g7 i9 take:black k11");
        QCOMPARE(outline(match.match).at(1), "1h8 h9=A");
        QVERIFY(match.timeLimit == 300 && match.players[0].timeUsed == 4200 && match.players[1].engine);
    }

    void version1OfSanguoOpensWhole() {
        WindowDriver app;
        restore(app, "version-1-sanguo");
        Workspace& workspace = app.workspace();
        const Game& game = sanguo::game();
        const BoardOptions options = workspace.preferences().boardOptions();
        QVERIFY(options.isOn(kDeductionAid) && !options.isOn(sanguo::kTerritory) && !options.isOn(kAnimations));
        QCOMPARE(workspace.preferences().volume(), 25);
        QCOMPARE(workspace.preferences().choices(siguo::game()).partnerLevel, 5);
        QCOMPARE(workspace.preferences().choices(game).players, (QStringList{"person", "person", "4"}));
        QCOMPARE(scoresText(workspace.scoreboard(), game), "Score 7 (won 2, drawn 1, lost 0)");
        QCOMPARE(workspace.formations(game).record(0).name, "我的三国阵");
        QVERIFY(recoverDrafts(nullptr, workspace).reports.join("").contains("Half done (recovered)"));

        const MatchRecord carries = readMatch(app.path("matches/carries.zqm"));
        QVERIFY(!carries.damage && carries.match.tree.mainLine().size() == 12 && movesOf(carries).contains('/'));
        MatchRecord running = readMatch(runningPath(workspace));
        QCOMPARE(movesOf(running), "v7-l17 f22-n14 h9-r9 v6-q6");
        QCOMPARE(std::pair(running.marksOf(0).begin()->second, running.marksOf(1).begin()->second),
                 std::pair('H', 'G'));
    }

    void version1OfASecondCopyOpensWhole() {
        WindowDriver app;
        restore(app, "version-1-second-copy");
        const Recovery recovery = recoverDrafts(nullptr, app.workspace());
        QCOMPARE(outline(readMatch(recovery.replayPath).match).at(0), "0Second copy");
        app.answer("Continue it");
        reportOnWorkspace(app.navigator());
        QCOMPARE(movesOf(app.record()), movesOf(readMatch(dataPath("version-1-second-copy/current-2.zqm"))));
    }

    void version3WithCharactersAndACourseOpensWhole() {
        WindowDriver app;
        restore(app, "version-3-characters");
        Workspace& workspace = app.workspace();
        const Game& game = siguo::game();
        QCOMPARE(workspace.scoreboard().nextOpponent(game)->id, "xiaoman");
        QCOMPARE(workspace.preferences().choices(game).character, "xiaoman");
        QCOMPARE(workspace.preferences().choices(game).partnerCharacter, "huli");
        QCOMPARE(workspace.preferences().puzzleRules(game), "online");
        QVERIFY(workspace.puzzles().isSolved(game, "siguo-headquarters"));
        QCOMPARE(app.filedMatches().front().players[1].character, "doudou");
    }

    void version2OpensWhole() {
        WindowDriver app;
        restore(app, "version-2");
        Workspace& workspace = app.workspace();
        QCOMPARE(movesOf(readMatch(runningPath(workspace))), "h8 j10 d12 j12 pass l10");
        QCOMPARE(readMatch(app.path("matches/qq.zqm")).recordedBy, siguo::game().parseSeat("north"));
        QVERIFY(workspace.fairPlay().wasLookedInto(readMatch(app.path("matches/peeked.zqm"))));

        const Match sgf = readMatch(app.path("matches/sgf.zqm")).match;
        QCOMPARE(outline(sgf).at(1), "1h8 ^h8");
        QCOMPARE(std::ranges::count(sgf.tree.properties(MoveTree::kRoot), Property{"EV", "Club cup"}), 1);

        const MatchRecord edited = readMatch(recoverDrafts(nullptr, workspace).replayPath);
        QCOMPARE(outline(edited.match).first(3), (QStringList{"0", "1h8Unsaved", "2d12 e12=A"}));
        QCOMPARE(movesOf(edited), "h8 h9 j10 i9 g9 i7 pass k9 j9");
    }
};

ZHANQI_TEST(StoredVersionsTest)
#include "stored_versions_test.moc"
