#include "core/backup/backup.h"
#include "core/backup/backup_file.h"
#include "core/formats/files.h"
#include "core/formats/fingerprints.h"
#include "core/library/match_import.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QSettings>
#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

class BackupTest : public QObject {
    Q_OBJECT

    struct Computers {
        QTemporaryDir root;
        QDir old{root.filePath("old")};
        QDir next{root.filePath("next")};
        QString backup = root.filePath("all.zqb");

        /// Restores twice, and checks that the second time changes nothing.
        std::vector<FileProblem> move() const {
            backUp(old, backup);
            std::vector<FileProblem> remarks = restore(backup, next);
            const QMap<QString, QByteArray> once = filesIn(next);
            restore(backup, next);
            [&] { QCOMPARE(filesIn(next), once); }();
            return remarks;
        }

        QVariant value(const QString& file, const QString& key) const {
            return QSettings(next.filePath(file), QSettings::IniFormat).value(key);
        }
    };

private slots:
    void everyStoredSampleArrivesWhole() {
        for (const QString& sample : QDir(dataPath({})).entryList({"version-*"}, QDir::Dirs)) {
            const Computers computers;
            copySample(sample, computers.old);
            QVERIFY(computers.move().empty());
            QVERIFY2(filesIn(computers.next) == filesIn(computers.old), qPrintable(sample));
        }
    }

    void restoringAddsWhatIsMissingAndOverwritesNothing() {
        const Computers computers;
        copySample("version-2-rated", computers.old);
        copySample("version-2-imports", computers.old);
        writeBytes(computers.old.filePath("matches/same-name.zqm"), bytesOf(gomokuJson("a1 a2")));
        Library(computers.old).tags().change({"matches/same-name.zqm"}, {"theirs"}, {});
        copySample("version-2-imports", computers.next);
        writeBytesInFolder(computers.next.filePath("matches/same-name.zqm"), bytesOf(gomokuJson("b1")));
        writeBytes(computers.next.filePath("current.zqm"), bytesOf(gomokuJson("c1")));
        writeBytes(computers.next.filePath("settings.ini"), "[General]\nplayerName=Mei\n");
        writeBytes(computers.next.filePath("scores.ini"),
                   "[General]\ncounted=here\n[gomoku]\nlevel3\\plain\\losses=2\n");
        const Library library(computers.next);
        const QString starred = allMatches(library, {.tag = kFavourite}).at(0).path;
        library.changeTags({starred}, {"mine"}, {"春季"});
        library.remove({allMatches(library, {.tag = "foul"}).at(0).path});
        const QString edited = computers.next.filePath("collections/62acacb2ec-280.zqm");
        writeBytes(edited, readBytes(edited).replace("My note", "A later note"));

        const std::vector<FileProblem> remarks = computers.move();
        QCOMPARE(std::pair(remarks.size(), remarks.at(0).path), std::pair(std::size_t{1}, edited));
        QVERIFY(readBytes(edited).contains("A later note"));
        QCOMPARE(allMatches(library).size(), 15U);
        QCOMPARE(allMatches(library, {.tag = "foul"}).size(), 1U);
        QCOMPARE(allMatches(library, {.tag = "theirs"}).at(0).moves, 2);
        QCOMPARE(allMatches(library, {.tag = kFavourite}).at(0).tags, (QStringList{kFavourite, "mine", "春季"}));
        QCOMPARE(movesOf(readMatch(computers.next.filePath("current.zqm"))), "c1");
        QCOMPARE(QDir(computers.next.path()).entryList({"current*.zqm"}).size(), 4);
        QCOMPARE(computers.value("settings.ini", "playerName"), "Mei");
        QCOMPARE(computers.value("settings.ini", "siguo/boardStyle"), "field");
        QCOMPARE(computers.value("scores.ini", "gomoku/level3/plain/losses").toInt(), 3);
        QVERIFY(computers.value("ratings.ini", "gomoku-solved/353").toBool());
    }

    void gameThatBothHaveUnderDifferentPathsIsOne() {
        const Computers computers;
        copySample("version-2-rated", computers.old);
        copySample("version-2-imports", computers.old);
        const Library library(computers.next);
        writeBytes(computers.root.filePath("list.txt"), "h8 i9 j8 g7\nh8 h9 i9\n");
        importMatches(library, {{dataPath("library/day.sgf"), dataPath("library/rif-real-shape.rif"),
                                 dataPath("version-2-rated/matches"), computers.root.filePath("list.txt")}});
        library.changeTags(pathsOf(library, searchMatches(library, {})), {"here"}, {});
        QVERIFY(computers.move().empty());
        QCOMPARE(std::pair(allMatches(library).size(), allMatches(library, {.tag = "here"}).size()),
                 std::pair(std::size_t{13}, std::size_t{10}));
        QCOMPARE(allMatches(library, {.collections = {kOwnCollection}}).at(0).tags, QStringList{"here"});
        QCOMPARE(allMatches(library, {.tag = "foul"}).at(0).result.value().winners, std::vector<Seat>{0});
        QCOMPARE(allMatches(library, {.words = {{"my note"}}}).at(0).tags, (QStringList{"here", "studied"}));
    }

    void gameThatHasBeenPlayedOnOrFinishedDoesNotComeBack() {
        const Computers computers;
        copySample("version-2-rated", computers.old);
        computers.move();
        MatchRecord running = readMatch(computers.next.filePath("current.zqm"));
        running.match.tree.add(running.match.tree.lineEnd(), running.match.refereeAtEnd().legalMoves().at(0));
        writeDocument(computers.next.filePath("current.zqm"), running);
        {
            QSettings scores(computers.next.filePath("scores.ini"), QSettings::IniFormat);
            scores.setValue("counted", scores.value("counted").toStringList()
                                           << identityOf(readMatch(computers.next.filePath("current-2.zqm"))));
            scores.setValue("gomoku/level3/plain/losses", 2);
        }
        QFile::remove(computers.next.filePath("current-2.zqm"));
        computers.move();
        QCOMPARE(QDir(computers.next.path()).entryList({"current*.zqm"}),
                 (QStringList{"current-3.zqm", "current.zqm"}));
        QCOMPARE(computers.value("scores.ini", "gomoku/level3/plain/losses").toInt(), 2);
    }

    void damagedBackupRestoresNothing() {
        const Computers computers;
        copySample("version-2-library", computers.old);
        backUp(computers.old, computers.backup);
        const QByteArray whole = readBytes(computers.backup);
        for (qsizetype at = 0; at < whole.size(); at += 37) {
            for (const QByteArray& bytes :
                 {whole.left(at), QByteArray(whole).replace(at, 1, QByteArray(1, static_cast<char>(~whole[at])))}) {
                writeBytes(computers.backup, bytes);
                QVERIFY2(refusalOf([&] { restore(computers.backup, computers.next); }) != AnyEnum(),
                         qPrintable(QString::number(at)));
                QVERIFY(QDir(computers.next.path()).isEmpty());
            }
        }
    }

    void pathInABackupNeverLeadsOutOfTheFolder() {
        const Computers computers;
        writeBytesInFolder(computers.old.filePath("a.zqm"), "{}");
        packFiles(computers.old, {"../old/a.zqm"}, computers.backup, {});
        QCOMPARE(refusalOf([&] { restore(computers.backup, computers.next); }), Code::BackupDamaged);
        for (const QString path : {"/etc/a", "a/../b", "C:/a", "a\\b", "a/.. /b", "a//b", "a/", ""}) {
            QVERIFY2(!isPortablePath(path), qPrintable(path));
        }
        QVERIFY(isPortablePath("matches/我的 对局.zqm"));
    }
};

ZHANQI_TEST(BackupTest)
#include "backup_test.moc"
