#include "core/formats/files.h"
#include "core/siguo/formats/qq_formation.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/library/library_text.h"
#include "views/siguo/trial_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QSvgRenderer>

using namespace zhanqi;
using namespace zhanqi::test;

class FormationEditorTest : public QObject {
    Q_OBJECT

    static FormationLibrary& library(WindowDriver& app) { return app.workspace().formations(siguo::game()); }
    static FormationRecord sample() { return {&siguo::game(), siguo::setUp().rules().parse(kFormation), "Sample"}; }

    static void openWithSample(WindowDriver& app) {
        library(app).add(sample());
        app.click("Formations");
    }

    static QString copied(WindowDriver& app) {
        app.click("Copy as letters");
        return QApplication::clipboard()->text();
    }

private slots:
    void dozenStartersAreSoundDistinctAndDescribedInBothLanguages() {
        WindowDriver app;
        QSet<QString> seen;
        for (const Language language : {Language::English, Language::Chinese}) {
            Appearance::instance().apply(language, false);
            for (int row = 0; row < library(app).rowCount(); ++row) {
                const FormationRecord record = wordedFormation(library(app), row);
                QVERIFY2(!library(app).isDraft(row) && siguo::setUp().rules().advice(record.formation, 0).empty(),
                         qPrintable(record.name));
                seen += {record.name, record.notes, QString::fromStdString(record.formation)};
            }
        }
        QCOMPARE(seen.size(), 12 * 5);
    }

    void aFormationIsTestedAndASwapCanBeTakenAndUndone() {
        WindowDriver app;
        library(app).add({&siguo::game(), siguo::setUp().rules().parse("11122/2.3.3/34.45/5.6.6/77BMM/BF89M"), "Poor"});
        app.click("Formations");
        const QString before = copied(app);
        app.whenAsked([&](QDialog& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(app.find<QLabel>("trialScore", &dialog).text().startsWith("Expected score: "),
                                     60'000);
            QVERIFY(app.find<QLabel>("fates", &dialog).text().contains("The Flag is taken in "));
            QVERIFY(app.find<QLabel>("whenKnown", &dialog).text().startsWith("Once both enemies know it: "));
            const auto concludeWith = [&](int wins) {
                const Tally tally{.wins = wins, .losses = wins};
                dynamic_cast<siguo::TrialDialog&>(dialog).conclude({tally, tally, {.armies = 1}, {.armies = 1}});
            };
            concludeWith(5);
            QVERIFY(app.find<QLabel>("noSwap", &dialog).text().startsWith("None would gain more than"));
            concludeWith(5000);
            app.find<QPushButton>("swap", &dialog).click();
            dialog.accept();
        });
        app.click("Test this formation");
        QTRY_VERIFY_WITH_TIMEOUT(app.hasAnsweredAll() && QApplication::activeModalWidget() == nullptr, 60'000);
        const QString after = copied(app);
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to()),
                 2);
        app.click("Undo");
        QCOMPARE(copied(app), before);
    }

    void deleteTakesTheFormationThatWasRightClicked() {
        WindowDriver app;
        FormationRecord other = sample();
        other.name = "Other";
        library(app).add(other);
        openWithSample(app);
        auto& list = app.find<QListView>();
        const auto clickRow = [&](int row, Qt::MouseButton button) {
            QTest::mouseClick(list.viewport(), button, {}, list.visualRect(list.model()->index(row, 0)).center());
        };
        const QString opened = library(app).record(0).name;
        clickRow(0, Qt::LeftButton);
        clickRow(1, Qt::RightButton);
        app.answer("Delete");
        app.click("Delete");
        QCOMPARE(std::pair(library(app).rowCount(), library(app).record(0).name), std::pair(13, opened));
    }

    void swapMirrorUndoAndRedo() {
        WindowDriver app;
        openWithSample(app);
        app.dragMove(app.at("g6"), app.at("k6"));
        app.click("Mirror");
        QCOMPARE(copied(app), "91367/5.3.5/73.18/4.2.B/BM2M6/12MF4");
        app.click("Undo");
        app.click("Undo");
        QCOMPARE(copied(app).toStdString(), kFormation);
        app.click("Redo");
        QCOMPARE(app.shownAt("k6"), '9');
    }

    void brokenRuleIsNamedAtOnceForEitherPieceOfASwap() {
        WindowDriver app;
        openWithSample(app);
        app.clickMove("g3", "g6");
        QCOMPARE(app.label("message"), "A Bomb cannot start in the front row.");
        app.clickMove("g6", "h2");
        QCOMPARE(app.label("message"), "Mines must be in the last two rows.");
        app.clickMove("g6", "h5");
        QCOMPARE(app.label("message"), "Camps must be empty at the start.");
        QCOMPARE(copied(app).toStdString(), kFormation);
    }

    void adviceFollowsTheFormationInHand() {
        WindowDriver app;
        openWithSample(app);
        app.clickMove("g6", "j1");
        QVERIFY(app.label("advice").contains("piece on j1 is wasted"));
    }

    void draftIsKeptButCannotBeTheDefault() {
        WindowDriver app;
        openWithSample(app);
        app.clickAt(app.at("g6"), Qt::RightButton);
        app.click("Save");
        app.restart();
        app.click("Formations");
        QCOMPARE(FormationListModel(library(app)).index(0, 0).data(), "Sample (draft)");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, app.click("Start my games with this one"));
        app.click("Fill the rest");
        QCOMPARE(app.shownAt("g6"), '9');
    }

    void editingAStarterSavesACopy() {
        WindowDriver app;
        app.click("Formations");
        const Formation starter = library(app).record(0).formation;
        app.click("Mirror");
        app.click("Save");
        QCOMPARE(library(app).record(0).name, "Steady Line (copy)");
        QCOMPARE(library(app).record(1).formation, starter);
        QVERIFY(library(app).record(0).notes.isEmpty() && !library(app).record(1).notes.isEmpty());
    }

    void duplicateRenameSearchDeleteAndUndoDelete() {
        WindowDriver app;
        openWithSample(app);
        app.click("Duplicate");
        app.whenAsked([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("../<b>Zebra");
            dialog.accept();
        });
        app.click("Rename…");
        QTest::keyClicks(&app.find<QLineEdit>("search"), "zebra");
        QCOMPARE(app.find<QListView>("formations").model()->rowCount(), 1);
        app.click("Delete");
        QCOMPARE(QDir(app.path("formations")).entryList(QDir::Files).size(), 1);
        app.click("Undo delete");
        app.restart();
        const FormationListModel shown(library(app));
        QCOMPARE(shown.QAbstractItemModel::match(shown.index(0, 0), Qt::DisplayRole, "../<b>Zebra").size(), 1);
        QCOMPARE(library(app).rowCount(), 14);
    }

    void setUpStartsFromTheDefaultPicksFromTheLibraryAndSavesToIt() {
        WindowDriver app;
        openWithSample(app);
        app.click("Start my games with this one");
        app.restart();
        app.answer("Set up my army");
        app.askForGame("siguo");
        QCOMPARE((std::string{app.shownAt("g6"), app.shownAt("h6"), app.shownAt("k1")}), "961");
        auto& list = app.find<QListView>("formations");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(1, 0)).center());
        app.answer("OK");
        app.click("Save this formation…");
        QCOMPARE(library(app).record(0).name, "My formation");
        QCOMPARE(library(app).record(0).formation, library(app).record(2).formation);
    }

    void chineseNamesGoThroughTheClipboardAndBadTextChangesNothing() {
        WindowDriver app;
        openWithSample(app);
        app.click("Copy as Chinese names");
        app.click("Clear");
        app.click("Paste");
        QApplication::clipboard()->setText("hello");
        app.click("Paste");
        QCOMPARE(app.label("message"), "Cannot paste: “H” is not a piece.");
        QCOMPARE(copied(app).toStdString(), kFormation);
    }

    void importTakesManyFilesAndListsTheBadOnes() {
        WindowDriver app;
        app.click("Formations");
        writeDocument(app.path("a.zqf"), sample());
        FormationRecord other = sample();
        other.formation = other.game->setUp().mirrored(other.formation);
        writeDocument(app.path("b.jql"), other);
        writeBytes(app.path("c.jql"), "junk");
        app.answerWithFiles({"a.zqf", "b.jql", "c.jql"});
        QDir::setCurrent(app.path({}));
        app.answer("OK");
        app.click("Import…");
        QDir::setCurrent(QDir::tempPath());
        QCOMPARE(library(app).rowCount(), 14);
        QVERIFY(app.dialogText().contains("c.jql: This is not a QQ .jql file."));
    }

    void exportWritesEachFormat() {
        WindowDriver app;
        openWithSample(app);
        for (const char* name : {"out.zqf", "out.jql", "out.png", "out.svg"}) {
            app.answerWithFiles({app.path(name)});
            app.click("Export…");
        }
        QCOMPARE(readFormation(app.path("out.zqf")).name, "Sample");
        QCOMPARE(readBytes(app.path("out.jql")), siguo::qqFormationBytes(sample()));
        QVERIFY(QImage(app.path("out.png")).width() > 500);
        QVERIFY(QSvgRenderer(app.path("out.svg")).isValid());
        QVERIFY(readBytes(app.path("out.svg")).contains(">9</text>") &&
                !readBytes(app.path("out.svg")).contains("<image"));
    }

    void closingWithUnsavedEditsAsksFirst() {
        WindowDriver app;
        openWithSample(app);
        app.click("Mirror");
        app.answer("Cancel");
        QVERIFY(!app.window().close());
        app.answer("Save");
        QVERIFY(app.window().close());
        app.restart();
        QCOMPARE(library(app).record(0).formation[0], '7');
    }

    void unreadableLibraryFileIsReportedAndLeftInPlace() {
        WindowDriver app;
        writeBytesInFolder(app.path("formations/broken.zqf"), "{");
        app.click("Formations");
        app.answer("OK");
        app.click("1 file in the library cannot be read.");
        QVERIFY(app.dialogText().contains("broken.zqf: The file is not valid"));
        QCOMPARE(readBytes(app.path("formations/broken.zqf")), "{");
    }
};

ZHANQI_TEST(FormationEditorTest)
#include "formation_editor_test.moc"
