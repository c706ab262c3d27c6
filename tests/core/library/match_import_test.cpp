#include "core/formats/files.h"
#include "core/gomoku/gomoku_code.h"
#include "core/library/match_export.h"
#include "core/library/match_folder.h"
#include "core/library/match_import.h"
#include "core/siguo/siguo_code.h"
#include "tests/support/files.h"
#include "tests/support/qq_writer.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <fstream>

using namespace zhanqi;
using namespace zhanqi::test;

class MatchImportTest : public QObject {
    Q_OBJECT

    static ImportReport importOf(const QByteArray& sgf) {
        const QTemporaryDir root;
        writeBytes(root.filePath("in.sgf"), sgf);
        return importMatches(Library(root.filePath("data")), {{root.filePath("in.sgf")}});
    }

private slots:
    void importAddsTheGoodFilesOnceAndListsTheBad() {
        const QTemporaryDir root;
        writeBytesInFolder(root.filePath("in/a.jgs"), "not a replay");
        writeBytesInFolder(root.filePath("in/deep/b.JGS"), QqWriter().move("g6", "g7").bytes());
        writeBytesInFolder(root.filePath("in/deep/copy.jgs"), QqWriter().move("g6", "g7").bytes());
        writeBytesInFolder(root.filePath("in/notes.doc"), "ignored");
        const Library library(root.filePath("data"));
        double share = 0;
        const ImportReport report =
            importMatches(library, {{root.filePath("in")}}, {[&](double done) { share = done; }});
        QCOMPARE(std::pair(share, report.otherFiles), std::pair(1.0, 1));
        QCOMPARE(std::pair(report.added, report.alreadyThere), std::pair(1, 1));
        QCOMPARE(report.problems.size(), 1U);
        QCOMPARE(report.problems[0].reason.code, siguo::SiguoCode::NotQqFile);
        const MatchSummary added = allMatches(library).at(0);
        QCOMPARE(std::pair(added.origin, added.collections),
                 std::pair(QString("b.JGS"), QStringList{report.collection}));
        QCOMPARE(collectionsOf(library).at(1).title, "in");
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
#ifdef Q_OS_LINUX
        const std::filesystem::path gbkFolder = root.filePath("in").toStdString() + "/\xC6\xE5";
        std::filesystem::create_directory(gbkFolder);
        std::ofstream(gbkFolder / "\xBA\xC3.sgf") << "(;B[hh])";
        const ImportReport report = importMatches(Library(root.filePath("data")), {{ root.filePath("in") }});
        std::filesystem::remove_all(gbkFolder);
        QCOMPARE(std::tuple(report.added, report.problems.size(), report.otherFiles), std::tuple(1, 0U, 0));
#else
        QSKIP("Every file name is valid text here.");
#endif
    }

    void cancelledImportStopsAndKeepsWhatItAdded() {
        const QTemporaryDir root;
        writeBytesInFolder(root.filePath("in/a.zqm"), bytesOf(matchJson({"g6-g7"})));
        writeBytesInFolder(root.filePath("in/b.zqm"), bytesOf(matchJson({"k6-k7"})));
        std::stop_source stop;
        const Library library(root.filePath("data"));
        const auto stopAfterOne = [&](double share) { return share >= 0.5 && stop.request_stop(); };
        const ImportReport report = importMatches(library, {{root.filePath("in")}}, {stopAfterOne, stop.get_token()});
        QCOMPARE(std::tuple(report.added, report.wasCancelled, allMatches(library).size()), std::tuple(1, true, 1U));
    }

    void gameThatAnEarlierVersionImportedIsNotAddedAgain() {
        const QTemporaryDir root;
        writeBytes(root.filePath("a.jgs"), QqWriter().move("g6", "g7").bytes());
        MatchRecord old = readMatch(root.filePath("a.jgs"));
        old.date = MatchDate::ofInstant(QDateTime::fromSecsSinceEpoch(1'000'000));
        MatchFolder(root.filePath("data/matches")).add(old);
        const Library library(root.filePath("data"));
        const ImportReport report = importMatches(library, {{root.filePath("a.jgs")}});
        QCOMPARE(std::tuple(report.added, report.alreadyThere, allMatches(library).size()), std::tuple(0, 1, 1U));
    }

    void fileThatIsNotGamesGetsOneRefusal() {
        const QTemporaryDir root;
        const QByteArray log = QByteArray("12:00:01 worker a1 sent b2 to c3 (;\n").repeated(30'000);
        const QStringList kinds{"txt", "zqc", "zqm", "sgf", "psq", "rec", "sav", "rif", "lib", "pos", "jgs"};
        for (const QString& kind : kinds) {
            writeBytesInFolder(root.filePath("in/log." + kind),
                               kind == "sgf" ? QByteArray(log).replace("(;", "(;B[?])") : log);
        }
        const ImportReport report = importMatches(Library(root.filePath("data")), {{root.filePath("in")}});
        QCOMPARE(std::tuple(report.added, report.notRead, std::ssize(report.problems)),
                 std::tuple(0, kinds.size(), kinds.size()));
        QVERIFY(!isCollection(root.filePath("in/log.txt")));
    }

    void badGamesPastAHundredAreCountedAndNotListed() {
        const ImportReport report = importOf("(;B[hh])" + QByteArray("(;SZ[99])").repeated(250));
        QCOMPARE(std::tuple(report.added, report.notRead, report.problems.size()), std::tuple(1, 250, 101U));
        QCOMPARE(report.problems.back().reason, Reason(Code::MoreProblems, {"150"}));
    }

    void eachLineOfATextIsAGameHoweverItWasSaved_data() {
        const QByteArray clean = "h8 h9 i9\nh8 h9 i9\nh8 a1 h9 a2 h10 a3 h11 a4 h12 a5\nh8 h8\nh8 i9 g7 -- j7\n";
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << clean;
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + clean.toUpper().replace("\n", " \r\n");
        QTest::newRow("old Mac") << QByteArray(clean).replace('\n', '\r');
    }

    void eachLineOfATextIsAGameHoweverItWasSaved() {
        QFETCH(const QByteArray, text);
        const QTemporaryDir root;
        writeBytes(root.filePath("in.txt"), text);
        const Library library(root.filePath("data"));
        const ImportRequest request{.sources = {root.filePath("in.txt")}, .options = {.rules = "renju"}};
        const ImportReport report = importMatches(library, request);
        QCOMPARE(std::pair(report.added, report.alreadyThere), std::pair(3, 1));
        QCOMPARE(report.problems.at(0).reason.arguments.at(0), "4");
        QCOMPARE(report.warnings.at(0).reason.rootCode(), Code::GoesOnAfterEnd);
        QCOMPARE(allMatches(library, {.rules = "renju", .result = "black"}).at(0).moves, 9);
        QVERIFY(!allMatches(library).at(0).date.isKnown());
        QCOMPARE(importMatches(library, request).alreadyThere, 4);
        QCOMPARE(readMatch(root.filePath("in.txt")).gamesInFile, 5);
    }

    void listsThatOverlapAddOnlyWhatIsNew() {
        const QTemporaryDir root;
        const Library library(root.filePath("data"));
        writeBytes(root.filePath("a.txt"), "h8 h9 i9\ng7 h9 i9 j9\n");
        writeBytes(root.filePath("b.txt"), "h8 a1\nh8 h9 i9\nh8 h9 i9\n");
        QCOMPARE(importMatches(library, {{root.filePath("a.txt")}}).added, 2);
        const QString edited = allMatches(library, {.mostMoves = 3}).at(0).path;
        MatchRecord record = parseMatch(library.read(edited));
        record.match.tree.setComment(MoveTree::kRoot, "Mine");
        writeDocument(library.folder().filePath(edited), record);
        const ImportReport report = importMatches(library, {{root.filePath("b.txt")}});
        QCOMPARE(std::pair(report.added, report.alreadyThere), std::pair(1, 2));
    }

    void oneGameOverSeveralLinesStaysOneGame() {
        for (const char* text : {"h8 h9\ni9 g9\n", "1. h8 h9\n2. i9 g9\n", "h8\nh9\ni9\ng9\n"}) {
            QCOMPARE(movesOf(parseMatch({"a.txt", text})), "h8 h9 i9 g9");
        }
        QVERIFY(parseMatch({"a.txt", "h8\nh9\nh8\n"}).damage && parseMatch({"a.txt", "h8 h9\ni9 h9\n"}).damage);
    }

    void rifGivesPlayersDatesRulesResultsAndOffers() {
        std::vector<MatchRecord> games;
        streamMatches(dataPath("fuzz/rif/club.rif"), {},
                      [&](const auto& read, int /*number*/) { games.push_back(read()); });
        QCOMPARE(games.size(), 3U);
        QCOMPARE(movesOf(games[0]), "h8 h9 i9 g9 i8 j7 leave:black");
        QCOMPARE(games[0].players[0].name + games[0].players[1].name, "Test One测试乙");
        const MoveTree& tree = games[0].match.tree;
        QCOMPARE(tree.comment(MoveTree::kRoot), "Lost on time & resigned");
        QCOMPARE(tree.markup(tree.path(tree.lineEnd())[3]).size(), 2U);
        QCOMPARE(std::pair(games[0].match.start.rules(), games[0].date.iso()),
                 std::pair(std::string("renju"), QString("2019-05-03")));
        QCOMPARE(std::pair(games[1].match.start.rules(), games[1].date.iso()),
                 std::pair(std::string("standard"), QString("2021")));
        QCOMPARE(movesOf(games[1]) + ", " + movesOf(games[2]), "a1 c3 b7 draw, leave:white");
    }

    void rifThatIsCutShortKeepsTheGamesBeforeTheCut() {
        const QTemporaryDir root;
        const QByteArray whole = readBytes(dataPath("fuzz/rif/club.rif"));
        writeBytes(root.filePath("cut.rif"), "\r\n" + whole.left(whole.indexOf("c3 b7")));
        writeBytes(root.filePath("other.rif"), "<html/>");
        QFile huge(root.filePath("huge.rif"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(qint64{256} * 1024 * 1024 + 1));
        const ImportReport report = importMatches(Library(root.filePath("data")), {{root.path()}});
        QCOMPARE(report.added, 1);
        std::vector<AnyEnum> codes;
        for (const FileProblem& problem : report.problems) {
            if (problem.path.endsWith(".rif")) {
                codes.push_back(problem.reason.code);
            }
        }
        QVERIFY((codes == std::vector<AnyEnum>{gomoku::GomokuCode::NotXml, Code::CollectionTooLarge,
                                               gomoku::GomokuCode::NotThatFormat}));
    }

    void exportedSelectionImportsAsTheSameGames() {
        const QTemporaryDir root;
        const Library library(root.filePath("data"));
        importMatches(library, {{dataPath("fuzz/rif/club.rif")}});
        const QStringList paths = pathsOf(library, searchMatches(library, {.fewestMoves = 1}));
        for (const QString extension : {"zqc", "sgf"}) {
            QCOMPARE(exportMatches(library, paths, root.filePath("out." + extension)).written, 2);
            const Library other(root.filePath(extension));
            QCOMPARE(importMatches(other, {{root.filePath("out." + extension)}}).added, 2);
            QCOMPARE(movesOf(parseMatch(other.read(allMatches(other, {.result = "white"}).at(0).path))),
                     "h8 h9 i9 g9 i8 j7 leave:black");
        }
        QCOMPARE(importMatches(library, {{root.filePath("out.zqc")}}).alreadyThere, 2);
        QCOMPARE(refusalOf([&] { exportMatches(library, paths, root.filePath("out.psq")); }), Code::CannotWriteFormat);
    }
};

ZHANQI_TEST(MatchImportTest)
#include "match_import_test.moc"
