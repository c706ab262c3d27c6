#include "app/draft_recovery.h"
#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/gomoku/gomoku_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

using namespace zhanqi;
using namespace zhanqi::test;

class DraftsTest : public QObject {
    Q_OBJECT

    static void type(WindowDriver& app, const QString& text) { QTest::keyClicks(&app.comment(), text); }

    static QFileInfoList drafts(WindowDriver& app) { return QDir(app.path("unsaved")).entryInfoList({"*.zqd"}); }

    /// The comment on the start of each game in the library, sorted.
    static QStringList filedComments(WindowDriver& app) {
        QStringList comments;
        for (const MatchSummary& game : app.filedMatches()) {
            const MatchRecord record = readMatch(app.path(game.path));
            comments += QString::fromStdString(record.match.tree.comment(MoveTree::kRoot));
        }
        comments.sort();
        return comments;
    }

    static void annotate(WindowDriver& app, const QString& comment) {
        writeBytes(app.path("game.sgf"), "(;B[hh];W[ig])");
        app.window().openPaths({app.path("game.sgf")});
        type(app, comment);
    }

private slots:
    void draftThatCannotBeRecoveredStaysUntilItCan() {
        WindowDriver app;
        annotate(app, "first");
        writeBytes(app.path("matches"), "in the way");
        app.restart();
        app.answer("OK");
        reportOnWorkspace(app.navigator());
        QVERIFY(app.dialogText().contains("could not be recovered") && !app.dialogText().contains("now in Replays"));
        annotate(app, "second");

        deleteFile(app.path("matches"));
        app.restart();
        QCOMPARE(recoverDrafts(nullptr, app.workspace()).reports.size(), 2);
        QCOMPARE(filedComments(app), (QStringList{"first", "second"}));
        QCOMPARE(QDir(app.path("unsaved")).entryList(QDir::Files), QStringList());
    }

    void commentThatWasDeletedSavedAndTypedAgainIsRecovered() {
        WindowDriver app;
        MatchRecord record = matchOf(gomokuJson("h8 i9"));
        record.date = MatchDate::now();
        record.match.tree.setComment(MoveTree::kRoot, "good");
        app.window().openPaths({app.workspace().matches().add(record)});
        app.comment().clear();
        app.click("Save");
        QCOMPARE(filedComments(app), QStringList{""});
        type(app, "good");
        app.restart();
        app.answer("Open the replay");
        reportOnWorkspace(app.navigator());
        QCOMPARE(app.comment().toPlainText(), "good");
        QCOMPARE(filedComments(app), (QStringList{"", "good"}));
    }

    void draftOfAnotherCopyIsLeftWhileItRunsAndRecoveredAfter() {
        WindowDriver first;
        first.playOn(matchOf(gomokuJson("")));
        {
            WindowDriver second(first.path(""));
            annotate(second, "theirs");
            QCOMPARE(recoverDrafts(nullptr, first.workspace()).reports, QStringList());
        }
        first.restart();
        recoverDrafts(nullptr, first.workspace());
        QCOMPARE(filedComments(first), QStringList{"theirs"});
    }

    void editWritesNoMoreForALargeTreeThanForASmallOne() {
        QList<qint64> written;
        for (const int width : {2, 40}) {
            WindowDriver app;
            writeBytes(app.path("book.lib"), fullRenLib(width, 3));
            app.window().openPaths({app.path("book.lib")});
            type(app, "a sentence");
            QTRY_VERIFY_WITH_TIMEOUT(
                drafts(app).size() == 1 && readBytes(drafts(app)[0].filePath()).contains("a sentence"), 60'000);
            written += drafts(app)[0].size();
            deleteFile(app.path("book.lib"));
            app.restart();
            recoverDrafts(nullptr, app.workspace());
            QCOMPARE(filedComments(app), QStringList{"a sentence"});
        }
        QCOMPARE(written[1], written[0]);
    }

    void draftThatCannotBeWrittenIsSaidSoAndWrittenLater() {
        WindowDriver app;
        writeBytes(app.path("unsaved"), "in the way");
        annotate(app, "x");
        QVERIFY(app.label("draftWarning").startsWith("Your unsaved edits are not being backed up"));
        deleteFile(app.path("unsaved"));
        QTRY_COMPARE_WITH_TIMEOUT(drafts(app).size(), 1, 30'000);
        QVERIFY(!app.window().findChild<QLabel*>("draftWarning")->isVisible());
    }
};

ZHANQI_TEST(DraftsTest)
#include "drafts_test.moc"
