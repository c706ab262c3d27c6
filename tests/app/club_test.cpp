#include "app/home/home_page.h"
#include "app/puzzle/worksheet.h"
#include "app/replay/replay_page.h"
#include "core/backup/backup.h"
#include "core/formats/files.h"
#include "core/formats/problem_file.h"
#include "core/gomoku/opening/opening_book.h"
#include "core/gomoku/stone_set_up.h"
#include "core/library/match_search.h"
#include "tests/support/shipped_puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/game/narration.h"

#include <QInputDialog>
#include <QListWidget>
#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;

/// A coach's work, from the score sheet to the worksheet.
class ClubTest : public QObject {
    Q_OBJECT

    static const MatchRecord& replayed(WindowDriver& app) { return app.find<ReplayPage>().document().record(); }
    static const PuzzleSession& puzzle(WindowDriver& app) { return *app.navigator().puzzles()->session(); }

    static void place(WindowDriver& app, const QString& points, Qt::MouseButton button = Qt::LeftButton) {
        for (const QString& point : points.split(' ')) {
            app.clickAt(app.at(point.toStdString()), button);
        }
    }

    static void open(WindowDriver& app, const QString& name, const QByteArray& bytes) {
        writeBytes(app.path(name), bytes);
        app.window().openPaths({app.path(name)});
    }

    static void solveWith(WindowDriver& app, const Move& move) {
        const Game& game = *puzzle(app).header().game;
        app.board().settle();
        if (!move.namesPoint()) {
            app.click(moveName(lookOf(game), move));
        } else if (move.from == kNoPoint) {
            place(app, game.pointName(move.to).c_str());
        } else {
            app.clickMove(game.pointName(move.from), game.pointName(move.to));
        }
        QVERIFY(QTest::qWaitFor([&] { return puzzle(app).state() != PuzzleSession::State::Busy; }, 60'000));
        app.board().settle();
    }

    static void solve(WindowDriver& app) {
        for (int moves = 0; moves < 20 && puzzle(app).rightMove(); ++moves) {
            solveWith(app, *puzzle(app).rightMove());
        }
        QCOMPARE(puzzle(app).state(), PuzzleSession::State::Solved);
    }

    static int pagesOf(const QByteArray& pdf) { return static_cast<int>(pdf.count("/Type /Page\n")); }

private slots:
    void scoreSheetsGoIntoOneCollection() {
        WindowDriver app;
        for (const QString name : {"Li Lei", "Han Meimei"}) {
            app.whenAsked([&](QDialog& dialog) {
                app.find<QLineEdit>("black", &dialog).setText(name);
                if (name == "Li Lei") {
                    app.pick("rules", "Renju", &dialog);
                    app.find<QLineEdit>("event", &dialog).setText("Club cup");
                    app.find<QComboBox>("collection", &dialog).setCurrentText("Spring");
                }
                dialog.accept();
            });
            app.click("New record of Gomoku…");
            place(app, "h8 a1 i9");
            app.press(Qt::Key_Left);
            app.click("Correct this move");
            place(app, "h9");
            app.answer("White won");
            app.press(Qt::Key_S, Qt::ControlModifier);
        }
        app.whenAsked([&](QDialog& dialog) {
            app.pick("result", "Draw", &dialog);
            dialog.accept();
        });
        app.click("Game details…");
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.restart();
        QStringList filed;
        for (const MatchSummary& match : app.filedMatches()) {
            const MatchRecord record = parseMatch(app.workspace().library().read(match.path));
            filed +=
                joinParts({match.players[0].name, match.rules.c_str(), detailsOf(record).event, movesOf(record)}, ", ");
        }
        filed.sort();
        QCOMPARE(filed, QStringList({"Han Meimei, renju, Club cup, h8 h9 i9 draw",
                                     "Li Lei, renju, Club cup, h8 h9 i9 leave:black"}));
        const std::vector<Collection> collections = collectionsOf(app.workspace().library());
        QVERIFY(collections.back().title == "Spring" && collections.back().games == 2);
    }

    void notesGoOnWithAClickAndTheFileIsSavedWhereItIs() {
        WindowDriver app;
        open(app, "a.sgf", "(;GM[4]SZ[15]XX[kept];B[hh])");
        app.click("Edit");
        place(app, "a1 a2 a3 a2 a4", Qt::RightButton);
        app.click("Triangle");
        place(app, "b1 b2 b1", Qt::RightButton);
        app.press(Qt::Key_S, Qt::ControlModifier);
        const QByteArray saved = readBytes(app.path("a.sgf"));
        QVERIFY2(saved.contains("LB[ao:A][am:C][al:B]") && saved.contains("TR[bn]") && saved.contains("XX[kept]"),
                 saved);
    }

    void aNamedOpeningBeginsATreeThatRenLibHolds() {
        WindowDriver app;
        Start start =
            gomoku::setUp().startOf(app.workspace().formations(*findGame("gomoku")).record(0).formation).value();
        start.options.set(kRules, "renju");
        app.navigator().analyse(*findGame("gomoku"), start);
        QCOMPARE(app.board().board().history().size(), 3U);
        QVERIFY(lossesInWriting("a.lib", replayed(app)).empty());
        app.press(Qt::Key_E);
        QTRY_VERIFY(app.label("explored").contains("opening book") &&
                    app.board().board().hasOverlay(Overlay::Explored));
        app.press(Qt::Key_E);
        QVERIFY(!app.board().board().hasOverlay(Overlay::Explored));
    }

    void eachOpeningsCardAgreesWithTheBook() {
        WindowDriver app;
        const FormationLibrary& cards = app.workspace().formations(*findGame("gomoku"));
        for (int row = 0; row < cards.rowCount(); ++row) {
            const auto [black, white] = gomoku::stonesOf(gomoku::setUp().startOf(cards.record(row).formation).value());
            std::vector stones{black[0], white[0], black[1]};
            stones.push_back(gomoku::OpeningBook::builtIn().movesAfter(stones).at(0).point);
            const gomoku::Fifths fifths = gomoku::OpeningBook::builtIn().movesAfter(stones);
            const auto isPlayable = [](const gomoku::RatedMove& fifth) {
                return gomoku::expectation(fifth.score) >= 0.45;
            };
            const QString said = QString("after %1 %2 Black has %3%. Playable fifth stones: %4")
                                     .arg(gomoku::nameOf(stones[3]).c_str(), gomoku::nameOf(fifths[0].point).c_str())
                                     .arg(qRound(100 * gomoku::expectation(fifths[0].score)))
                                     .arg(std::ranges::count_if(fifths, isPlayable));
            QVERIFY2(cards.record(row).notes.contains(said), qPrintable(cards.record(row).name + ": " + said));
        }
    }

    void aProofThatIsKeptLeavesItsScoreOnTheTree() {
        WindowDriver app;
        open(app, "a.zqm", bytesOf(gomokuJson("", "freestyle", "h8 i8 j8", "f8 a1 a3")));
        app.press(Qt::Key_A);
        QTRY_VERIFY_WITH_TIMEOUT(app.rows("analysis").startsWith("win in 2"), 30'000);
        app.press(Qt::Key_K);
        const QStringList tree = outline(replayed(app).match);
        QVERIFY2(tree[0].contains("k8=W2") && tree[1] == "1k8Zhanqi: win in 2 · proven", qPrintable(tree.join('|')));
    }

    void aMissedLineOfARepertoireComesBack() {
        WindowDriver app;
        QJsonObject json = gomokuJson("h8 h9 i9 take:black g7 offer:j10 offer:i10 i10 i8", "renju");
        json["opening"] = "rif";
        open(app, "kagetsu.zqm", bytesOf(json));
        app.answer("The second player");
        app.press(Qt::Key_D);
        solveWith(app, puzzle(app).header().game->parseMove("take:white"));
        QCOMPARE(app.label("message"), "That is not in your repertoire.");
        app.click("Try again");
        solve(app);
        const Game& game = *findGame("gomoku");
        const ProblemSets sets = app.workspace().problemSets();
        const std::string id = sets.read(sets.heads(game).at(0)).problems.at(0).id;
        QCOMPARE(app.workspace().exercises().dueDay(game, id, {}), QDate::currentDate().addDays(1));

        app.workspace().exercises().noteTry(game, id, false, QDate::currentDate().addDays(-1));
        app.restart();
        app.navigator().showPuzzles(game);
        QCOMPARE(puzzle(app).theme(), kDrillTheme);
        solve(app);
        QCOMPARE(app.workspace().exercises().dueDay(game, id, {}), QDate::currentDate().addDays(3));
        QVERIFY(app.workspace().puzzles().ratings(game).entries().empty());
    }

    void aProblemOfAnyGameIsPassedOnSolvedAndPrinted() {
        for (const Game* game : allGames()) {
            WindowDriver coach;
            coach.navigator().showReplay(randomMatch(*game, game->info().rules().front(), 2, 9))->line().goTo(8);
            coach.whenAsked([&](QDialog& dialog) {
                coach.find<QLineEdit>("caption", &dialog).setText("<b>Find it</b>");
                QTRY_VERIFY_WITH_TIMEOUT(coach.find<QPushButton>("accept", &dialog).isEnabled(), 120'000);
                dialog.accept();
            });
            coach.click("Make a problem…");
            const ProblemSets sets = coach.workspace().problemSets();
            const ProblemSet set = sets.read(sets.heads(*game).at(0));
            QCOMPARE(pagesOf(worksheet("Lesson", set.problems)), 2);
            coach.answerWithFiles({coach.path("game.pdf")});
            coach.click("PDF with the notes…");
            QCOMPARE(pagesOf(readBytes(coach.path("game.pdf"))), 1);

            WindowDriver pupil;
            open(pupil, "lesson.ZQP", problemSetBytes(set));
            QVERIFY(pupil.label("task").endsWith("to play. <b>Find it</b>"));
            solve(pupil);
            QCOMPARE(pupil.label("figure1"), "1 / 1");
        }
    }

    void aWorksheetHasSixToAPageAndItsAnswersApart() {
        const WindowDriver app;
        QCOMPARE(pagesOf(worksheet("Make five", shippedPuzzles("gomoku", "five"))), 2 + 2);
    }

    void aNewcomerBeginsWithOneMoveAndCanPickAnyPuzzle() {
        WindowDriver app;
        app.navigator().showPuzzles(*findGame("gomoku"), PuzzleChoice());
        QCOMPARE(puzzle(app).theme(), "five");
        solveWith(app, puzzle(app).legalMoves().front());
        QCOMPARE(app.label("message"), "Not quite. That does not make five.");
        app.whenAsked([&](QDialog& dialog) {
            auto& kinds = app.find<QListWidget>("kinds", &dialog);
            kinds.setCurrentItem(kinds.findItems("Force a foul", Qt::MatchExactly).at(0));
            QCOMPARE(app.find<QListWidget>("pictures", &dialog).count(), 50);
            dialog.accept();
        });
        app.press(Qt::Key_B);
        QCOMPARE(puzzle(app).theme(), "foul");
    }

    void aProfileHasItsOwnGamesAndABackupHasThemAll() {
        WindowDriver app;
        const Game& game = *findGame("gomoku");
        app.playOn(matchOf(gomokuJson("h8 h9")));
        app.workspace().puzzles().noteSolved(game, "1");
        app.workspace().problemSets().add(parseProblemSet(readBytes(dataPath("problems-1.zqp"))));
        app.go("Home");
        app.whenAsked([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("../小明");
            dialog.accept();
        });
        emit app.find<QToolButton>("profile").menu()->aboutToShow();
        app.click("New profile…");
        QTRY_VERIFY(app.window().wantsRestart());
        const Profiles profiles = app.workspace().profiles();
        const QString id = profiles.chosen();
        const QTemporaryDir elsewhere;
        {
            Workspace pupil(profiles.root(), id);
            QCOMPARE(pupil.preferences().playerName(), "../小明");
            QVERIFY(!pupil.savedGames().has(game) && !pupil.puzzles().isSolved(game, "1"));
            QCOMPARE(pupil.problemSets().heads(game).size(), 1U);
            pupil.puzzles().noteSolved(game, "2");
            backUp(profiles.root(), elsewhere.filePath("1.zqb"));
            pupil.puzzles().noteSolved(game, "3");
            pupil.problemSets().add({&game, "第一课", false, {shippedPuzzles("gomoku").front()}});
            backUp(profiles.root(), elsewhere.filePath("2.zqb"));
            QCOMPARE(refusalOf([&] { profiles.remove(id); }), AnyEnum(Code::ProfileInUse));
        }
        const QDir restored(elsewhere.filePath("data"));
        QVERIFY(restore(elsewhere.filePath("1.zqb"), restored).empty() &&
                restore(elsewhere.filePath("2.zqb"), restored).empty());
        QVERIFY(Workspace(restored, id).puzzles().isSolved(game, "3") &&
                !Workspace(restored).puzzles().isSolved(game, "3"));
        QCOMPARE(Workspace(restored).problemSets().read({&game, "第一课"}).problems.size(), 2U);
        profiles.remove(id);
        QVERIFY(profiles.chosen().isEmpty() && app.workspace().savedGames().has(game));
    }

    void twoPeopleAtOneBoardAreBothNamed() {
        WindowDriver app;
        app.workspace().preferences().setPlayerName("Li Lei");
        app.whenAsked([&](QDialog& dialog) {
            app.pick("white", "Human", &dialog);
            dialog.findChildren<QLineEdit*>("name").at(1)->setText("Han Meimei");
            dialog.accept();
        });
        app.askForGame("gomoku");
        place(app, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
        const std::vector<Participant> players = app.filedMatches().at(0).players;
        QCOMPARE(players[0].name + players[1].name, "Li LeiHan Meimei");
    }

    void foulsAreNeitherMarkedNorAskedAboutOnceThatIsOffOrInARatedGame() {
        for (const bool isRated : {false, true}) {
            WindowDriver app;
            MatchRecord record = matchOf(gomokuJson("f8 a1 g8 a3 h6 a5 h7 a7", "renju"));
            record.players = {{.person = true}, {.level = 1}};
            record.rated = isRated;
            app.workspace().savedGames().save(record);
            app.restart();
            app.clickOnCard("gomoku", "Continue");
            const auto foul = [&] {
                return app.board().board().gameOverlays().describe(record.game().parsePoint("h8"), {});
            };
            QCOMPARE(foul().isEmpty(), isRated);
            app.workspace().preferences().setSwitch(kForfeitWarnings, isRated);
            QVERIFY(foul().isEmpty());
            place(app, "h8");
            QVERIFY(app.session().isOver() && !foul().isEmpty());
        }
    }
};

ZHANQI_TEST(ClubTest)
#include "club_test.moc"
