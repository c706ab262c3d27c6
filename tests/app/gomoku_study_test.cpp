#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/grid.h"
#include "core/gomoku/stone_set_up.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QXmlStreamReader>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;

class GomokuStudyTest : public QObject {
    Q_OBJECT

    static FormationLibrary& library(WindowDriver& app) { return app.workspace().formations(gomoku::game()); }
    static const MatchRecord& replayed(WindowDriver& app) { return app.find<ReplayPage>().document().record(); }

    static void editNew(WindowDriver& app, const QByteArrayList& points) {
        app.click("Formations");
        app.click("Gomoku");
        app.click("New");
        for (const QByteArray& point : points) {
            app.clickAt(app.at(point.toStdString()));
        }
    }

    static Start positionAt(WindowDriver& app, int row) {
        return gomoku::setUp().startOf(library(app).record(row).formation).value();
    }

private slots:
    void all26RenjuOpeningsAreThereAndNoTwoAreMirrorImages() {
        WindowDriver app;
        std::set<std::array<int, 4>> shapes;
        for (int row = 0; row < library(app).rowCount(); ++row) {
            const gomoku::Stones stones = gomoku::stonesOf(positionAt(app, row));
            const auto offset = [](Point point) { return QPoint(gomoku::xOf(point) - 7, gomoku::yOf(point) - 7); };
            const QPoint white = offset(stones[1].at(0));
            const QPoint black = offset(stones[0].at(1));
            QVERIFY(offset(stones[0][0]).isNull() && std::max(std::abs(black.x()), std::abs(black.y())) <= 2);
            const QPoint mirrored = white.x() == 0 ? QPoint(-black.x(), black.y()) : black.transposed();
            shapes.insert(std::min(std::array{white.x(), white.y(), black.x(), black.y()},
                                   std::array{white.x(), white.y(), mirrored.x(), mirrored.y()}));
        }
        QCOMPARE(std::pair(library(app).rowCount(), shapes.size()), std::pair(26, std::size_t{26}));
    }

    void positionIsEditedSavedAndPlayedFromWithEitherSideToMove() {
        WindowDriver app;
        editNew(app, {"h8", "i9", "a1", "b2"});
        app.clickAt(app.at("b2"), Qt::RightButton);
        app.click("Rotate");
        app.click("Undo");
        app.find<QComboBox>("first").setCurrentText("Black");
        app.click("Save");
        QCOMPARE(positionAt(app, 0), matchOf(gomokuJson("", "freestyle", "h8 a1", "i9")).match.start);
        app.answer("Play");
        app.click("Play from here…");
        QCOMPARE(app.label("prompt"), "Your move");
        QCOMPARE(app.session().view().pieces.size(), 3U);
        QVERIFY(app.record().assisted);
    }

    void editorRefusesAFiveAndABoardTooSmallForItsStones() {
        WindowDriver app;
        editNew(app, {});
        app.find<QComboBox>("stoneColour").setCurrentText("White");
        for (const char* point : {"o1", "o2", "o3", "o4", "o5"}) {
            app.clickAt(app.at(point));
        }
        QVERIFY(app.label("message").contains("five in a row"));
        app.find<QComboBox>("size").setCurrentText("9×9");
        QCOMPARE(app.label("message") + app.find<QComboBox>("size").currentText(), "o1 is not on a board of 9×9.15×15");
    }

    void positionIsAnalysedWithHintsVariationsAndLabels() {
        WindowDriver app;
        editNew(app, {"a1", "h8", "a2", "h9", "a3", "j3", "a4"});
        app.click("Try moves");
        app.click("Hint");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("message"), "Suggested move: a5. It blocks a four.", 30'000);
        app.clickAt(app.at("a5"));
        app.clickAt(app.at("h10"), Qt::RightButton);
        app.answerWithFiles({app.path("study.sgf")});
        app.click("Save");
        QCOMPARE(outline(readMatch(app.path("study.sgf")).match), (QStringList{"0", "1a5 h10=A"}));
        app.answer("Cancel");
        QVERIFY(!app.window().close());
    }

    void replayThatAFormatCannotHoldWarnsAndStaysUnsaved() {
        WindowDriver app;
        writeBytes(app.path("resigned.zqm"), bytesOf(gomokuJson("h8 resign")));
        app.window().openPaths({app.path("resigned.zqm")});
        QTest::keyClick(&app.comment(), 'x');
        app.answerWithFiles({app.path("resigned.txt")});
        app.answer("OK");
        app.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(app.dialogText().contains("That format cannot store: how the game ended, comments."));
        app.answer("Cancel");
        QVERIFY(!app.window().close());
    }

    void lossySaveFromTheGamePageWarns() {
        WindowDriver app;
        app.playOn(matchOf(gomokuJson("h8 h9", "renju")));
        app.answerWithFiles({app.path("game.txt")});
        app.answer("OK");
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.dialogText().contains("That format cannot store: the rules,"));
    }

    void sgfOnTheClipboardIsReadAsSgf() {
        WindowDriver app;
        QApplication::clipboard()->setText("(;CA[gb2312]RU[Renju]EV[省赛];B[hh]C[好棋])");
        app.click("Paste Gomoku moves");
        QCOMPARE(replayed(app).match.start.rules(), "renju");
        QCOMPARE(outline(replayed(app).match).at(1) + app.label("caption"), "1h8好棋省赛");
    }

    void readingAnotherWayKeepsToTheOpenFileAfterACancel() {
        WindowDriver app;
        writeBytes(app.path("a.sgf"), "(;B[aa])");
        writeBytes(app.path("b.sgf"), "(;B[bb])");
        app.window().openPaths({app.path("a.sgf")});
        QTest::keyClick(&app.comment(), 'x');
        app.answer("Cancel");
        app.window().openPaths({app.path("b.sgf")});
        app.whenAsked([](QDialog& dialog) { dialog.accept(); });
        app.answer("Don't save");
        app.click("Reopen with other rules or encoding…");
        QCOMPARE(outline(replayed(app).match), (QStringList{"0", "1a15"}));
    }

    void commentPastTheLimitIsShownInPartAndKeptWhole() {
        WindowDriver app;
        const QByteArray comment(300'000, 'w');
        writeBytes(app.path("long.sgf"), "(;C[" + comment + "];B[hh])");
        app.window().openPaths({app.path("long.sgf")});
        auto& field = app.comment();
        QCOMPARE(field.toPlainText().size(), 10'000);
        QVERIFY(app.label("limit").endsWith("The rest is kept."));
        QTest::keyClick(&field, 'x');
        QVERIFY(app.label("limit").contains("can have at most"));
        QTest::keyClick(&field, Qt::Key_Delete);
        QCOMPARE(replayed(app).match.tree.comment(MoveTree::kRoot), comment.chopped(1).toStdString());
    }

    void pictureIsValidSvgWhateverALabelHolds() {
        WindowDriver app;
        writeBytes(app.path("odd.sgf"), "(;LB[aa:<&\">][bb:a\x01\x1B][cc:\xEF\xBF\xBF][dd:\\]\\]>];B[hh])");
        app.window().openPaths({app.path("odd.sgf")});
        app.answerWithFiles({app.path("odd.svg")});
        app.click("Picture…");
        QXmlStreamReader reader(readBytes(app.path("odd.svg")));
        QString text;
        while (!reader.atEnd()) {
            text += reader.readNext() == QXmlStreamReader::Characters ? reader.text() : QStringView();
        }
        QVERIFY2(!reader.hasError() && text.contains("]]>"), qPrintable(reader.errorString()));
    }

    void movesArePastedAndAPositionIsKeptFromThem() {
        WindowDriver app;
        QApplication::clipboard()->setText("H8, i9 j10");
        app.click("Paste Gomoku moves");
        app.press(Qt::Key_End);
        app.answer("OK");
        app.click("Save this position…");
        QCOMPARE(library(app).record(0).snapshot().pieces.size(), 3U);
        QCOMPARE(positionAt(app, 0).first, 1);
    }

    void windowOffersTheGamesOfAnSgfAndAnEncodingForItsText() {
        WindowDriver app;
        writeBytes(app.path("two.sgf"), "(;C[\xBA\xC3];B[hh])(;B[aa]C[\xC6\xE5])");
        app.whenAsked([&](QDialog& dialog) {
            auto& games = app.find<QListView>("games", &dialog);
            games.setCurrentIndex(games.model()->index(1, 0));
            app.find<QComboBox>("encoding", &dialog).setCurrentText("GB18030");
            dialog.accept();
        });
        app.window().openPaths({app.path("two.sgf")});
        QVERIFY(app.dialogText().contains("Some text is not valid UTF-8"));
        QCOMPARE(outline(replayed(app).match).at(1), "1a15棋");

        app.whenAsked([&](QDialog& dialog) {
            app.find<QComboBox>("rules", &dialog).setCurrentText("Renju");
            dialog.accept();
        });
        app.click("Reopen with other rules or encoding…");
        QCOMPARE(replayed(app).match.start.rules() + movesOf(replayed(app)).toStdString(), "renjua15");
    }

    void analyseUsesTheRulesChosenAboveIt() {
        WindowDriver app;
        editNew(app, {"h8", "a1"});
        app.find<QComboBox>("analysedRules").setCurrentText("Renju");
        app.click("Try moves");
        QCOMPARE(replayed(app).match.start.rules(), "renju");
    }
};

ZHANQI_TEST(GomokuStudyTest)
#include "gomoku_study_test.moc"
