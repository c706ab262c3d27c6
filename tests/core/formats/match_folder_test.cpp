#include "core/formats/files.h"
#include "core/formats/match_import.h"
#include "core/siguo/siguo_code.h"
#include "tests/support/files.h"
#include "tests/support/qq_writer.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <fstream>

using namespace zhanqi;
using namespace zhanqi::test;

class MatchFolderTest : public QObject {
    Q_OBJECT

    static ImportReport importOf(const QByteArray& sgf) {
        const QTemporaryDir root;
        writeBytes(root.filePath("in.sgf"), sgf);
        return importMatches(MatchFolder(root.filePath("matches")), {root.filePath("in.sgf")});
    }

private slots:
    void importAddsTheGoodFilesOnceAndListsTheBad() {
        const QTemporaryDir root;
        writeBytesInFolder(root.filePath("in/a.jgs"), "not a replay");
        writeBytesInFolder(root.filePath("in/deep/b.JGS"), QqWriter().move("g6", "g7").bytes());
        writeBytesInFolder(root.filePath("in/deep/copy.jgs"), QqWriter().move("g6", "g7").bytes());
        writeBytesInFolder(root.filePath("in/notes.doc"), "ignored");
        const MatchFolder folder(root.filePath("matches"));
        double share = 0;
        const ImportReport report = importMatches(folder, {root.filePath("in")}, {[&](double done) { share = done; }});
        QCOMPARE(std::pair(share, report.otherFiles), std::pair(1.0, 1));
        QCOMPARE(std::pair(report.added, report.alreadyThere), std::pair(1, 1));
        QCOMPARE(report.problems.size(), 1U);
        QCOMPARE(report.problems[0].reason.code, siguo::SiguoCode::NotQqFile);
        QCOMPARE(folder.list().matches.size(), 1U);
    }

    void badGamesOfAnSgfAreListedAndDoNotHideTheRest_data() {
        QTest::addColumn<QByteArray>("bad");
        QTest::newRow("size") << QByteArray("(;GM[4]SZ[99];B[aa])");
        QTest::newRow("illegal move") << QByteArray("(;GM[4];B[aa];W[aa])");
        QTest::newRow("never closed") << QByteArray("(;GM[4];B[aa];W[bb]");
        QTest::newRow("cut in a move") << QByteArray("(;GM[4];B[aa];W[b");
        QTest::newRow("cut in a comment") << QByteArray("(;GM[4];B[aa]C[and so");
        QTest::newRow("Caro") << QByteArray("(;GM[4]RU[Caro];B[aa])");
    }

    void badGamesOfAnSgfAreListedAndDoNotHideTheRest() {
        QFETCH(const QByteArray, bad);
        const ImportReport report = importOf("(;GM[4];B[gg])\n" + bad + "\n(;GM[4];B[hh])\n(;GM[4];B[ii])");
        QCOMPARE(std::pair(report.added, report.problems.size()), std::pair(3, std::size_t{1}));
        QCOMPARE(std::pair(report.problems[0].reason.code, report.problems[0].reason.arguments.at(0)),
                 std::pair(AnyEnum(Code::InGame), std::string("2")));
    }

    void gamesThatDifferOnlyInTheirDateAreBothKept() {
        const ImportReport report = importOf("(;DT[2020-01-01];B[hh])(;DT[2020-01-02];B[hh])(;DT[2020-01-01];B[hh])");
        QCOMPARE(std::pair(report.added, report.alreadyThere), std::pair(2, 1));
    }

    void everyGameOfAHugeCollectionIsVisited() {
        constexpr int kGames = 100'002;
        QString last;
        visitMatches({"many.sgf", QByteArray("(;B[hh])").repeated(kGames - 1) + "(;B[aa])"},
                     [&](const std::function<MatchRecord()>& read, int number) {
                         last = number == kGames ? movesOf(read()) : QString();
                     });
        QCOMPARE(last, "a15");
    }

    void nameThatIsNotUtf8IsImportedAndAppleDoublesAreSkipped() {
        const QTemporaryDir root;
        writeBytesInFolder(root.filePath("in/._a.sgf"), "junk");
        const std::filesystem::path gbkFolder = root.filePath("in").toStdString() + "/\xC6\xE5";
        std::filesystem::create_directory(gbkFolder);
        std::ofstream(gbkFolder / "\xBA\xC3.sgf") << "(;B[hh])";
        const ImportReport report = importMatches(MatchFolder(root.filePath("matches")), {root.filePath("in")});
        std::filesystem::remove_all(gbkFolder);
        QCOMPARE(std::tuple(report.added, report.problems.size(), report.otherFiles), std::tuple(1, 0U, 0));
    }

    void cancelledImportStopsAndKeepsWhatItAdded() {
        const QTemporaryDir root;
        writeBytesInFolder(root.filePath("in/a.zqm"), bytesOf(matchJson({"g6-g7"})));
        writeBytesInFolder(root.filePath("in/b.zqm"), bytesOf(matchJson({"k6-k7"})));
        std::stop_source stop;
        const MatchFolder folder(root.filePath("matches"));
        const auto stopAfterOne = [&](double /*share*/) {
            return !folder.list().matches.empty() && stop.request_stop();
        };
        const ImportReport report = importMatches(folder, {root.filePath("in")}, {stopAfterOne, stop.get_token()});
        QCOMPARE(std::pair(report.added, report.wasCancelled), std::pair(1, true));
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
            QCOMPARE(summary.result.value().winners, (std::vector{1, 3}));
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

ZHANQI_TEST(MatchFolderTest)
#include "match_folder_test.moc"
