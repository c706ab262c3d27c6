#include "core/formats/bytes.h"
#include "core/library/found_files.h"
#include "core/library/match_import.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <thread>

using namespace zhanqi;
using namespace zhanqi::test;

/// What differs between the file systems of Linux and Windows.
class BytesTest : public QObject {
    Q_OBJECT

    /// Keeps the file open for a moment, as a virus scanner would.
    static std::jthread summaryOf(const QString& path) {
        auto file = std::make_unique<QFile>(path);
        openOrRefuse(*file, QFile::ReadOnly);
        return std::jthread([held = std::move(file)] {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            held->close();
        });
    }

private slots:
    void fileThatIsOpenForAMomentIsStillReplacedAndDeleted() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("current.zqm");
        writeBytes(path, "old");
        std::jthread reader = summaryOf(path);
        writeBytes(path, "new");
        QCOMPARE(readBytes(path), "new");
        reader = summaryOf(path);
        deleteFile(path);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void fileThatStaysOpenIsReplacedOrLeftWholeWithAReason() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("current.zqm");
        writeBytes(path, "old");
        QFile held(path);
        openOrRefuse(held, QFile::ReadOnly);
        const AnyEnum refusal = refusalOf([&] { writeBytes(path, "new"); });
        QCOMPARE(readBytes(path), refusal == Code::CannotWrite ? "old" : "new");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"current.zqm"});
    }

    void folderThatCannotBeListedIsNotTakenForAnEmptyOne() {
        const QTemporaryDir folder;
        const auto refusalOfListing = [](const QString& path) {
            return refusalOf(
                [&] { listFolder(foundPath(path), [](const FoundPath&, bool) { QFAIL("It is empty."); }); });
        };
        QCOMPARE(refusalOfListing(folder.path()), AnyEnum());
        QCOMPARE(refusalOfListing(folder.filePath("gone")), Code::CannotRead);
    }

    void longChinesePathIsWrittenReadAndImported() {
        const QTemporaryDir root;
        const QString path =
            root.filePath("棋谱/" + (QString("四国军棋 复盘").repeated(8) + '/').repeated(6) + "一.sgf");
        QVERIFY(path.size() > 300);
        writeBytesInFolder(path, "(;B[aa])");
        writeBytes(path, "(;B[hh])");
        QCOMPARE(readBytes(path), "(;B[hh])");
        const Library library(root.filePath("数据"));
        QCOMPARE(importMatches(library, {{root.filePath("棋谱")}}).added, 1);
        QCOMPARE(allMatches(library).at(0).origin, "一.sgf");
    }
};

ZHANQI_TEST(BytesTest)
#include "bytes_test.moc"
