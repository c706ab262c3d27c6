#include "core/formats/files.h"
#include "core/formats/match_folder.h"
#include "tests/support/files.h"
#include "tests/support/qq_writer.h"

#include <QTemporaryDir>
#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;

class MatchFolderTest : public QObject {
    Q_OBJECT

private slots:
    void importAddsTheGoodFilesOnceAndListsTheBad() {
        const QTemporaryDir root;
        writeBytesInFolder(root.filePath("in/a.jgs"), "not a replay");
        writeBytesInFolder(root.filePath("in/deep/b.JGS"), QqWriter().move("g6", "g7").bytes());
        writeBytesInFolder(root.filePath("in/deep/copy.jgs"), QqWriter().move("g6", "g7").bytes());
        writeBytesInFolder(root.filePath("in/notes.doc"), "ignored");
        const MatchFolder folder(root.filePath("matches"));
        std::pair<int, int> progress;
        const ImportReport report = folder.import({root.filePath("in")}, [&](int done, int total) {
            progress = {done, total};
        });
        QCOMPARE(progress, std::pair(3, 3));
        QCOMPARE(std::pair(report.added, report.alreadyThere), std::pair(1, 1));
        QCOMPARE(report.problems.size(), 1U);
        QCOMPARE(report.problems[0].reason.code, Code::NotQqFile);
        QCOMPARE(folder.list().matches.size(), 1U);
    }

    void badGamesOfAnSgfDoNotHideTheRest() {
        const QTemporaryDir root;
        writeBytes(root.filePath("in.sgf"), "(;SZ[99];B[aa])(;B[aa];W[aa])(;B[hh])(;B[ii])");
        const ImportReport report =
            MatchFolder(root.filePath("matches")).import({root.filePath("in.sgf")}, [](int, int) {});
        QCOMPARE(report.added, 2);
        QCOMPARE(report.problems.size(), 2U);
    }

    void cancelledImportStopsAndKeepsWhatItAdded() {
        const QTemporaryDir root;
        writeBytesInFolder(root.filePath("in/a.zqm"), bytesOf(matchJson({"g6-g7"})));
        writeBytesInFolder(root.filePath("in/b.zqm"), bytesOf(matchJson({"k6-k7"})));
        std::stop_source stop;
        const MatchFolder folder(root.filePath("matches"));
        QCOMPARE(folder
                     .import(
                         {root.filePath("in")}, [&](int, int) { stop.request_stop(); }, stop.get_token())
                     .added,
                 1);
    }

    void listingIsTheSameFromTheFilesTheIndexOrADamagedIndex() {
        const QTemporaryDir root;
        const MatchFolder folder(root.path());
        MatchRecord record = matchOf(matchJson({"resign", "l9-k9", "resign"}));
        record.players[1] = {.name = "老王", .level = 2};
        folder.add(record);
        for (int listing = 0; listing < 3; ++listing) {
            if (listing == 2) {
                writeBytes(root.filePath("index.cache"), readBytes(root.filePath("index.cache")).chopped(9));
            }
            const MatchSummary summary = folder.list().matches.at(0);
            QCOMPARE(summary.moves, 3);
            QCOMPARE(summary.players, record.players);
            QCOMPARE(summary.outcome, (Outcome{Ending::EnemiesDefeated, {1, 3}}));
        }
    }

    void fileThatGoesBadIsReportedAndLeftInPlace() {
        const QTemporaryDir root;
        const MatchFolder folder(root.path());
        folder.add(matchOf(matchJson()));
        const QString path = folder.pathOf(folder.list().matches.at(0).fileName);
        writeBytes(path, "{");
        QCOMPARE(folder.list().problems.at(0).path, path);
        QCOMPARE(readBytes(path), "{");
    }
};

QTEST_GUILESS_MAIN(MatchFolderTest)
#include "match_folder_test.moc"
