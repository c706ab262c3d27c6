#include "core/formats/match_json.h"
#include "core/formats/own_file.h"
#include "core/formats/text_codec.h"
#include "core/gomoku/formats/sgf.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/stone_set_up.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace zhanqi;
using namespace zhanqi::gomoku;
using namespace zhanqi::test;

class SgfTest : public QObject {
    Q_OBJECT

    /// As MultiGo writes text, or as most programs do: with the second bytes of characters left as they are.
    static QByteArray escaped(const QString& text, const char* encoding, bool escapesSecondBytes) {
        QByteArray bytes;
        TextCodec codec(encoding);
        for (const QChar character : text) {
            QByteArray code = codec.encode(QString(character));
            bytes += escapesSecondBytes || code.size() == 1 ? code.replace('\\', "\\\\").replace(']', "\\]") : code;
        }
        return bytes;
    }

    /// Those whose second byte in that encoding is a backslash or a closing bracket.
    static QString awkwardCharacters(const char* encoding) {
        QString found;
        TextCodec codec(encoding);
        for (char16_t code = 0x4E00; code < 0x9000; ++code) {
            const QByteArray bytes = codec.encode(QString(QChar(code)));
            if (bytes.size() == 2 && (bytes[1] == '\\' || bytes[1] == ']')) {
                found += QChar(code);
            }
        }
        return found;
    }

private slots:
    void nameMeansRenjuOnlyIfItEndsInAnOpeningRule() {
        for (const auto& [root, rules] : {std::pair("GN[a-b : Soosorv-8 rule]", "renju"),
                                          {"GN[a-b: Taraguchi]", "renju"},
                                          {"GN[Yamaguchi - wren]", "freestyle"},
                                          {"GN[Game 2]", "freestyle"},
                                          {"RU[1]GN[a-b : RIF rule]", "standard"}}) {
            QCOMPARE(parseSgf(QByteArray("(;") + root + ";B[hh])").match.start.rules(), rules);
        }
    }

    void variationsThatEachSetUpStonesAreSeparateGames() {
        const QByteArray book =
            "(;SZ[9]RU[1](;N[One]AB[aa];B[bb](;W[cc])(;W[dd]))(;C[Chapter](;AW[ab])(;AB[ac]AW[ad]PL[W])))(;B[hh])";
        QStringList games;
        visitSgfGames(book, {}, [&](const std::function<MatchRecord()>& read, int /*number*/) {
            const Start start = read().match.start;
            games +=
                QString::fromStdString(start.rules() + ' ' + start.setUps[0] + '/' + start.setUps[1]) + movesOf(read());
        });
        QCOMPARE(games, (QStringList{"standard a9 /b8 c7", "standard /a8 ", "standard a7 /a6 ", "freestyle /h8"}));
    }

    void sgfCarriesVariationsCommentsAndLabels() {
        const MatchRecord record =
            parseSgf("junk (;GM[1]C[a\\]\\\r\nb]C[c];;B[hh]LB[ig:A]LB[ii:好] (;W[ig]) (;W[aa];))");
        QCOMPARE(outline(record.match), (QStringList{"0a]b\nc", "1h8 i9=A i7=好", "2a15", "2i9"}));
        QVERIFY(sgfBytes(record).contains("GM[4]"));
    }

    void sgfSetsUpStonesAndTheSideToMove() {
        const Start start = parseSgf("(;SZ[9]AB[aa:bb]AW[ee];AE[bb];W[ff])").match.start;
        QCOMPARE(std::tuple(sizeOf(start), stonesOf(start)[0].size(), stonesOf(start)[1].size(), start.first),
                 std::tuple(9, 3U, 1U, 1));
        QCOMPARE(parseSgf("(;AB[aa]PL[B])").match.start.first, 0);
        QCOMPARE(parseSgf("(;B[hh];W[ig];AB[aa])").damage->rootCode(), GomokuCode::SetUpAfterMoves);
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
        QCOMPARE(sgfTitles(file, {}), (QStringList{"One", "Ada"}));
        QCOMPARE(movesOf(parseSgf(file)) + movesOf(parseSgf(file, {.gameIndex = 1})), "h8a19");
    }

    void damagedSgfKeepsWhatIsGood() {
        QCOMPARE(movesOf(parseSgf("(;B[hh];W[ig];B[i")), "h8 i9");
        QCOMPARE(parseSgf("(;B[hh];W[ig];B[i").damage->code, Code::FileCutShort);
        QCOMPARE(parseSgf("(;B[hh];B[ig])").damage->rootCode(), GomokuCode::WrongColour);
        const MatchRecord record = parseSgf("(;B[hh](;W[ig])(;W[hh];B[aa]))");
        QVERIFY(!record.damage && record.warnings.at(0).code == GomokuCode::BranchesLeftOut);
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
                record.match.tree.addMarkup(newest, {move.to, static_cast<Markup::Shape>(newest % 4)});
            }
            QCOMPARE(outline(parseSgf(sgfBytes(record)).match), outline(record.match));
            QCOMPARE(outline(std::get<MatchRecord>(parseOwnFile(matchBytes(record))).match), outline(record.match));
        }
    }

    void secondBytesThatLookLikeSyntaxSwallowNoMove() {
        Random random(1);
        for (const char* encoding : {"GB18030", "Big5", "Shift_JIS"}) {
            const QString awkward = awkwardCharacters(encoding);
            QVERIFY(awkward.size() > 20);
            for (int round = 0; round < 400; ++round) {
                QString text;
                for (int length = 1 + random.below(4); length > 0; --length) {
                    text += random.below(4) == 0 ? random.pick(QString("棋a")) : random.pick(awkward);
                }
                const QByteArray moves = ";B[hh]C[" + escaped(text, encoding, round % 2 == 0) + "];W[ig]C[ok];B[jf])";
                const MatchRecord record = parseSgf("(;CA[" + QByteArray(encoding) + ']' + moves);
                QCOMPARE(outline(record.match), (QStringList{"0", "1h8" + text, "2i9ok", "3j10"}));
                for (const QByteArray& wrong : QByteArrayList{"(;", "(;CA[UTF-8]", "(;CA[ISO-8859-1]", "(;CA[gbk]"}) {
                    QVERIFY2(movesOf(parseSgf(wrong + moves)) == "h8 i9 j10", (wrong + moves).toHex());
                }
            }
        }
    }

    void rulesAreReadByNameOrNumber() {
        const QList<std::pair<QByteArray, std::string>> cases{
            {"Renju", "renju"},       {"RIF", "renju"},   {"Soosõrv-8", "renju"},   {"taraguchi-10", "renju"},
            {"Jonsson", "renju"},     {"2", "renju"},     {"4", "renju"},           {"1", "standard"},
            {"Standard", "standard"}, {"0", "freestyle"}, {"Japanese", "freestyle"}};
        for (const auto& [said, rules] : cases) {
            QCOMPARE(parseSgf("(;RU[" + said + "];B[hh])").match.start.rules(), rules);
        }
        QCOMPARE(refusalOf([] { parseSgf("(;RU[8];B[hh])"); }), GomokuCode::CaroNotPlayed);
        QCOMPARE(refusalOf([] { parseSgf("(;GM[3];B[hh])"); }), GomokuCode::OtherGamesSgf);
    }

    void resultThatTheBoardHasNotReachedBecomesTheLastEntry() {
        const QList<std::pair<QByteArray, QString>> cases{{"B+R", "h8 leave:white"},
                                                          {"W+Time", "h8 leave:black"},
                                                          {"白胜", "h8 leave:black"},
                                                          {"0", "h8 draw"},
                                                          {"Draw", "h8 draw"},
                                                          {"?", "h8"},
                                                          {"Void", "h8"}};
        for (const auto& [said, moves] : cases) {
            const MatchRecord record = parseSgf("(;RE[" + said + "];B[hh])");
            QCOMPARE(movesOf(record), moves);
            QVERIFY2(sgfBytes(record).contains("RE[" + said + ']'), said);
        }
        const QByteArray five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
        QVERIFY(sgfBytes(parseSgf("(;RE[W+R]" + five)).contains("RE[B+]"));
    }

    void markupAndEveryOtherPropertySurviveOurOwnFormat() {
        const MatchRecord read = parseSgf("(;EV[Cup]XX[a][b\\]]RU[Yamaguchi];B[hh]BL[9.5]TR[aa]SQ[bb]CR[cc]MA[dd:de])");
        QCOMPARE(outline(read.match).at(1), "1h8 xd11 xd12 oc13 #b14 ^a15");
        const QByteArray written = sgfBytes(std::get<MatchRecord>(parseOwnFile(matchBytes(read))));
        for (const char* kept : {"EV[Cup]", "XX[a][b\\]]", "RU[Yamaguchi]", ";B[hh]BL[9.5]CR[cc]", "TR[aa]"}) {
            QVERIFY2(written.contains(kept), kept);
        }
    }

    void ttIsAPassUpTo19Lines() {
        const QByteArray moves = ";B[aa];W[bb];B[cc];W[tt];B[])";
        QCOMPARE(movesOf(parseSgf("(;SZ[19]" + moves)), "a19 b18 c17 pass pass");
        QCOMPARE(movesOf(parseSgf("(;SZ[20]" + moves)), "a20 b19 c18 t1 pass");
    }
};

ZHANQI_TEST(SgfTest)
#include "sgf_test.moc"
