#include "app/reading/games_to_read.h"
#include "app/reading/reading_page.h"
#include "app/reading/reading_text.h"
#include "app/replay/replay_page.h"
#include "app/rules/annotated_game.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/board/mark_palette.h"

using namespace zhanqi;
using namespace zhanqi::test;

class ReadingTest : public QObject {
    Q_OBJECT

    static const Game& siguo() { return *findGame("siguo"); }

    static const Reading& readingIn(WindowDriver& app) { return app.find<ReadingPage>().reading(); }

    /// The first hidden piece is marked by the palette, and then by a key that is also a shortcut of some pages.
    static void checkMarks(WindowDriver& app) {
        settleLayouts();
        BoardView& view = app.board();
        const Snapshot seen = view.board().snapshot();
        const auto hidden = std::ranges::find_if(
            seen.pieces, [](const SeenPiece& piece) { return piece.point != kNoPoint && piece.kind == kHiddenKind; });
        const PieceId piece = seen.pieceAt(hidden->point);
        app.clickAt(view.positionOf(hidden->point), Qt::RightButton);
        QTest::keyClick(&app.find<MarkPalette>(), '9');
        QCOMPARE(view.board().markOn(piece), '9');
        view.putCursor(view.board().art().centre(hidden->point));
        QTest::keyClick(&view, Qt::Key_B);
        QCOMPARE(view.board().markOn(piece), 'B');
    }

private slots:
    void questionsAreAboutHiddenEnemiesAndTheOddsAllowForTheTruth() {
        for (const char* name : {"siguo", "siguo-bombs"}) {
            const Match match = annotatedGame(name).record.match;
            for (const Seat seat : match.start.seats) {
                Reading reading(match, seat, match.start.seats);
                Referee referee(siguo(), match.start);
                int named = 0;
                int moves = 0;
                for (; !reading.isOver(); referee.play(reading.nextMove()), reading.advance()) {
                    const Snapshot seen = reading.known().snapshot;
                    if (reading.asked()) {
                        const PieceId piece = reading.asked()->piece;
                        QVERIFY(seen.pieces[piece].kind == kHiddenKind && seen.pieces[piece].seat % 2 != seat % 2);
                        const Reading::Answer answer = reading.name(referee.snapshot(kReferee).pieces[piece].kind);
                        QVERIFY(answer.named == answer.truth && answer.merit() > 0 && answer.merit() <= 1);
                        ++named;
                    } else if (reading.asksForMove()) {
                        reading.tryMove(reading.known().legalMoves.back());
                        QCOMPARE(reading.known().history, referee.history());
                        ++moves;
                    }
                    // Nothing is shown but what the seat sees and what has been asked about.
                    const auto hiddenIn = [](const Snapshot& any) {
                        return std::ranges::count(any.pieces, kHiddenKind, &SeenPiece::kind);
                    };
                    QVERIFY(hiddenIn(referee.snapshot(seat)) - hiddenIn(reading.known().snapshot) <= named + moves);
                }
                QVERIFY(named >= 2 && moves >= 1);
            }
        }
    }

    void answersAreScoredAndExplainedToTheEndOfAGameAndOnIntoTheNext() {
        WindowDriver app;
        app.navigator().showReplay(annotatedGame("siguo").record);
        app.click("Read this game");
        const Reading* first = &readingIn(app);
        int named = 0;
        int moves = 0;
        while (!first->isOver()) {
            if (first->asked()) {
                QCOMPARE(app.label("question"), "What is the ringed piece?");
                emit app.find<KindPad>().chosen(first->asked()->odds.front().first);
                QVERIFY2(
                    app.label("message").contains(QRegularExpression(R"([Ww]ell read.* It is: .*\n.*%\)(.*\n)+• It)")),
                    qPrintable(app.label("message")));
                ++named;
            } else if (first->asksForMove()) {
                const Move move = first->nextMove();
                app.clickMove(siguo().pointName(move.from), siguo().pointName(move.to));
                QTRY_VERIFY_WITH_TIMEOUT(app.label("message").endsWith("The game went the same way."), 60'000);
                ++moves;
            }
            app.press(Qt::Key_Space);
        }
        QVERIFY(named >= 3 && moves >= 1);
        app.press(Qt::Key_Space);
        QVERIFY(!readingIn(app).isOver());
    }

    void aVerdictNamesTheLikeliestRanksInEitherLanguage() {
        WindowDriver app;
        Reading reading(annotatedGame("siguo").record.match, 0, {});
        while (!reading.asked()) {
            reading.advance();
        }
        const Observation known = reading.known();
        const Reading::Answer answer = reading.name('B');
        for (const Language language : {Language::Chinese, Language::English}) {
            app.workspace().preferences().setLanguage(language);
            const QString odds = namingVerdict(siguo(), known, answer).section('\n', 1, 1);
            for (const int place : {0, 1}) {
                QVERIFY2(odds.contains(lookOf(siguo()).pieceName(answer.deduction.odds.at(place).first)),
                         qPrintable(odds));
            }
        }
    }

    void aGameOfTheLibraryIsReadOnlyOnceItHasEnded() {
        WindowDriver app;
        const Library library = app.workspace().library();
        library.add(randomMatch(siguo(), "online", 1, 80), "Unfinished");
        QVERIFY(!libraryGameToRead(siguo(), library, {}));
        library.add(annotatedGame("siguo").record, "Finished");
        app.navigator().showPuzzles(siguo());
        app.click("Read a game");
        app.pick("source", "Games in my library");
        app.click("Another game");
        QCOMPARE(readingIn(app).nextMove(),
                 annotatedGame("siguo").record.match.tree.mainLine()[readingIn(app).known().history.size()]);
    }

    void aFinishedCopyOfARunningRatedGameIsNotRead() {
        WindowDriver app;
        app.workspace().preferences().setChoices(siguo(), {.options = {{kRules, "online"}}});
        app.navigator().playOf(siguo()).playRated();
        app.click("Start the battle");
        MatchRecord copy = app.record();
        Referee referee(siguo(), copy.match.start);
        std::vector<Move> line;
        for (Random random(1); !referee.isOver(); referee.play(line.back())) {
            line.push_back(random.pick(referee.legalMoves()));
        }
        copy.match = copy.match.withOnly(line);
        app.workspace().library().add(copy, "Copy");
        app.navigator().showReading(siguo());
        app.pick("source", "Games in my library");
        app.answer("OK");
        app.click("Another game");
        QVERIFY2(app.dialogText().contains("rated"), qPrintable(app.dialogText()));
        QCOMPARE(app.find<QComboBox>("source").currentIndex(), 0);
    }

    void marksWorkWhereverPiecesAreHidden() {
        WindowDriver app;
        app.workspace().preferences().setPace(Preferences::kPaces.front());
        app.navigator().showReading(
            siguo(), std::make_unique<Reading>(annotatedGame("siguo").record.match, 0, std::vector<Seat>()));
        app.press(Qt::Key_Space);
        checkMarks(app);
        app.navigator().showPuzzles(siguo(), PuzzleChoice{.filter = {"rank"}});
        checkMarks(app);
        app.navigator().showReplay(annotatedGame("siguo").record)->watchAs(0);
        checkMarks(app);
        app.press(Qt::Key_T);
        QCOMPARE(app.board().board().guesses().size(), 1U);
    }
};

ZHANQI_TEST(ReadingTest)
#include "reading_test.moc"
