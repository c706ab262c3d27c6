#include "core/formats/gomoku_lines.h"
#include "core/formats/match_json.h"
#include "core/formats/own_file.h"
#include "core/formats/renlib.h"
#include "core/formats/sgf.h"
#include "core/gomoku/gomoku_game.h"
#include "tests/support/files.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;

class GomokuFilesTest : public QObject {
    Q_OBJECT

    static QByteArray lib(const char* hex) {
        return QByteArray("\xFFRenLib\xFF\x03").leftJustified(20, '\xFF') + QByteArray::fromHex(hex);
    }

private slots:
    void moveTextReadsHoweverItIsTyped() {
        for (const char* text : {"h8i9j10", "H8 I9 J10\n", "\xEF\xBB\xBFh8,\r\n\r\ni9, j10,", "ｈ８，i9、j10"}) {
            QCOMPARE(movesOf(parseMoveText(text)), "h8 i9 j10");
        }
        QCOMPARE(moveTextBytes(parseMoveText("H8 i9")), "h8i9\n");
    }

    void badMoveTextSaysWhere() {
        QCOMPARE(parseMoveText("h8 i9 h8").damage,
                 Reason(Code::AtMove, {"3", "h8"}).because({Code::PointTaken, {"h8"}}));
        QCOMPARE(parseMoveText("h8 t20").damage->rootCode(), Code::OffTheBoard);
        QVERIFY(!parseMoveText("h8 t20", {.size = 20}).damage);
        QCOMPARE(refusalOf([] { parseMoveText("hello"); }), Code::NotAMove);
        QCOMPARE(refusalOf([] { parseMoveText(" \n"); }), Code::NoMoves);
    }

    void lineFormatsTakeSetUpStonesOnlyIfTheyAlternate() {
        QCOMPARE(moveTextBytes(matchOf(gomokuJson("c3", "freestyle", "a1 a2", "b1 b2"))), "a1b1a2b2c3\n");
        QCOMPARE(refusalOf([] { psqBytes(matchOf(gomokuJson("c3", "freestyle", "a1 a2"))); }),
                 Code::StonesDoNotAlternate);
    }

    void psqCountsFromTheTopLeftAndHintsAtItsRules() {
        const QByteArray file =
            "Piskvorky 15x15, 11:11, 0\r\n1,1,250\r\n\r\n8, 9\r\nA.zip\r\nB.zip\r\n-1\r\n2,Renju\r\n";
        const MatchRecord record = parsePsq(file);
        QCOMPARE(movesOf(record), "a15 h7");
        QCOMPARE(record.players[0], (Participant{.name = "A.zip", .timeUsed = 250}));
        QCOMPARE(record.match.start.rules, "renju");
        QVERIFY(!record.match.refereeAtEnd().isOver());
        QCOMPARE(parsePsq(file, {.rules = "standard"}).match.start.rules, "standard");
        const MatchRecord again = parsePsq(psqBytes(record));
        QCOMPARE(std::tuple(movesOf(again), again.match.start, again.players[1]),
                 std::tuple(movesOf(record), record.match.start, record.players[1]));
        QCOMPARE(refusalOf([] { parsePsq("Piskvorky 15x20, 11:11, 0"); }), Code::BadSize);
        QCOMPARE(refusalOf([] { parsePsq("8,8,0"); }), Code::NotThatFormat);
    }

    void sgfCarriesVariationsCommentsAndLabels() {
        const MatchRecord record =
            parseSgf("junk (;GM[1]C[a\\]\\\r\nb]C[c];;B[hh]LB[ig:A]LB[ii:好] (;W[ig]) (;W[aa];))");
        QCOMPARE(outline(record.match), (QStringList{"0a]b\nc", "1h8 i9=A i7=好", "2a15", "2i9"}));
        QVERIFY(sgfBytes(record).contains("GM[4]"));
    }

    void sgfSetsUpStonesAndTheSideToMove() {
        const Start start = parseSgf("(;SZ[9]AB[aa:bb]AW[ee];AE[bb];W[ff])").match.start;
        QCOMPARE(std::tuple(start.size, start.stones[0].size(), start.stones[1].size(), start.first),
                 std::tuple(9, 3U, 1U, 1));
        QCOMPARE(parseSgf("(;AB[aa]PL[B])").match.start.first, 0);
        QCOMPARE(parseSgf("(;B[hh];W[ig];AB[aa])").damage->rootCode(), Code::SetUpAfterMoves);
    }

    void sgfInTheWrongCharsetLoadsItsMovesWarnsAndCanBeNamed() {
        const QByteArray file = "(;CA[UTF-8];B[hh]C[\xBA\xC3\xC6\xE5];W[ig])";
        QCOMPARE(movesOf(parseSgf(file)), "h8 i9");
        QCOMPARE(parseSgf(file).warnings, (std::vector<Reason>{{Code::TextNotDecoded, {"UTF-8"}}}));
        for (const MatchRecord& record :
             {parseSgf(file, {.encoding = "gbk"}), parseSgf(QByteArray(file).replace("UTF-8", "gb2312"))}) {
            QVERIFY(record.warnings.empty());
            QCOMPARE(outline(record.match).at(1), "1h8好棋");
        }
        QCOMPARE(parseSgf("(;CA[gb2312];B[hh]C[\xFF\xFF])").warnings.size(), 1U);
    }

    void sgfWithSeveralGamesGivesTheOneAskedFor() {
        const QByteArray file = "(;GN[One];B[hh])\n(;PB[Ada]SZ[19];B[aa])";
        QCOMPARE(parseSgf(file).gameTitles, (QStringList{"One", "Ada"}));
        QCOMPARE(movesOf(parseSgf(file)) + movesOf(parseSgf(file, {.gameIndex = 1})), "h8a19");
    }

    void damagedSgfKeepsWhatIsGood() {
        QCOMPARE(movesOf(parseSgf("(;B[hh];W[ig];B[i")), "h8 i9");
        QCOMPARE(parseSgf("(;B[hh];W[ig];B[i").damage->code, Code::FileCutShort);
        QCOMPARE(parseSgf("(;B[hh];B[ig])").damage->rootCode(), Code::WrongColour);
        const MatchRecord record = parseSgf("(;B[hh](;W[ig])(;W[hh];B[aa]))");
        QVERIFY(!record.damage && record.warnings.at(0).code == Code::BranchesLeftOut);
    }

    void deeplyNestedSgfDoesNotRecurse() {
        QCOMPARE(movesOf(parseSgf(QByteArray("(;").repeated(300'000) + "B[hh]" + QByteArray(300'000, ')'))), "h8");
    }

    void randomTreesSurviveSgfAndOurOwnFormat() {
        for (int seed = 0; seed < 20; ++seed) {
            MatchRecord record = randomMatch(gomoku::game(), "renju", seed, 6);
            Random random(seed);
            for (MoveTree::Node newest = 6; newest < 40;) {
                const MoveTree::Node parent = random.below(newest);
                const Move move = random.pick(record.match.refereeAt(parent).legalMoves());
                newest = std::max(newest, record.match.tree.add(parent, move));
                record.match.tree.setComment(parent, "[(;\\ 妙]\n:" + std::to_string(newest));
                record.match.tree.setLabel(random.below(newest), {move.to, "a:]"});
            }
            QCOMPARE(outline(parseSgf(sgfBytes(record)).match), outline(record.match));
            QCOMPARE(outline(std::get<MatchRecord>(parseOwnFile(matchBytes(record))).match), outline(record.match));
        }
    }

    void renLibWalksSiblingsAndLeaves() {
        QCOMPARE(outline(parseRenLib(lib("7800 6980 8940 6840")).match),
                 (QStringList{"0", "1h8", "2h9", "2i9", "3i7"}));
    }

    void renLibHasNullRootsCommentsLabelsAndNodesThatAreNoMoves() {
        const MatchRecord record = parseRenLib(lib("0000 7809 0001 bac3 08c6e5 00 414200 00 6902 68600000"));
        QVERIFY(!record.damage);
        QCOMPARE(outline(record.match), (QStringList{"0 h8=AB", "1h8好\n棋", "2h9"}));
        QCOMPARE(outline(parseRenLib(lib("7848 e5a5bd00"), {.encoding = "UTF-8"}).match).at(1), "1h8好");
    }

    void truncatedRenLibKeepsItsMoves() {
        const MatchRecord record = parseRenLib(lib("7800 6900 89"));
        QCOMPARE(movesOf(record), "h8 i9");
        QCOMPARE(record.damage->code, Code::FileCutShort);
        QCOMPARE(refusalOf([] { parseRenLib("!<arch>\n"); }), Code::NotThatFormat);
    }
};

QTEST_GUILESS_MAIN(GomokuFilesTest)
#include "gomoku_files_test.moc"
