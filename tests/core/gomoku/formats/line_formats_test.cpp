#include "core/formats/files.h"
#include "core/formats/text_codec.h"
#include "core/gomoku/formats/move_text.h"
#include "core/gomoku/formats/pos.h"
#include "core/gomoku/formats/psq.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_events.h"
#include "core/match/tree_edit.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace zhanqi;
using namespace zhanqi::gomoku;
using namespace zhanqi::test;

class LineFormatsTest : public QObject {
    Q_OBJECT

    static MatchRecord readText(const QByteArray& text, const ReadOptions& options = {}) {
        return parseMatch({"a.txt", text, options});
    }

    /// Black's ninth stone is a double three.
    static inline const QByteArray kFoul = "h8 a1 i8 a3 j9 a5 j10 a7 j8";

private slots:
    void moveTextReadsHoweverItIsTyped() {
        for (const char* text : {"h8i9j10", "H8 I9 J10\n", "\xEF\xBB\xBFh8,\r\n\r\ni9, j10,", "ｈ８，i9、j10",
                                 "1. h8 i9 2. j10", "1.h8 2.i9 3.j10", "黑1：H8 白2：I9 黑3：J10", "H8-I9-J10",
                                 "h8_i9_j10", "see https://example.org/b2/game?id=7#h8i9j10"}) {
            QCOMPARE(movesOf(readText(text)), "h8 i9 j10");
        }
        QCOMPARE(moveTextBytes(readText("H8 i9")), "h8i9\n");
    }

    void moveTextWithAMissingMoveIsNotReadAsAnotherGame() {
        QCOMPARE(readText("1.h8 2.i9 5.j10").damage->rootCode(), GomokuCode::MoveNumberOutOfOrder);
        QCOMPARE(readText("黑H8 黑I9").damage->rootCode(), GomokuCode::WrongColour);
    }

    void passesSurviveMoveText() {
        const MatchRecord record = matchOf(gomokuJson("h8 i9 g7 pass g8"));
        QCOMPARE(movesOf(readText(moveTextBytes(record))), movesOf(record));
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
        QCOMPARE(readText("h8 i9 h8").damage,
                 Reason(Code::AtMove, {"3", "h8"}).because({GomokuCode::PointTaken, {"h8"}}));
        QCOMPARE(readText("h8 t20").damage->rootCode(), GomokuCode::OffTheBoard);
        QVERIFY(!readText("h8 t20", {.size = 20}).damage);
        QCOMPARE(refusalOf([] { readText("hello"); }), Code::NotAMove);
        QCOMPARE(refusalOf([] { readText(" \n"); }), Code::NoMoves);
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
        QCOMPARE(movesOf(record), "a15 h7 leave:black");
        QCOMPARE(record.players[0], (Participant{.name = "A.zip", .timeUsed = 250}));
        QCOMPARE(record.match.start.rules(), "renju");
        QCOMPARE(parsePsq(file, {.rules = "standard"}).match.start.rules(), "standard");
        const MatchRecord again = parsePsq(psqBytes(record));
        QCOMPARE(std::tuple(movesOf(again), again.match.start, again.players[1]),
                 std::tuple(movesOf(record), record.match.start, record.players[1]));
        QCOMPARE(refusalOf([] { parsePsq("Piskvorky 15x20, 11:11, 0"); }), GomokuCode::BadSize);
        QCOMPARE(refusalOf([] { parsePsq("8,8,0"); }), GomokuCode::NotThatFormat);
    }

    void psqLineThatIsNoMoveIsDamageWhereverItStands() {
        for (const char* rest : {"9,x,3", "9,", "-1\n10,6,0\n", "9;7;0\n10,6,0\n", "9;7;0\n", "oops\n10,6,0\n-1\n"}) {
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

    void closingResultIsTheLastEntryUnlessTheBoardHasOne() {
        for (const auto& [text, moves] : {std::pair("h8 i9 1-0", "h8 i9 leave:white"),
                                          {"1. h8 i9 0–1\r\n", "h8 i9 leave:black"},
                                          {"h8 i9 ½-½", "h8 i9 draw"},
                                          {"h8 i9 1/2-1/2", "h8 i9 draw"},
                                          {"h8 i9 白胜", "h8 i9 leave:black"},
                                          {"a1-a10 *", "a1 a10"},
                                          {"a1 b1 a2 b2 a3 b3 a4 b4 a5 0-1", "a1 b1 a2 b2 a3 b3 a4 b4 a5"}}) {
            QCOMPARE(movesOf(readText(text)), moves);
        }
    }

    void onlyTheKnownFormsOfLinkAreRead() {
        const MatchRecord problem = readText("https://x.example/#b:H8I8,w:A1,p:F7,g:J8A2,c:1");
        QCOMPARE(std::tuple(movesOf(problem), problem.match.start.setUps[0], problem.match.start.setUps[1]),
                 std::tuple("j8 a2", "h8 i8 ", "a1 "));
        QCOMPARE(readText("https://x.example/#b:H8").match.start.first, 1);
        for (const char* link :
             {"https://x.example/#p:F7K11", "https://x.example/watch?v=a1b2", "https://x.example/game-h8i9"}) {
            QCOMPARE(refusalOf([&] { readText(link); }), Code::NoMoves);
        }
    }

    void linksAndNumberedLinesAreAGameEach() {
        for (const char* text : {"https://x.example/#g:H8I9,c:2\nhttps://x.example/?g=gm+g7g8#2\n",
                                 "1. h8 h9 i8 j9\n2. g7 i9\n", "1. h8 1-0\n2. g7 i9 0-1\n"}) {
            QVERIFY2(movesOf(readText(text, {.gameIndex = 1})).startsWith("g7 "), text);
        }
    }

    void foulThatWasNotClaimedDoesNotEndTheRecord() {
        const ReadOptions renju{.rules = "renju"};
        const auto winners = [](const MatchRecord& record) {
            return record.match.refereeAtEnd().snapshot(kReferee).outcome.value().winners;
        };
        QCOMPARE(winners(readText(kFoul, renju)), std::vector<Seat>{White});
        QCOMPARE(winners(readText(kFoul + " 0-1", renju)), std::vector<Seat>{White});
        QCOMPARE(movesOf(readText(kFoul + " 1-0", renju)), kFoul + " leave:white");
        MatchRecord played = readText(kFoul + " k8 j7 j6 j11", renju);
        QVERIFY(played.match.refereeAtEnd().history()[8].find<FoulNotClaimed>() != nullptr);
        turnMatch(played.match, 3);
        for (const QString name : {"a.zqm", "a.sgf", "a.lib", "a.psq"}) {
            const MatchRecord again = parseMatch({name, writtenBytes(name, played)});
            QVERIFY2(!again.damage && again.warnings.empty() && again.match.start == played.match.start &&
                         winners(again) == std::vector<Seat>{Black},
                     qPrintable(name));
        }
        QCOMPARE(winners(parsePsq(psqBytes(readText(kFoul + " 1-0", renju)))), std::vector<Seat>{Black});
        // An overline needs no claim, and nor does a foul of our own games.
        QCOMPARE(winners(readText("h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8 1-0", renju)), std::vector<Seat>{White});
        QCOMPARE(matchOf(gomokuJson(kFoul + " k8", "renju")).damage->rootCode(), Code::GameOver);
    }

    void rulesAreInDoubtExactlyWhereOthersWouldChangeTheResult() {
        int doubts = 0;
        for (int seed = 0; seed < 300; ++seed) {
            const char* played = std::array{"freestyle", "standard", "renju"}[seed % 3];
            MatchRecord game = randomMatch(*gameOfFormat("a.txt"), played, seed, seed % 2 == 0 ? 70 : 225);
            const QByteArray text = moveTextBytes(game);
            QSet<QString> results;
            for (const char* rules : {"freestyle", "standard", "renju"}) {
                const MatchRecord read = readText(text, {.rules = rules});
                const std::optional<Outcome> end = read.match.refereeAtEnd().snapshot(kReferee).outcome;
                results += resultCode(read.game(), end ? std::optional(end->result()) : std::nullopt) +
                           (read.damage ? "!" : "");
                QVERIFY(!read.hasRulesInDoubt());
            }
            QVERIFY2(readText(text).hasRulesInDoubt() == (results.size() > 1), text);
            doubts += results.size() > 1 ? 1 : 0;
        }
        QVERIFY(doubts > 5);
        QVERIFY(readText(kFoul).hasRulesInDoubt() && !readText(kFoul + " 0-1").hasRulesInDoubt());
        QVERIFY(readText(kFoul, {.rules = "standard", .rulesUse = ReadOptions::RulesUse::AsAGuess}).hasRulesInDoubt());
    }

    void psqResultGoesByWhoMovesFirstAfterTheBook() {
        const auto ending = [](const QByteArray& footer) {
            return movesOf(parsePsq("Piskvorky 15x15, 11:11, 0\n8,8,0\n1,1,5\n2,2,0\n" + footer)).section(' ', 3);
        };
        QCOMPARE(ending("A\nB\n-1\n1,Renju"), "leave:black");
        QCOMPARE(ending("A\nB\n0\n2,Renju"), "leave:white");
        QCOMPARE(ending("A\nB\n0\n0,Renju"), "draw");
        QCOMPARE(ending("A\nB\n-1\n1,20"), "leave:black");
        QCOMPARE(ending("A\nB\n15"), "leave:white");
        QCOMPARE(ending("7\n8\n-2"), "leave:white");
        QCOMPARE(ending("A\nB\n0") + ending("-1"), "");
        QCOMPARE(movesOf(parsePsq("Piskvorky 15x15, 11:11, 0\n8,8,0\n?\n?\n-1\n0,Renju")), "h8");
    }

    void psqNamesPeopleAndKeepsEveryResult() {
        for (const QString moves : {"h8 i9", "h8 i9 draw", "h8 i9 leave:black", "h8 leave:black", "h8 leave:white"}) {
            MatchRecord record = matchOf(gomokuJson(moves));
            record.players[Black].name = "1,2";
            const QByteArray bytes = psqBytes(record);
            QVERIFY2(bytes.startsWith("Piskvorky 15x15, 0:0, 0") && bytes.contains("\r\nhomo-1,2\r\nhomo-\r\n-1\r\n"),
                     bytes);
            QCOMPARE(std::pair(movesOf(parsePsq(bytes)), parsePsq(bytes).players), std::pair(moves, record.players));
        }
    }

    void recHasWhiteFirstInATournamentsEvenGames() {
        for (const auto& [name, black] :
             {std::pair("0102AsBi01.rec", "Ash"), {"0102AsBi02.REC", "Birch"}, {"game02.rec", "Ash"}}) {
            const MatchRecord record = parseMatch({name, "Ash\n\nBirch\n0,0,5\n19,19,5\n15\n"});
            QCOMPARE(std::pair(record.players[Black].name, movesOf(record)),
                     std::pair(QString(black), QString("a20 t1 leave:black")));
        }
        QCOMPARE(refusalOf([] { parseMatch({"a.rec", "%rec: Book\nTitle: x\n"}); }), GomokuCode::NotThatFormat);
    }

    void savCountsItsMoves() {
        QCOMPARE(parseMatch({"a.sav", "15\n15\n3\n7 7\n"}).damage->code, Code::FileCutShort);
        QCOMPARE(parseMatch({"a.sav", "15\n15\n1\n7 7\n1 1\n"}).damage->rootCode(), GomokuCode::MoreMovesThanCounted);
        QCOMPARE(refusalOf([] { parseMatch({"a.sav", "15\n20\n0\n"}); }), GomokuCode::BadSize);
    }

    void playOkFollowsTheSeatsThroughAChoiceOfColour() {
        const QByteArray tags = "[Black \"first\"]\n[White \"second\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n";
        const QByteArray file = tags + "1. c4 f5 2. d8 black 3. g6\nh7 1-0\n\n" + tags +
                                "1. c4 f5 2. d8 g6 3. -- h7 4. white -- 5. e6 0-1\n";
        const MatchRecord swapped = readText(file);
        QCOMPARE(std::tuple(swapped.gamesInFile, swapped.players[Black].name, movesOf(swapped)),
                 std::tuple(2, "second", "c4 f5 d8 g6 h7 leave:black"));
        const MatchRecord added = readText(file, {.gameIndex = 1});
        QCOMPARE(std::pair(added.players[White].name, movesOf(added).section(' ', 5)),
                 std::pair(QString("first"), QString("e6 leave:white")));
        QCOMPARE(refusalOf([] { readText("[Event \"?\"]\n1. e4 e5"); }), GomokuCode::OtherGamesPgn);
    }

    void contestRecordLoadsItsMovesInAnyEncoding() {
        // In GBK the second byte of 誠 is a backslash, and that of 孾 a closing bracket.
        const QByteArray gbk =
            TextCodec("GBK").encode(u"{[C5][誠孾][白杨][先手胜][2022.8 某市][校赛];B(H,8)MARK[-1];w(h, 9)}");
        const MatchRecord garbled = readText(gbk);
        QCOMPARE(std::pair(movesOf(garbled), garbled.warnings.at(0).code),
                 std::pair(QString("h8 h9"), AnyEnum(Code::TextNotDecoded)));
        const MatchRecord named = readText(gbk, {.encoding = "GBK"});
        QCOMPARE(std::tuple(movesOf(named), named.players[Black].name, named.date.iso()),
                 std::tuple("h8 h9 leave:white", "誠孾", "2022-08"));
        QCOMPARE(movesOf(readText("{[C5];B(H,8)}")) + movesOf(readText("{C5;B(A,1);}")), "h8a1");
        QCOMPARE(refusalOf([] { readText("{[C6][A][B];B(J,10)}"); }), GomokuCode::NotThatFormat);
        QCOMPARE(readText("{[C5];B(H,8);B(H,9)}").damage->rootCode(), GomokuCode::WrongColour);
        QCOMPARE(readText("{[C5];B(H,8);W(H,9)").damage->rootCode(), GomokuCode::GameNotClosed);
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
