#include "core/formats/files.h"
#include "core/gomoku/formats/sgf.h"
#include "core/library/formation_explorer.h"
#include "core/library/match_import.h"
#include "core/registry.h"
#include "core/siguo/formats/qq_formation.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::gomoku;
using namespace zhanqi::test;

class OutsideFilesTest : public QObject {
    Q_OBJECT

    QDir folder_{qEnvironmentVariable("ZHANQI_OUTSIDE")};

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("ZHANQI_OUTSIDE")) {
            QSKIP("Configure with ZHANQI_OUTSIDE_CASES to test against other people's files.");
        }
    }

    void everyRealQqGameAgreesWithTheRefereeToItsEnd() {
        const QFileInfoList files = QDir(folder_.filePath("qq-games")).entryInfoList({"*.jgs"});
        QCOMPARE(files.size(), 2653);
        for (const QFileInfo& file : files) {
            const MatchRecord record = readMatch(file.filePath());
            QVERIFY2(!record.damage && record.match.refereeAtEnd().isOver(), qPrintable(file.fileName()));
        }
    }

    void realQqGamesHaveTheirFlagsInTheHeadquarters() {
        const QTemporaryDir data;
        const Library library(data.path());
        const ImportReport imported = importMatches(library, {{folder_.filePath("qq-games")}});
        QCOMPARE(imported.added + imported.alreadyThere, 2653);
        const FormationReport report = exploreFormations(library, *findGame("siguo"), {});
        QVERIFY(report.armies >= 2 * imported.added && report.tally.wins == report.tally.losses);
        QCOMPARE(report.placements.at('F')[21] + report.placements.at('F')[23], report.armies);
    }

    void everyRealGomokuFileOpensWholeAndSurvivesSgf() {
        const QFileInfoList files = QDir(folder_.filePath("gomoku-files")).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 10);
        for (const QFileInfo& file : files) {
            const MatchRecord record =
                readMatch(file.filePath(), {.encoding = file.baseName() == "large-tree" ? "GB18030" : ""});
            QVERIFY2(!record.damage && record.warnings.empty() && !movesOf(record).isEmpty(),
                     qPrintable(file.fileName()));
            QVERIFY2(outline(parseSgf(sgfBytes(record)).match) == outline(record.match), qPrintable(file.fileName()));
        }
    }

    void aRealBookHasItsLinesInOtherOrdersAndMirrored() {
        const Match book = readMatch(folder_.filePath("gomoku-files/large.lib")).match;
        for (const char* moves : {"h8 g9 g7 i9", "h8 i9 j7 g9 i7"}) {
            const std::vector<Move> line = matchOf(gomokuJson(moves)).match.tree.mainLine();
            QVERIFY2(!book.game->symmetries().twinsOf(book.start, book.tree, line).empty(), moves);
        }
    }

    void realQqFormationIsWrittenBackUnchanged() {
        const FormationRecord record = readFormation(folder_.filePath("formation.jql"));
        QCOMPARE(siguo::qqFormationBytes(record), readBytes(folder_.filePath("formation.jql")));
    }
};

ZHANQI_TEST(OutsideFilesTest)
#include "outside_files_test.moc"
