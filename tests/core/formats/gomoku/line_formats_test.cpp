#include "core/formats/files.h"
#include "core/formats/gomoku/move_text.h"
#include "core/formats/gomoku/pos.h"
#include "core/formats/gomoku/psq.h"
#include "core/gomoku/gomoku_code.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace zhanqi;
using namespace zhanqi::gomoku;
using namespace zhanqi::test;

class LineFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void moveTextReadsHoweverItIsTyped() {
        for (const char* text : {"h8i9j10", "H8 I9 J10\n", "\xEF\xBB\xBFh8,\r\n\r\ni9, j10,", "ｈ８，i9、j10",
                                 "1. h8 i9 2. j10", "1.h8 2.i9 3.j10", "黑1：H8 白2：I9 黑3：J10", "H8-I9-J10",
                                 "h8_i9_j10", "see https://example.org/b2/game?id=7#h8i9j10"}) {
            QCOMPARE(movesOf(parseMoveText(text)), "h8 i9 j10");
        }
        QCOMPARE(moveTextBytes(parseMoveText("H8 i9")), "h8i9\n");
    }

    void moveTextWithAMissingMoveIsNotReadAsAnotherGame() {
        QCOMPARE(parseMoveText("1.h8 2.i9 5.j10").damage->rootCode(), GomokuCode::MoveNumberOutOfOrder);
        QCOMPARE(parseMoveText("黑H8 黑I9").damage->rootCode(), GomokuCode::WrongColour);
    }

    void passesSurviveMoveText() {
        const MatchRecord record = matchOf(gomokuJson("h8 i9 g7 pass g8"));
        QCOMPARE(movesOf(parseMoveText(moveTextBytes(record))), movesOf(record));
    }

    void everyTextFormatReadsInUtf16() {
        const QList<std::pair<QString, QString>> files{{"a.txt", "黑h8 白i9"},
                                                       {"a.psq", "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n"},
                                                       {"a.sgf", "(;CA[gbk];B[hh]C[孝];W[ig])"},
                                                       {"a.zqm", bytesOf(gomokuJson("h8 i9"))}};
        for (const auto& [name, text] : files) {
            for (const auto order : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
                QStringEncoder encode(order, QStringConverter::Flag::WriteBom);
                const MatchRecord record = parseMatch({name, encode(text)});
                QVERIFY2(movesOf(record) == "h8 i9" && record.warnings.empty(), qPrintable(name));
            }
        }
    }

    void badMoveTextSaysWhere() {
        QCOMPARE(parseMoveText("h8 i9 h8").damage,
                 Reason(Code::AtMove, {"3", "h8"}).because({GomokuCode::PointTaken, {"h8"}}));
        QCOMPARE(parseMoveText("h8 t20").damage->rootCode(), GomokuCode::OffTheBoard);
        QVERIFY(!parseMoveText("h8 t20", {.size = 20}).damage);
        QCOMPARE(refusalOf([] { parseMoveText("hello"); }), Code::NotAMove);
        QCOMPARE(refusalOf([] { parseMoveText(" \n"); }), Code::NoMoves);
    }

    void lineFormatsTakeSetUpStonesOnlyIfTheyAlternate() {
        QCOMPARE(moveTextBytes(matchOf(gomokuJson("c3", "freestyle", "a1 a2", "b1 b2"))), "a1b1a2b2c3\n");
        QCOMPARE(refusalOf([] { psqBytes(matchOf(gomokuJson("c3", "freestyle", "a1 a2"))); }),
                 GomokuCode::StonesDoNotAlternate);
    }

    void psqCountsFromTheTopLeftAndHintsAtItsRules() {
        const QByteArray file =
            "Piskvorky 15x15, 11:11, 0\r\n1,1,250\r\n\r\n8, 9\r\nA.zip\r\nB.zip\r\n-1\r\n2,Renju\r\n";
        const MatchRecord record = parsePsq(file);
        QCOMPARE(movesOf(record), "a15 h7");
        QCOMPARE(record.players[0], (Participant{.name = "A.zip", .timeUsed = 250}));
        QCOMPARE(record.match.start.rules(), "renju");
        QVERIFY(!record.match.refereeAtEnd().isOver());
        QCOMPARE(parsePsq(file, {.rules = "standard"}).match.start.rules(), "standard");
        const MatchRecord again = parsePsq(psqBytes(record));
        QCOMPARE(std::tuple(movesOf(again), again.match.start, again.players[1]),
                 std::tuple(movesOf(record), record.match.start, record.players[1]));
        QCOMPARE(refusalOf([] { parsePsq("Piskvorky 15x20, 11:11, 0"); }), GomokuCode::BadSize);
        QCOMPARE(refusalOf([] { parsePsq("8,8,0"); }), GomokuCode::NotThatFormat);
    }

    void psqLineThatIsNoMoveIsDamageWhereverItStands() {
        for (const char* rest : {"9;7;0\n10,6,0\n", "9;7;0\n", "oops\n10,6,0\n-1\n"}) {
            const MatchRecord record = parsePsq(QByteArray("Piskvorky 15x15, 0:0, 0\n8,8,0\n") + rest);
            QVERIFY2(movesOf(record) == "h8" && record.damage && record.damage->rootCode() == GomokuCode::LineIsNoMove,
                     rest);
        }
    }

    void leagueThatWeDoNotPlayIsNamed() {
        const QByteArray file = "Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n1,Caro\n";
        QCOMPARE(refusalOf([&] { parsePsq(file); }), GomokuCode::CaroNotPlayed);
        QCOMPARE(parsePsq(file, {.rules = "standard"}).warnings, std::vector{Reason(GomokuCode::CaroNotPlayed)});
    }

    void posCountsItsMoves() {
        QCOMPARE(movesOf(parsePos(QByteArray::fromHex("03 70 00 e0"))), "h8 a15 o1");
        QCOMPARE(parsePos(QByteArray::fromHex("03 70 00")).damage->code, Code::FileCutShort);
        QCOMPARE(parsePos(QByteArray::fromHex("02 70 e1")).damage->rootCode(), Code::NotAMove);
        QCOMPARE(refusalOf([] { parsePos(QByteArray::fromHex("01 70 00")); }), GomokuCode::NotThatFormat);
    }
};

ZHANQI_TEST(LineFormatsTest)
#include "line_formats_test.moc"
