#include "core/formats/bytes.h"
#include "core/formats/ini_file.h"
#include "core/library/library.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

class IniFileTest : public QObject {
    Q_OBJECT

    static QVariantMap entriesOf(const QString& path) {
        const QSettings settings(path, QSettings::IniFormat);
        QVariantMap entries;
        for (const QString& key : settings.allKeys()) {
            entries[key] = settings.value(key);
        }
        entries.remove("repaired");
        return entries;
    }

private slots:
    void anyCutOrDamageIsToldOnceAndMended_data() {
        QTest::addColumn<QString>("sample");
        QTest::newRow("ratings") << "version-2-rated/ratings.ini";
        QTest::newRow("scores") << "version-2-rated/scores.ini";
        QTest::newRow("tags") << "version-2-imports/tags.ini";
    }

    void anyCutOrDamageIsToldOnceAndMended() {
        QFETCH(const QString, sample);
        const QByteArray whole = readBytes(dataPath(sample));
        // Each has another size, since QSettings knows a file by its size and time, and this test is quick.
        QByteArrayList damaged{QByteArray(whole).replace('=', "  "), whole.left(40) + QByteArray(60, '\0')};
        for (qsizetype size = 0; size < whole.size() - 1; size += 3) {
            damaged += whole.left(size);
        }
        for (const QByteArray& bytes : damaged) {
            const QTemporaryDir folder;
            const QString path = folder.filePath(QFileInfo(sample).fileName());
            writeBytes(path, whole);
            QVERIFY(!checkIni(path));
            writeBytes(path, bytes);
            const std::optional<Reason> told = checkIni(path);
            QVERIFY2(told && entriesOf(path) == entriesOf(dataPath(sample)), bytes);
            QCOMPARE(readBytes(folder.filePath(told->arguments.at(0).c_str())), bytes);
            QVERIFY(!checkIni(path));
        }
    }

    void cutInALineIsToldEvenWithoutASpare() {
        const QByteArray whole = readBytes(dataPath("version-2-rated/ratings.ini"));
        for (qsizetype size = 1; size < whole.size(); ++size) {
            const QTemporaryDir folder;
            writeBytes(folder.filePath("ratings.ini"), whole.left(size));
            QVERIFY2(checkIni(folder.filePath("ratings.ini")).has_value() == (whole[size - 1] != '\n'),
                     whole.left(size));
        }
    }

    void fileThatIsSavedAgainEditedOrDeletedIsNotDamaged() {
        const QTemporaryDir folder;
        const Library library(folder.path());
        const QString path = folder.filePath(kTagFile);
        library.tags().change({"matches/a.zqm", "matches/b.zqm", "matches/c.zqm"}, {"x"}, {});
        library.tags().forget({"matches/c.zqm"});
        const QByteArray whole = readBytes(path);
        for (const QByteArray& bytes :
             {whole, whole.trimmed(), "\xEF\xBB\xBF" + QByteArray(whole).replace("\n", "\r\n"),
              QByteArray(whole).replace("matches\\a.zqm=x\n", "")}) {
            writeBytes(path, bytes);
            QVERIFY2(!checkIni(path) && bytes.endsWith(readBytes(path)) &&
                         library.tags().byGame().contains("matches/b.zqm"),
                     bytes);
        }
        QFile::remove(path);
        QVERIFY(!checkIni(path) && QDir(folder.path()).isEmpty());
    }

    void libraryTellsOfDamagedTagsAndKeepsTheRest() {
        const QTemporaryDir folder;
        copySample("version-2-imports", QDir(folder.path()));
        writeBytes(folder.filePath(kTagFile), readBytes(folder.filePath(kTagFile)).replace("=foul", ""));
        const Library library(folder.path());
        QCOMPARE(library.update().at(0).reason.code, Code::SettingsRepaired);
        QCOMPARE(tagCountsOf(library).keys(), (QStringList{"second", "studied", kFavourite, "春季"}));
    }
};

ZHANQI_TEST(IniFileTest)
#include "ini_file_test.moc"
