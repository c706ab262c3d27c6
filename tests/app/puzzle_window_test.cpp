#include "app/puzzle/puzzle_controller.h"
#include "core/registry.h"
#include "tests/support/shipped_puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

using namespace zhanqi;
using namespace zhanqi::test;

class PuzzleWindowTest : public QObject {
    Q_OBJECT

    using State = PuzzleSession::State;

    static const PuzzleSession& puzzle(WindowDriver& app) { return *app.navigator().puzzles()->session(); }

    static void choose(WindowDriver& app, const char* game, const QString& kind) {
        app.clickOnCard(game, "Today's puzzle");
        auto& box = app.find<QComboBox>("kind");
        box.setCurrentIndex(box.findText(kind));
        emit box.activated(box.currentIndex());
    }

    static void make(WindowDriver& app, const Move& move) {
        const Game& game = *puzzle(app).header().game;
        if (move.from == kNoPoint) {
            app.clickAt(app.at(game.pointName(move.to)));
        } else {
            const auto ways = std::ranges::count_if(
                puzzle(app).legalMoves(), [&](const Move& any) { return any.from == move.from && any.to == move.to; });
            app.board().settle();
            app.clickMove(game.pointName(move.from), game.pointName(move.to));
            if (ways > 1) {
                app.chooseOnBoard(app.board().board().gameOverlays().variantName(move));
            }
        }
        QVERIFY(QTest::qWaitFor([&] { return puzzle(app).state() != State::Busy; }, 60'000));
    }

    static void solve(WindowDriver& app) {
        const Game& game = *puzzle(app).header().game;
        if (const std::optional<Question> question = puzzle(app).question(); question && question->asksForKind()) {
            app.click(QString(QChar(question->kind)) + ' ' + lookOf(game).pieceName(question->kind));
        } else if (question) {
            app.clickAt(app.at(game.pointName(question->point)));
        }
        for (int moves = 0; moves < 20 && puzzle(app).rightMove(); ++moves) {
            make(app, *puzzle(app).rightMove());
        }
        QCOMPARE(puzzle(app).state(), State::Solved);
    }

    static std::vector<RatingLog::Entry> tries(WindowDriver& app, const char* game) {
        return app.workspace().puzzles().ratings(*findGame(game)).entries();
    }

private slots:
    void everyKindCanBeSolvedWithTheMouse_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("kind");
        for (const char* game : {"siguo", "sanguo", "gomoku"}) {
            const PuzzleText& text = *lookOf(*findGame(game)).puzzleText();
            for (const std::string_view theme : text.themes()) {
                QTest::newRow(std::string(theme).c_str())
                    << QByteArray(game) << QString::fromStdString(std::string(theme));
            }
        }
    }

    void everyKindCanBeSolvedWithTheMouse() {
        QFETCH(const QByteArray, game);
        QFETCH(const QString, kind);
        WindowDriver app;
        choose(app, game, lookOf(*findGame(game.data())).puzzleText()->themeName(kind.toStdString()));
        QCOMPARE(puzzle(app).theme(), kind.toStdString());
        solve(app);
        QVERIFY(app.label("message").startsWith("Solved!") && app.label("figure1").startsWith("1 / "));
        QVERIFY(tries(app, game).at(0).change > 0);
        app.click("Next puzzle");
        QVERIFY(puzzle(app).state() == State::SolversTurn && puzzle(app).theme() == kind.toStdString());
    }

    void lookingBackWhileTheLastMoveTravelsStillShowsTheVerdict() {
        WindowDriver app;
        choose(app, "sanguo", "Surround");
        make(app, *puzzle(app).rightMove());
        auto& list = app.find<QListView>("moves");
        emit list.pressed(list.model()->index(1, 0));
        QVERIFY(app.label("message").startsWith("Solved!"));
        QCOMPARE(list.model()->rowCount(), std::ssize(puzzle(app).history()) + 1);
    }

    void eachGameKeepsTheKindThatWasChosen() {
        WindowDriver app;
        choose(app, "gomoku", "Force a foul");
        const std::vector<Ply> history = puzzle(app).history();
        app.click("Sanguo");
        app.click("Gomoku");
        QVERIFY(puzzle(app).theme() == "foul" && puzzle(app).history() == history);
    }

    void todaysPuzzleStartsAStreakThatHomeShows() {
        WindowDriver app;
        const QDate today = QDate::currentDate();
        app.workspace().puzzles().noteSolved(*findGame("siguo"), "x", today.addDays(-1));
        app.workspace().puzzles().noteSolved(*findGame("siguo"), "y", today.addDays(-3));
        QCOMPARE(app.workspace().puzzles().streak(today), 1);
        QCOMPARE(app.workspace().puzzles().streak(today.addDays(1)), 0);
        app.clickOnCard("gomoku", "Today's puzzle");
        solve(app);
        app.restart();
        QCOMPARE(app.label("greeting"), "Daily puzzles: 2 days in a row");
        QVERIFY(app.find<QLabel>("puzzle", &app.find<QWidget>("gomoku")).text().startsWith("Solved."));
    }

    void aNewcomersDailyPuzzleIsEasyAndLaterNoneComesTwiceBeforeAllHaveCome() {
        WindowDriver app;
        const PuzzleProgress& progress = app.workspace().puzzles();
        const QDate today = QDate::currentDate();
        for (const Game* game : allGames()) {
            for (int day = 0; day < 30; ++day) {
                QVERIFY(PuzzleBook(*game).daily(today.addDays(day), progress).grade() == Puzzle::Grade::Easy);
            }
        }
        const PuzzleBook book(*findGame("sanguo"));
        const std::string todays = book.daily(today, progress).id;
        for (int solved = 0; solved < 5; ++solved) {
            progress.ratings(*findGame("sanguo")).add(QString::number(solved), {1000, 150, 1});
        }
        QCOMPARE(book.daily(today, progress).id, todays);
        std::set<std::string> ids;
        for (int day = 0; day < book.puzzles().size(); ++day) {
            ids.insert(book.daily(today.addDays(2 + day), progress).id);
        }
        QCOMPARE(std::ssize(ids), book.puzzles().size());
    }

    void puzzlesKeepToTheRulesThatWereChosen() {
        WindowDriver app;
        app.navigator().showPuzzles(*findGame("siguo"));
        app.pick("rules", "Classic rules");
        emit app.find<QComboBox>("rules").activated(1);
        app.restart();
        app.navigator().showPuzzles(*findGame("siguo"), PuzzleChoice());
        for (int tried = 0; tried < 12; ++tried) {
            QCOMPARE(puzzle(app).header().options.rules(), "classic");
            app.click("Hint");
            app.click("Another puzzle");
        }
    }

    void aWrongMoveIsRefutedAndOnlyTheFirstTryCounts() {
        WindowDriver app;
        choose(app, "gomoku", "The only defence");
        const std::size_t plies = puzzle(app).history().size();
        make(app, puzzle(app).legalMoves().back());
        QVERIFY(puzzle(app).state() == State::Refuted && puzzle(app).history().size() == plies + 2);
        // The click that takes it back places no stone.
        app.clickAt(app.at("a1"));
        QVERIFY(puzzle(app).state() == State::SolversTurn && puzzle(app).history().size() == plies);
        solve(app);
        QVERIFY(tries(app, "gomoku").size() == 1 && tries(app, "gomoku").front().change < 0);
        app.click("Analyse");
        QCOMPARE(app.board().board().history().size(), plies + 1);
    }

    void hintsComeByStepsAndCostTheTry() {
        WindowDriver app;
        choose(app, "siguo", "Name the piece");
        const Question question = puzzle(app).question().value();
        const GameLook& look = lookOf(*findGame("siguo"));
        QCOMPARE(app.shownAt(look.game().pointName(question.point)), '?');
        QStringList hints;
        for (int step = 0; step < 3; ++step) {
            app.press(Qt::Key_H);
            hints += app.label("message");
        }
        QVERIFY2(!hints[0].contains("•") && hints[1].contains("•") && hints[2].contains(look.pieceName(question.kind)),
                 qPrintable(hints.join('\n')));
        app.click("F Flag");
        QVERIFY(app.label("message").startsWith("No, "));
        solve(app);
        QVERIFY(tries(app, "siguo").at(0).change < 0 && !app.label("message").startsWith("Solved!"));
        QCOMPARE(app.shownAt(look.game().pointName(question.point)), question.kind);
    }

    void theNextPuzzleFollowsTheRatingAndAllComeRoundInTheEnd() {
        const QTemporaryDir folder;
        Workspace workspace(folder.path());
        const Game& game = *findGame("gomoku");
        const PuzzleBook book(game);
        const int first = book.next({}, workspace.puzzles(), {})->rating;
        for (const char* id : {"a", "b", "c", "d", "e"}) {
            workspace.puzzles().ratings(game).add(id, {1900, 150, 1});
        }
        QVERIFY(book.next({}, workspace.puzzles(), {})->rating > first + 900);

        const PuzzleBook::Filter filter{"foul", Puzzle::Grade::Easy};
        const int count = book.count(filter, workspace.puzzles()).second;
        std::string current;
        for (int round = 0; round < 2; ++round) {
            std::set<std::string> ids;
            for (int puzzle = 0; puzzle < count; ++puzzle) {
                ids.insert(current = book.next(filter, workspace.puzzles(), current)->id);
                workspace.puzzles().ratings(game).add(QString::fromStdString(current), {1000, 150, 1});
                workspace.puzzles().noteSolved(game, current);
            }
            QCOMPARE(std::ssize(ids), count);
        }
    }

    void aReviewedMistakeCanBeTriedAgain() {
        WindowDriver app;
        choose(app, "gomoku", "My mistakes");
        QVERIFY(app.label("task").startsWith("No mistakes"));
        // A board with no puzzle still hears that the pointer has left it.
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&app.board(), &leave);
        app.press(Qt::Key_H, Qt::ControlModifier);

        MatchRecord record = matchOf(gomokuJson("h8 a1 i8 a3 j8 a5 o15 resign"));
        record.players = {{.person = true}, {.level = 1}};
        const Game& game = record.game();
        record.match.review[record.match.tree.parent(record.match.tree.lineEnd())] = {
            .best = {game.parseMove("g8"), 1, 3}, .played = {.score = 0.5}, .cost = 1, .nodes = 1, .isConfirmed = true};
        app.workspace().matches().add(record);
        choose(app, "gomoku", "My mistakes");
        QCOMPARE(app.label("task"), "Your move here was a mistake: o15. Find a better one.");
        make(app, game.parseMove("o15"));
        QVERIFY2(app.label("message").startsWith("Not quite. It misses a win by fours."),
                 qPrintable(app.label("message")));
        app.click("Try again");
        make(app, game.parseMove("k8"));
        QVERIFY(puzzle(app).state() == State::Solved && tries(app, "gomoku").empty());
        QCOMPARE(app.label("figure1"), "1 / 1");
    }

    void resultsThatCannotBeKeptAreReported() {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("file"), {});
        WindowDriver app(folder.filePath("file/data"));
        app.clickOnCard("gomoku", "Today's puzzle");
        solve(app);
        QVERIFY(app.label("saveWarning").startsWith("Your results are not being saved."));
    }
};

ZHANQI_TEST(PuzzleWindowTest)
#include "puzzle_window_test.moc"
