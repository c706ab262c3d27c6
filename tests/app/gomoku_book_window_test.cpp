#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/gomoku/gomoku_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/board/board_picture.h"
#include "views/gomoku/gomoku_diagram.h"
#include "views/panels/strength_graph.h"

#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>

using namespace zhanqi;
using namespace zhanqi::test;

class GomokuBookWindowTest : public QObject {
    Q_OBJECT

    static constexpr auto kBook =
        "(;RU[renju];B[hh];W[ig];B[ji]C[A Sound start]LB[ii:A]CR[ii](;W[ii];B[ij]C[unsound])(;W[jg]))";

    static void open(WindowDriver& app, const QByteArray& sgf) {
        writeBytes(app.path("book.sgf"), sgf);
        app.window().openPaths({app.path("book.sgf")});
    }

    static const ReplayLine& line(WindowDriver& app) { return app.find<ReplayPage>().line(); }
    static const MatchDocument& document(WindowDriver& app) { return app.find<ReplayPage>().document(); }
    static QStringList tree(WindowDriver& app) { return outline(document(app).record().match); }
    static QStringList treeOf(const QByteArray& sgf) { return outline(parseMatch({"a.sgf", sgf}).match); }

    static void place(WindowDriver& app, const QString& points) {
        for (const QString& point : points.split(' ')) {
            app.clickAt(app.at(point.toStdString()));
        }
    }

    static void merge(WindowDriver& app, const QByteArray& sgf) {
        writeBytes(app.path("other.sgf"), sgf);
        app.answerWithFiles({app.path("other.sgf")});
        app.click("Merge a file into this one…");
    }

private slots:
    void theSidePanelScrollsOnlyWhereItHasNoRoom() {
        WindowDriver app;
        open(app, kBook);
        place(app, "h8 i9 j7 i7");
        const QScrollBar& bar = *app.find<QScrollArea>("sidePanel").verticalScrollBar();
        QTRY_COMPARE(bar.maximum(), 0);
        for (int row = 0; row < 20; ++row) {
            app.find<QScrollArea>("sidePanel").widget()->layout()->addWidget(new QLabel("More than fits"));
        }
        QTRY_VERIFY(bar.maximum() > 0);
        QCOMPARE(app.window().height(), 720);
    }

    void aMirroredLineIsFollowedThroughTheBookWithoutChangingIt() {
        WindowDriver app;
        open(app, kBook);
        place(app, "h8 g9 f7");
        QCOMPARE(app.comment().toPlainText(), "A Sound start");
        QCOMPARE(app.window().windowTitle(), "book.sgf – Zhanqi");
        app.press(Qt::Key_Right);
        QCOMPARE(app.shownAt("g7"), 'O');
        app.press(Qt::Key_Down);
        QCOMPARE(std::pair(app.shownAt("g7"), app.shownAt("f9")), std::pair(' ', 'O'));
        QVERIFY(!document(app).isModified());

        QTest::keyClicks(&app.comment(), "new");
        app.answerWithFiles({app.path("book.lib")});
        app.answer("OK");
        app.click("Save as…");
        QCOMPARE(outline(readMatch(app.path("book.lib")).match),
                 treeOf(QByteArray(kBook).replace("W[jg]", "W[jg]C[new]")));
    }

    void everyKindOfEditIsUndoneAndRedone() {
        WindowDriver app;
        open(app, kBook);
        const QList<std::function<void()>> edits{
            [&] { place(app, "a1"); },
            [&] { QTest::keyClicks(&app.comment(), "typed"); },
            [&] { app.click("Make main line"); },
            [&] { app.click("Rotate clockwise"); },
            [&] { merge(app, "(;B[hh]C[merged];W[aa])"); },
            [&] { app.click("Flip left to right"); },
            [&] { app.click("Delete from here"); },
        };
        QList<QStringList> states{tree(app)};
        for (const auto& edit : edits) {
            edit();
            QVERIFY(!states.contains(tree(app)));
            states += tree(app);
        }
        for (qsizetype step = edits.size(); step-- > 0;) {
            app.click("Undo");
            QCOMPARE(tree(app), states[step]);
        }
        QVERIFY(!document(app).isModified());
        for (qsizetype step = 1; step < states.size(); ++step) {
            app.click("Redo");
            QCOMPARE(tree(app), states[step]);
        }

        app.answer("Open the replay");
        app.restart();
        reportOnWorkspace(app.navigator());
        QCOMPARE(tree(app), states.last());
    }

    void aMoveOfTheMainLineCanBeDeletedWithAllAfterIt() {
        WindowDriver app;
        open(app, kBook);
        place(app, "h8 i9");
        app.press(Qt::Key_Delete);
        QCOMPARE(tree(app), treeOf("(;B[hh])"));
        QVERIFY(document(app).hasUnsavedWork());
    }

    void aFileOfAnotherBoardIsNotMerged() {
        WindowDriver app;
        open(app, "(;B[hh])");
        merge(app, "(;SZ[19];B[aa])");
        QVERIFY(app.label("message").startsWith("Games can be merged only") && !document(app).isModified());
    }

    void theTreeAndTheSearchLeadToAMove() {
        WindowDriver app;
        open(app, kBook);
        QVERIFY(!app.window().findChild<StrengthGraph*>()->isVisible());
        app.click("Tree");
        QCOMPARE(app.rows("tree"), "1. h8 i9 j7 *");
        auto& view = app.find<QTreeView>("tree");
        view.expandAll();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(1, 0, view.model()->index(0, 0))).center());
        QCOMPARE(app.shownAt("j9"), 'O');
        auto& sought = app.find<QLineEdit>("sought");
        QTest::keyClicks(&sought, "sound");
        QTest::keyClick(&sought, Qt::Key_Return);
        QCOMPARE(app.rows("finds"), "3. j7  A Sound start\n5. i6  unsound");
        QTest::keyClick(&sought, Qt::Key_Return);
        QCOMPARE(app.shownAt("i6"), 'O');
    }

    void aProofIsSteppedThroughAndOnlyThenAddedToTheTree() {
        WindowDriver app;
        open(app, "(;AB[fh][gh][hj][hi]AW[aa][ao][oa][on]PL[B])");
        app.press(Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(app.label("analysisState").startsWith("There is no win by fours."), 30'000);
        app.click("Win by threes (VCT)");
        QTRY_VERIFY_WITH_TIMEOUT(app.rows("analysis").startsWith("win in 3"), 30'000);
        app.click("Step through");
        QVERIFY(line(app).ply() == 1 && !document(app).isModified());
        QVERIFY(document(app).record().match.tree.mainLine().empty());
        const std::vector<Move> shown = line(app).movesTo(line(app).length());
        app.press(Qt::Key_Insert);
        QVERIFY(document(app).isModified());
        QCOMPARE(document(app).record().match.tree.mainLine(), shown);
        app.click("Undo");
        QVERIFY(!document(app).isModified());
    }

    void analysisKeepsItsOptionsAndLeavesMovesOut() {
        WindowDriver app;
        open(app, "(;AB[aa][on]AW[gh][hh][ih]PL[B])");
        app.click("Analysis");
        app.click("1 line");
        app.click("Endless");
        QCOMPARE(std::pair(app.workspace().preferences().analysisOptions().lines,
                           app.workspace().preferences().analysisOptions().seconds),
                 std::pair(1, 0));
        app.click("Exclude moves");
        place(app, "f8");
        QTRY_VERIFY_WITH_TIMEOUT(app.rows("analysis").contains("  j8") && app.label("analysisState").contains("nodes"),
                                 30'000);
        place(app, "j8");
        QTRY_VERIFY_WITH_TIMEOUT(app.rows("analysis").startsWith("loss in 2"), 30'000);
        QVERIFY(!app.rows("analysis").contains('\n') && !document(app).isModified());
    }

    void aDiagramIsBlackAndWhiteCroppedAndNumberedAsAsked() {
        WindowDriver app;
        open(app, kBook);
        app.press(Qt::Key_End);
        app.whenAsked([&](QDialog& dialog) { app.click("Copy to the clipboard", &dialog); });
        app.click("Diagram for print…");
        const QImage cropped = QApplication::clipboard()->image();
        QVERIFY(!cropped.isNull() && cropped.isGrayscale() && cropped.width() < cropped.height());

        const Drawing drawing = gomoku::printedDiagram(
            line(app).snapshot(), {.caption = "<Fig. 1>", .hasCoordinates = false, .firstMove = 4, .firstNumber = 21});
        const QString svg = pictureBytes(drawing, "a.svg", 1);
        QStringList texts;
        for (const auto& match : QRegularExpression(">([^<>]*)</text>").globalMatch(svg)) {
            texts += match.captured(1);
        }
        QCOMPARE(texts.join(' '), "21 22 &lt;Fig. 1&gt;");
    }
};

ZHANQI_TEST(GomokuBookWindowTest)
#include "gomoku_book_window_test.moc"
