#include "app/cli/command_line.h"
#include "core/formats/files.h"
#include "tests/support/files.h"
#include "tests/support/qq_writer.h"
#include "tests/support/suite.h"
#include "views/text/language.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

class CliTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QString out;
        QString err;
    };

    static Result run(const QString& commandLine) {
        Result result{};
        QTextStream out(&result.out);
        QTextStream err(&result.err);
        result.status = cli::run(commandLine.split(' ', Qt::SkipEmptyParts), {out, err});
        return result;
    }

    static QJsonDocument json(const QString& commandLine) {
        return QJsonDocument::fromJson(run(commandLine).out.toUtf8());
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QDir::setCurrent(folder_.path());
        writeBytes("open.zqm", bytesOf(matchJson({"g6-g7", "l9-k9"}, "online")));
        writeBytes("won.zqm", bytesOf(matchJson({"resign", "l9-k9", "resign"})));
        writeBytes("bad.zqm", bytesOf(matchJson({"g6-g7", "g7-g9"})));
        writeBytes("qq.jgs", QqWriter().move("g6", "g7").event(5, 0, 2).bytes());
        writeBytes("cut.jgs", readBytes("qq.jgs").left(0x19C + 15));
    }

    void init() { useLanguage(Language::English); }

    void checkPrintsALineAFileAndFailsIfAnyIsBad() {
        QCOMPARE(run("check open.zqm won.zqm qq.jgs").status, 0);
        const Result result = run("check bad.zqm won.zqm cut.jgs open.zqm");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "bad.zqm: Move 2 (g7-g9): That is not your piece.\n"
                             "won.zqm: 3 moves, east and west won\n"
                             "cut.jgs: Record 2, after move 1: The file is cut short after 427 bytes.\n"
                             "open.zqm: 2 moves, unfinished, north to move\n");
    }

    void causesComeInTheUsersLanguage() {
        useLanguage(Language::Chinese);
        QCOMPARE(run("moves none.zqm").err, "none.zqm: 文件不存在。\n");
    }

    void movesListsNoFreeSkipAndNothingAfterTheEnd() {
        const QStringList moves = run("moves open.zqm --ply 0").out.split('\n');
        QVERIFY(moves.contains("g6-g7") && !moves.contains("skip"));
        QCOMPARE(run("moves won.zqm").out, "");
    }

    void plyStopsBeforeALaterFault() {
        QCOMPARE(run("moves bad.zqm").status, 1);
        QCOMPARE(run("moves bad.zqm --ply 1").status, 0);
    }

    void showHidesWhatASeatCannotSee() {
        const QJsonDocument south = json("show open.zqm --seat South --json");
        QCOMPARE(south["turn"], "north");
        QCOMPARE(south["pieces"]["g7"], (QJsonObject{{"seat", "south"}, {"kind", "9"}}));
        QVERIFY(south["pieces"]["k9"]["kind"].isNull());
        QCOMPARE(json("show open.zqm --json")["pieces"]["k9"]["kind"], "3");
        QVERIFY(run("show open.zqm --seat south").out.contains(" 7 w? w? w? w? w? w? s9     .     . e?"));
    }

    void showGivesTheWinnersAtTheEnd() {
        QVERIFY(json("show won.zqm --json")["turn"].isNull());
        QCOMPARE(json("show won.zqm --json")["winners"], (QJsonArray{"east", "west"}));
    }

    void thinkRepeatsItselfAndFailsAfterTheEnd() {
        const QString command = "think open.zqm --level 2 --nodes 100 --seed 5";
        QVERIFY(run("moves open.zqm").out.split('\n').contains(run(command).out.trimmed()));
        QCOMPARE(run(command).out, run(command).out);
        QCOMPARE(run("think won.zqm").status, 1);
    }

    void thinkTakesAStyleAndARequest() {
        const auto movesWith = [](const QString& options) {
            QString moves;
            for (int seed = 0; seed < 12; ++seed) {
                moves += run(QString("think open.zqm --level 3 --seed %1 %2").arg(seed).arg(options)).out;
            }
            return moves;
        };
        QCOMPARE(movesWith("--style Steady --request judgement"), movesWith(""));
        QVERIFY(movesWith("--style bold") != movesWith(""));
        QVERIFY(movesWith("--request left") != movesWith("--request right"));
        QVERIFY(movesWith("--request Attack:L7") != movesWith("--request attack:f7"));
        QVERIFY(run("think open.zqm --request attack:a1").err.contains("attack:POINT"));
        QVERIFY(run("think open.zqm --style wild").err.startsWith("--style takes one of steady, bold, not “wild”."));
        writeBytes("stones.txt", "h8");
        QVERIFY(run("think stones.txt --request left").err.startsWith("This game has no --request."));
    }

    void analyseGivesTheBestMovesInOrderWithTheirReasons() {
        const QString command = "analyse open.zqm --moves 4 --nodes 500 --seed 1";
        const QJsonArray moves = json(command + " --json")["moves"].toArray();
        const QStringList lines = run(command).out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(std::pair(moves.size(), lines.size()), (std::pair<qsizetype, qsizetype>(4, 4)));
        for (int at = 0; at < moves.size(); ++at) {
            const double score = moves[at]["score"].toDouble();
            QVERIFY(score > 0 && score <= (at == 0 ? 1 : moves[at - 1]["score"].toDouble()));
            QVERIFY(run("moves open.zqm").out.split('\n').contains(moves[at]["move"].toString()));
            QCOMPARE(lines[at], QString("%1  %2%  %3")
                                    .arg(moves[at]["move"].toString(), QString::number(100 * score, 'f', 1),
                                         moves[at]["why"].toString()));
        }
        writeBytes("four.txt", "h8 a1 i8 a15 j8 o1 k8 g8");
        QCOMPARE(run("analyse four.txt --moves 1 --nodes 2000").out, "l8  100.0%  makes five\n");
        QCOMPARE(json("analyse four.txt --nodes 2000 --json")["moves"][0]["winIn"], 1);
        QCOMPARE(std::pair(run("analyse won.zqm").status, run("analyse open.zqm --moves 0").status), std::pair(1, 2));
    }

    void analyseLooksForWhatIsAskedAndLeavesMovesOut() {
        writeBytes("three.txt", "h8 a1 i8 a15 j8");
        const QString command = "analyse three.txt --nodes 20000 ";
        QStringList defences;
        for (const QJsonValue& move : json(command + "--find defences --json")["moves"].toArray()) {
            defences += move["move"].toString();
        }
        defences.sort();
        QVERIFY(!defences.isEmpty() && QString("g8 k8").contains(defences.join(' ')));
        QVERIFY(json(command + "--without G8,k8 --json")["moves"][0]["winIn"].toInt() < 0);
        QCOMPARE(run(command + "--find vcf").out, "none found\n");
        writeBytes("fours.txt", "h8 a1 i8 a15 j8 o1");
        QCOMPARE(json("analyse fours.txt --nodes 20000 --find vcf --json")["proof"][0].toArray().size(), 3);
        for (const QString& wrong :
             {command + "--without h8", command + "--without zz", command + "--find all",
              QString("analyse open.zqm --without g7-g8"), QString("analyse open.zqm --find vcf")}) {
            QVERIFY2(run(wrong).status == 2, qPrintable(wrong));
        }
    }

    void matchGivesEachPartnerALevelAndAStyle() {
        const QString command = "match --game siguo --rules online --games 1 --seed 1 --nodes 50 --players ";
        QVERIFY(run(command + "4:Bold+2,3 --out styled").out.startsWith("4:Bold+2: "));
        const std::vector<Participant> players{{.level = 4, .style = "bold"}, {.level = 3}, {.level = 2}, {.level = 3}};
        QVERIFY(readMatch("styled/game-0001.zqm").players == players);
        QVERIFY(run(command + "2:bold,3").err.startsWith("Level 2 of this game has no style “bold”."));
        QVERIFY(run(command + "5:wild,3").err.startsWith("Level 5 of this game has no style “wild”."));
        QVERIFY(run(command + "3+3+3,3").err.startsWith("“3+3+3” names more players than a side has."));
        QCOMPARE(run(command + "3+2,3 --seats 2").status, 2);
    }

    void convertGoesByExtension() {
        QCOMPARE(run("convert qq.jgs qq.zqm").status, 0);
        QCOMPARE(run("check qq.zqm").out, "qq.zqm: 2 moves, draw (agreed)\n");
        writeBytes("in.jql", QByteArray("QQGame JQL File\0\x57\x04\0\0", 20) + qqFormationCodes());
        QCOMPARE(run("convert in.jql mid.zqf").status + run("convert mid.zqf out.jql").status, 0);
        QCOMPARE(readBytes("out.jql"), readBytes("in.jql"));
        QCOMPARE(run("convert qq.zqm qq.jql").status, 1);
        QVERIFY(!QFile::exists("qq.jql"));
    }

    void matchScoresBothPlayersWhateverTheJobsAndSavesItsGames() {
        const QString command = "match --game siguo --rules online --players 5,random --games 4 --seed 1 --nodes 500";
        const Result result = run(command + " --out games --jobs 2");
        QVERIFY(result.out.startsWith(
            "5: 4 wins, 0 draws, 0 losses, score 100.0% (95% interval 51.0% to 100.0%)\nrandom: 0 wins"));
        QCOMPARE(run(command).out, result.out);
        QCOMPARE(run("check games/game-0001.zqm games/game-0004.zqm").status, 0);
    }

    void gomokuFilesWorkWithEveryCommand() {
        writeBytes("line.txt", "h8 a1 i8 a15 j9 o1 j10 o15");
        QCOMPARE(run("moves line.txt").out.count('\n'), 217);
        QVERIFY(!run("moves line.txt --rules renju").out.split('\n').contains("j8"));
        QCOMPARE(json("show line.txt --json")["pieces"]["a1"], (QJsonObject{{"seat", "white"}, {"kind", "stone"}}));
        QCOMPARE(run("convert line.txt a.sgf --rules renju").status + run("convert a.sgf b.psq").status +
                     run("convert b.psq c.zqm").status,
                 0);
        QCOMPARE(run("moves c.zqm").out.count('\n'), 216);
        QCOMPARE(run("think line.txt --nodes 2000").out, "j8\n");
    }

    void sizeFillsInOnlyForAnSgfThatNamesNone() {
        writeBytes("bare.sgf", "(;B[aa])");
        writeBytes("sized.sgf", "(;SZ[9];B[aa])");
        QCOMPARE(run("moves bare.sgf --size 19").out.count('\n'), 19 * 19 - 1);
        QCOMPARE(run("moves sized.sgf --size 19").out.count('\n'), 9 * 9 - 1);
    }

    void convertSaysWhatAFormatCannotHold() {
        writeBytes("resigned.zqm", bytesOf(gomokuJson("h8 resign")));
        const Result result = run("convert resigned.zqm resigned.txt");
        QVERIFY(result.status == 0 &&
                result.err.startsWith("resigned.txt: That format cannot store: how the game ended."));
        QCOMPARE(run("convert resigned.zqm resigned.psq").err, "");
        QCOMPARE(run("convert resigned.zqm copy.zqm").err + run("convert resigned.zqm resigned.sgf").err, "");
        QCOMPARE(run("check resigned.sgf").out, run("check resigned.zqm").out.replace("zqm", "sgf"));
    }

    void convertRefusesToShrinkAFileOnToItself() {
        const QByteArray collection = "(;B[hh])(;B[aa])";
        writeBytes("two.sgf", collection);
#ifdef Q_OS_WIN
        const char* const byAnotherName = "convert TWO.SGF two.sgf";
#else
        const char* const byAnotherName = "convert link.sgf two.sgf";
        QVERIFY(QFile::link("two.sgf", "link.sgf"));
#endif
        for (const char* command : {"convert two.sgf two.sgf", "convert two.sgf ./two.sgf", byAnotherName}) {
            QCOMPARE(run(command).status, 1);
            QCOMPARE(readBytes("two.sgf"), collection);
        }
    }

    void filesThatAreEasilyMisread_data() {
        QTest::addColumn<QStringList>("row");
        QTest::addColumn<QString>("folder");
        for (const QString folder : {"misread/", "records/"}) {
            const QString table = readBytes(dataPath(folder + "expected.tsv"));
            for (const QString& line : table.split('\n', Qt::SkipEmptyParts).mid(1)) {
                QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t') << folder;
            }
        }
    }

    void filesThatAreEasilyMisread() {
        enum Column { File, Rules, Stones, Winner, Keeps, Says };
        QFETCH(const QStringList, row);
        QFETCH(const QString, folder);
        writeBytes(row[File], readBytes(dataPath(folder + row[File])));
        const Result result = run("convert " + row[File] + " out.zqm");
        QVERIFY2(row[Says].isEmpty() ? result.err.isEmpty() : result.err.contains(row[Says]), qPrintable(result.err));
        QCOMPARE(result.status, row[Stones].isEmpty() ? 1 : 0);
        if (result.status == 0) {
            const MatchRecord record = readMatch("out.zqm");
            QCOMPARE(record.match.start.rules(), row[Rules].isEmpty() ? "freestyle" : row[Rules].toStdString());
            QCOMPARE(movesOf(record).section(" leave:", 0, 0).remove(" draw"), row[Stones]);
            QCOMPARE(json("show out.zqm --json")["winners"][0].toString(), row[Winner]);
            QVERIFY(readBytes("out.zqm").contains(row[Keeps].toUtf8()));
        }
    }

    void shortPieceNamesKeysInAnotherCaseAndASecondNamedStarterAreRead() {
        QVERIFY(run("check " + dataPath("misread/formation-short-names.txt"))
                    .out.endsWith("formation 75357/B.4.B/18.91/6.1.6/422M3/32MFM\n"));
        QCOMPARE(readMatch(dataPath("misread/key-case.zqm")).players[0].name, "Wang");
        const QByteArrayList lines = readBytes(dataPath("misread/second-starts.psq")).replace("\r", "").split('\n');
        QCOMPARE(readMatch(dataPath("misread/second-starts.psq")).players[0].name, lines.at(lines.indexOf("-1") - 1));
    }

    void resultThatDependsOnUnsaidRulesIsNotRecorded() {
        const QString overlines = dataPath("library/overlines.txt");
        QCOMPARE(run("convert " + overlines + " doubt.zqm").status, 1);
        QVERIFY(!QFile::exists("doubt.zqm"));
        QCOMPARE(run("convert " + overlines + " doubt.zqm --rules renju").status, 0);
        QCOMPARE(json("show doubt.zqm --json")["winners"][0], "white");
        const QString standard = dataPath("library/standard/overline.psq");
        QVERIFY(run("check " + standard).err.contains("--rules"));
        QVERIFY(run("check --rules standard " + standard).out.contains("13 moves, unfinished"));
    }

    void openingsMayBePiskvorksOffsets() {
        QCOMPARE(run("match --game gomoku --rules freestyle --size 20 --players random,random --games 4 --out offsets "
                     "--openings " +
                     dataPath("library/openings-offsets.txt"))
                     .status,
                 0);
        QVERIFY(movesOf(readMatch("offsets/game-0001.zqm")).startsWith("k10 l10 j8 "));
        QVERIFY(movesOf(readMatch("offsets/game-0003.zqm")).startsWith("h13 i13 i11 k12 "));
    }

    void kindThatIsNotReadIsNamedWithThoseThatAre() {
        writeBytes("games.pgn", "[Event \"?\"]");
        QVERIFY(run("check games.pgn").out.contains("does not read .pgn files. It reads .zqm, .zqc, .jgs, .sgf, .lib"));
    }

    void beliefsGiveOddsForEachHiddenPieceAndNoOther() {
        const QJsonObject pieces = json("beliefs open.zqm --seat south").object();
        QCOMPARE(pieces.size(), 75);
        QVERIFY(!pieces.contains("g7"));
        for (const QJsonValue& piece : pieces) {
            double total = 0;
            for (const QJsonValue& chance : piece.toObject()) {
                total += chance.toDouble();
            }
            QVERIFY(std::abs(total - 1) < 1e-4);
        }
        const QJsonObject moved = pieces["k9"].toObject();
        QVERIFY(moved["3"].toDouble() > 0 && moved["M"].toDouble() == 0 && moved["F"].toDouble() == 0);
    }

    void sanguoWorksWithEveryCommand() {
        const Result match = run("match --game sanguo --rules mobile-hidden --players 2,random,random --games 3 "
                                 "--nodes 500 --seed 1 --summary --out kingdoms");
        QVERIFY2(match.out.count("95% interval") == 3 && match.out.contains("\nwins by turn order: "),
                 qPrintable(match.out + match.err));
        QCOMPARE(run("convert kingdoms/game-0001.zqm early.zqm --ply 6").status, 0);
        QVERIFY(run("check early.zqm").out.startsWith("early.zqm: 6 moves, unfinished"));
        QVERIFY(run("moves early.zqm").out.split('\n').contains(run("think early.zqm --nodes 500").out.trimmed()));
        const QJsonObject pieces = json("show early.zqm --seat wei --json")["pieces"].toObject();
        const QJsonObject odds = json("beliefs early.zqm --seat wei").object();
        QVERIFY(!odds.isEmpty());
        for (const QString& point : pieces.keys()) {
            QCOMPARE(odds.contains(point), pieces[point]["kind"].isNull());
        }
    }

    void matchTakesALimitOfRounds() {
        const QString command = "match --game sanguo --rules positional-open --players 1,1,1 --games 1 --summary";
        const QString out = run(command + " --rounds 5 --out short").out;
        QVERIFY2(out.contains("median 15,") && out.contains("endings: last round 1"), qPrintable(out));
        QVERIFY(run("check short/game-0001.zqm").out.contains("15 moves"));
        QVERIFY(run(command + " --rounds 2").err.contains("from 3 to 200"));
        QVERIFY(
            run("match --game gomoku --rules renju --players 1,1 --games 1 --rounds 5").err.contains("no --rounds"));
    }

    void matchPlaysEnginesFromOpeningsAndReportsForfeits() {
        writeBytes("openings.txt", "\r\nh8i9\r\n");
        const QString command =
            "match --game gomoku --rules renju --games 2 --time 20 --openings openings.txt --players ";
        QVERIFY(run(command + "random," ZHANQI_PBRAIN).out.startsWith("random: 0 wins, 0 draws, 2 losses"));
        const Result result = run(command + "1," + mockEngine(".", "dies") + " --out kept");
        QVERIFY(result.err.contains("./pbrain-dies" ZHANQI_PROGRAM_SUFFIX
                                    " forfeits game 1. The engine quit without an answer."));
        QVERIFY(result.out.startsWith("1: 2 wins"));
        QCOMPARE(movesOf(readMatch("kept/game-0002.zqm")), "h8 i9 leave:black");
        writeBytes("openings.txt", "h8\nh8h8\n");
        QVERIFY(run(command + "1,2").err.startsWith("openings.txt:2: Move 2 (h8)"));
    }

    void wrongUsageExitsWith2AndPrintsNoResult() {
        for (const char* commandLine :
             {"", "dance", "check", "moves open.zqm won.zqm", "moves open.zqm --ply -1", "check open.zqm --ply x",
              "show open.zqm --seat up", "think open.zqm --level 6", "think open.zqm --time 5 --nodes 5",
              "moves open.zqm --json", "beliefs open.zqm", "match --game siguo",
              "match --game gomoku --rules renju --size 19 --players 1,1 --games 1",
              "match --game siguo --rules online --players 1 --games 1",
              "match --game siguo --rules online --players 1,wise --games 1"}) {
            const Result result = run(commandLine);
            QVERIFY2(result.status == 2 && result.out.isEmpty() && !result.err.isEmpty(), commandLine);
        }
    }

    void reviewGivesVerdictsLessonsAndAccuracy() {
        writeBytes("three.zqm", bytesOf(gomokuJson("a1 k8", "freestyle", "h7 i6 k6", "h8 i8 j8")));
        const QString command = "review three.zqm --seat black --nodes 2000 --json";
        const QJsonDocument review = json(command);
        QCOMPARE(review["accuracy"].toObject().keys(), QStringList{"black"});
        QCOMPARE(review["lessons"]["black"], QJsonArray{1});
        QCOMPARE(review["moves"].toArray().size(), 1);
        QVERIFY(review["moves"][0]["why"].toString().startsWith("It leaves White's three (h8, i8, j8) unanswered"));
        QCOMPARE(json(command + " --threads 1"), review);
        QVERIFY(run("review three.zqm --nodes 2000").out.contains("white: accuracy 100"));
        QCOMPARE(run("review three.zqm --seat north").status, 2);
    }
};

ZHANQI_TEST(CliTest)
#include "cli_test.moc"
