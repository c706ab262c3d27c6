#include "core/formats/bytes.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

/// Holds all Chinese text to translations/glossary.md.
class GlossaryTest : public QObject {
    Q_OBJECT

private slots:
    void noTextUsesAWordThatTheGlossaryRulesOut() {
        const QDir root(QDir::cleanPath(zhanqi::test::dataPath("../..")));
        const auto textOf = [&](const QString& path) {
            return QString::fromUtf8(zhanqi::readBytes(root.filePath(path)));
        };
        QStringList words;
        for (const QString& row :
             textOf("translations/glossary.md").split('\n').filter(QRegularExpression("^\\| ")).sliced(1)) {
            words += row.section('|', 3, 3).trimmed().split(", ", Qt::SkipEmptyParts);
        }
        QVERIFY(words.contains("注释"));
        const QRegularExpression ruledOut(words.join('|').replace('N', "[0-9n] ?"));
        QVERIFY(ruledOut.match("第 %1 手").hasMatch());

        QStringList paths{"translations/zh_CN.ts"};
        for (const char* folder : {"resources/rules", "resources/lessons", "resources/characters", "resources/games"}) {
            for (const QFileInfo& file : QDir(root.filePath(folder)).entryInfoList(QDir::Files)) {
                paths += file.filePath();
            }
        }
        for (const QString& path : paths) {
            const QRegularExpressionMatch found = ruledOut.match(textOf(path));
            QVERIFY2(!found.hasMatch(), qPrintable(path + ": " + found.captured()));
        }
    }
};

ZHANQI_TEST(GlossaryTest)
#include "glossary_test.moc"
