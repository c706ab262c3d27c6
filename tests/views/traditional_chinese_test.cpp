#include "core/formats/bytes.h"
#include "core/formats/ladder_json.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "views/game/character_look.h"
#include "views/game/game_look.h"
#include "views/library/library_text.h"
#include "views/style/appearance.h"
#include "views/teaching/course.h"
#include "views/teaching/rule_book.h"

#include <QtWidgets>

using namespace zhanqi;

/// What the build derives from the Simplified text.
class TraditionalChineseTest : public QObject {
    Q_OBJECT

    /// All of a game's own words: its pieces, book, characters, course and starters.
    static QString wordsOf(const GameLook& look) {
        QString words = look.title();
        for (const RulePage& page : loadRuleBook(look.game())) {
            words += page.title + page.caption + page.markdown;
        }
        for (const Character& character : charactersOf(look.game())) {
            words += characterWords(QString::fromStdString(character.id)).habit;
        }
        for (const Kind kind : look.game().info().kinds) {
            words += look.pieceName(kind) + look.art(framingOf(look.game()))->shortName(kind);
        }
        const Course course(look.game());
        for (const Exercise& exercise : course.steps()) {
            words += exercise.title() + exercise.task() + exercise.moral();
        }
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        const FormationLibrary starters(look.game(), folder.path(), settings);
        for (int row = 0; row < starters.rowCount(); ++row) {
            words += wordedFormation(starters, row).name + wordedFormation(starters, row).notes;
        }
        return words;
    }

private slots:
    void cleanupTestCase() { Appearance::instance().apply(Language::English, false); }

    void everyTextIsConverted() {
        const QRegularExpression simplified("[这个对战军长国马车连吗时规则“]");
        for (const GameLook* look : allLooks()) {
            Appearance::instance().apply(Language::Chinese, false);
            const QString before = wordsOf(*look);
            QVERIFY(before.contains(simplified));
            Appearance::instance().apply(Language::TraditionalChinese, false);
            const QString after = wordsOf(*look);
            QCOMPARE(simplified.match(after).captured(), QString());
            QVERIFY(std::abs(after.size() - before.size()) < before.size() / 50);
        }
    }

    void aStringWithQuotationMarksIsStillFound() {
        Appearance::instance().apply(Language::TraditionalChinese, false);
        QXmlStreamReader catalogue(readBytes(test::dataPath("../../translations/zh_CN.ts")));
        int quoted = 0;
        while (!catalogue.atEnd()) {
            catalogue.readNext();
            const QString source =
                catalogue.isStartElement() && catalogue.name() == u"source" ? catalogue.readElementText() : QString();
            if (source.contains(u'“')) {
                ++quoted;
                QVERIFY2(QCoreApplication::translate("Zhanqi", source.toUtf8().constData(), nullptr, 2)
                             .contains(QRegularExpression(R"(\p{Han})")),
                         qPrintable(source));
            }
        }
        QVERIFY(quoted > 20);
    }

    void ourOwnTermsComeBeforeOpenCcs() {
        Appearance::instance().apply(Language::TraditionalChinese, false);
        QCOMPARE(lookOf(*findGame("siguo")).pieceName('7') + Tr::tr("Settings"), "師長設定");
        QVERIFY(Tr::tr("%1 declares %n offer(s).", nullptr, 2).contains("聲明"));
        // Left to itself, it reads 的士卒 as a taxi and a soldier.
        QVERIFY(QString(wordedResource(":/lessons/sanguo.json")).contains("你的士卒"));
    }
};

ZHANQI_TEST(TraditionalChineseTest)
#include "traditional_chinese_test.moc"
