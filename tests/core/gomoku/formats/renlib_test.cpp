#include "core/formats/files.h"
#include "core/formats/losses.h"
#include "core/gomoku/content.h"
#include "core/gomoku/formats/renlib.h"
#include "core/gomoku/formats/sgf.h"
#include "core/gomoku/gomoku_code.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace zhanqi;
using namespace zhanqi::gomoku;
using namespace zhanqi::test;

class RenLibTest : public QObject {
    Q_OBJECT

    static QByteArray lib(const char* hex) {
        return QByteArray("\xFFRenLib\xFF\x03").leftJustified(20, '\xFF') + QByteArray::fromHex(hex);
    }

private slots:
    void renLibWalksSiblingsAndLeaves() {
        QCOMPARE(outline(parseRenLib(lib("7800 6980 8940 6840")).match),
                 (QStringList{"0", "1h8", "2h9", "2i9", "3i7"}));
    }

    void renLibHasNullRootsCommentsLabelsAndNodesThatAreNoMoves() {
        const MatchRecord record = parseRenLib(lib("0000 7809 0001 bac3 08c6e5 00 414200 00 6902 6840"));
        QVERIFY(!record.damage);
        QCOMPARE(outline(record.match), (QStringList{"0 h8=AB", "1h8好\n棋", "2h9"}));
        QCOMPARE(outline(parseRenLib(lib("7848 e5a5bd00"), {.encoding = "UTF-8"}).match).at(1), "1h8好");
    }

    void truncatedRenLibKeepsItsMoves() {
        const MatchRecord record = parseRenLib(lib("7800 6900 89"));
        QCOMPARE(movesOf(record), "h8 i9");
        QCOMPARE(record.damage->code, Code::FileCutShort);
        QCOMPARE(refusalOf([] { parseRenLib("!<arch>\n"); }), GomokuCode::NotThatFormat);
    }

    void oldestFilesHaveNoHeaderAndCommentsThatEndInAHighBit() {
        QCOMPARE(outline(parseRenLib(QByteArray::fromHex("7820 4f6bae00 6850")).match),
                 (QStringList{"0", "1h8Ok. oh9", "2h9"}));
    }

    void treeSurvivesBeingWritten() {
        const MatchRecord record = parseSgf(
            "(;RU[renju]C[Book];B[hh]C[标题\nbody\nmore]LB[hg:A]CR[ig](;W[hg];B[jf]LB[aa:好];W[];B[ii])(;W[ig]))");
        QCOMPARE(outline(parseRenLib(renLibBytes(record)).match), outline(record.match));
        QVERIFY(lossesInWriting("a.lib", record).empty());
        QCOMPARE(lossesInWriting("a.lib", parseSgf("(;PB[Ada]TR[aa];B[hh])")),
                 (Losses{Content::Rules, Content::Shapes, Content::Names}));
        QCOMPARE(refusalOf([] { renLibBytes(parseSgf("(;AB[aa])")); }), GomokuCode::RenLibNeedsEmptyBoard);
    }

    void onlyStonesAndPassesHaveNodesAndAPassHasARootBeforeIt() {
        for (const auto& [name, nodes] : {std::pair("pass", "0000 7800 6900 5a00 0000 8700 e140"),
                                          {"resign-variation", "7800 6900 5a00 8700 6700 6640"},
                                          {"rif-opening", "7800 6800 6900 8700 7900 7a00 8940"},
                                          {"swap2", "7800 6800 6900 8700 7900 7a40"},
                                          {"taraguchi", "7800 6800 6900 8700 7900 7a40"}}) {
            QCOMPARE(renLibBytes(readMatch(dataPath(QString("library/lib-%1.zqm").arg(name)))).mid(20).toHex(),
                     QByteArray::fromHex(nodes).toHex());
        }
    }

    void linesThatDifferOnlyInAChoiceAreOneAndKeepTheirNotes() {
        QJsonObject json = gomokuJson("h8 h9 i9 take:black g7 i8", "renju");
        json["opening"] = "swap2";
        json["variations"] = QJsonArray{QJsonArray{3, "take:white"}, QJsonArray{7, "g7"}, QJsonArray{8, "a1"}};
        json["comments"] = QJsonObject{{"3", "Even"}, {"7", "Safer"}};
        QCOMPARE(outline(parseRenLib(renLibBytes(matchOf(json))).match),
                 (QStringList{"0", "1h8", "2h9", "3i9Even\nSafer", "4g7", "5a1", "5i8"}));
    }

    void textIsWrittenInTheEncodingThatItWasReadIn() {
        const QByteArray file = readBytes(dataPath("library/lib-shift-jis.lib"));
        MatchRecord record = parseMatch({"a.zqm", writtenBytes("a.zqm", parseRenLib(file, {.encoding = "Shift_JIS"}))});
        QCOMPARE(renLibBytes(record).mid(20), file.mid(20));
        QVERIFY(lossesInWriting("a.lib", record).empty());
        record.match.tree.setComment(MoveTree::kRoot, "这");
        QCOMPARE(lossesInWriting("a.lib", record), Losses{Content::Characters});
    }

    void libraryOfSixMillionMovesOpensWhole() {
        const MatchRecord record = parseRenLib(fullRenLib(182, 3));
        const MoveTree& tree = record.match.tree;
        QVERIFY(!record.damage && record.warnings.empty());
        const MoveTree::Node last = tree.children(tree.children(MoveTree::kRoot).back()).back();
        QCOMPARE(std::pair(tree.children(last).back(), tree.labels(last).size()),
                 std::pair(182 + 182 * 182 + 182 * 182 * 182, std::size_t{182}));
    }

    void readingReportsItsProgressAndCanBeCancelled() {
        std::stop_source stop;
        double reached = 0;
        const auto stopHalfWay = [&](double share) { return (reached = share) > 0.5 && stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, parseRenLib(fullRenLib(20, 3), {}, {stopHalfWay, stop.get_token()}));
        QVERIFY(reached > 0.5 && reached < 0.6);
    }
};

ZHANQI_TEST(RenLibTest)
#include "renlib_test.moc"
