#include "core/formats/files.h"
#include "core/gomoku/fouls.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_events.h"
#include "core/gomoku/gomoku_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::gomoku;

class GomokuRulesTest : public QObject {
    Q_OBJECT

    static Snapshot after(const QJsonObject& json) {
        const MatchRecord record = matchOf(json);
        if (record.damage) {
            throw Refusal(*record.damage);
        }
        return record.match.refereeAtEnd().snapshot(kReferee);
    }

    static QJsonObject with(QJsonObject json, const QString& key, const QJsonValue& value) {
        json[key] = value;
        return json;
    }

    static QJsonObject swap2(const QString& moves) { return with(gomokuJson(moves), "opening", "swap2"); }

    static std::optional<GomokuCode> foul(const QString& black, const char* point, const QString& white = {}) {
        const std::vector<Foul> fouls = detailOf(after(gomokuJson("", "renju", black, white))).fouls;
        const auto found = std::ranges::find(fouls, pointNamed(point), &Foul::point);
        return found == fouls.end() ? std::nullopt : std::optional(found->code);
    }

    static Line line(const char* from, const char* to) { return {pointNamed(from), pointNamed(to)}; }

private slots:
    void fiveWinsInEveryDirectionAndShowsItsLine() {
        for (const char* stones : {"d8 e8 f8 g8", "h4 h5 h6 h7", "d4 e5 f6 g7", "l4 k5 j6 i7"}) {
            const Snapshot end = after(gomokuJson("h8", "standard", stones));
            QCOMPARE(end.outcome, (Outcome{GomokuEnding::Row, {Black}}));
            QCOMPARE(detailOf(end).winningLine, line(QByteArray(stones, 2).constData(), "h8"));
        }
    }

    void rowDoesNotWrapAroundTheEdge() {
        QVERIFY(!after(with(gomokuJson("a2", "freestyle", "s1 t1 u1 v1"), "size", 22)).outcome);
    }

    void sixWinsInFreestyleOnlyAndForWhiteInRenju() {
        const QString stones = "e8 f8 g8 i8 j8";
        QCOMPARE(after(gomokuJson("h8", "freestyle", stones)).outcome->ending, GomokuEnding::Row);
        QVERIFY(!after(gomokuJson("h8", "standard", stones)).outcome);
        QVERIFY(!after(gomokuJson("a1 h8", "standard", "", stones)).outcome);
        QCOMPARE(after(gomokuJson("a1 h8", "renju", "", stones)).outcome, (Outcome{GomokuEnding::Row, {White}}));
    }

    void overlineIsAFoul() { QCOMPARE(foul("e8 f8 g8 i8 j8", "h8"), GomokuCode::Overline); }
    void fiveWinsWhateverElseItMakes() { QCOMPARE(foul("e8 f8 g8 i8 j8 h4 h5 h6 h7", "h8"), std::nullopt); }
    void twoFoursAreAFoul() { QCOMPARE(foul("e8 f8 g8 h5 h6 h7", "h8"), GomokuCode::DoubleFour); }
    void openFourIsOneFour() { QCOMPARE(foul("e8 f8 g8", "h8"), std::nullopt); }
    void fourAndThreeIsAllowed() { QCOMPARE(foul("e8 f8 g8 h6 h7", "h8"), std::nullopt); }
    void twoThreesAreAFoul() { QCOMPARE(foul("f8 g8 h6 h7", "h8"), GomokuCode::DoubleThree); }
    void threeWithNoRoomForAStraightFourIsNone() { QCOMPARE(foul("f8 g8 h6 h7", "h8", "d8 j8"), std::nullopt); }

    void oneLineCanHoldTwoFours() {
        for (const char* stones : {"e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"}) {
            QCOMPARE(foul(stones, "h8"), GomokuCode::DoubleFour);
        }
    }

    void threeThatOnlyAFoulCompletesIsNone() {
        QCOMPARE(foul("e8 f8 h6 h7", "h8"), GomokuCode::DoubleThree);
        QCOMPARE(foul("e8 f8 h6 h7 g9 g10 g11", "h8", "g12"), std::nullopt);
    }

    void foulLosesAndShowsTheRowsThatMakeIt() {
        const Snapshot end = after(gomokuJson("h8", "renju", "f8 g8 h6 h7"));
        QCOMPARE(end.outcome, (Outcome{GomokuEnding::Foul, {White}}));
        QCOMPARE(detailOf(end).fouls.at(0).lines, (std::vector{line("f8", "h8"), line("h6", "h8")}));
    }

    void all450PositionsHaveExactlyTheirFouls() {
        const QStringList rows = QString(readBytes(dataPath("renju-fouls.tsv"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 450);
        for (const QString& row : rows) {
            const QStringList fields = row.split('\t');
            QSet<QString> found;
            const Snapshot snapshot = after(gomokuJson("", "renju", fields[0], fields[1]));
            for (const Foul& each : detailOf(snapshot).fouls) {
                found += QString::fromStdString(nameOf(each.point));
            }
            const QStringList expected = fields.value(2).split(' ', Qt::SkipEmptyParts);
            QCOMPARE(found, QSet(expected.begin(), expected.end()));
        }
    }

    void fullBoardDrawsAndSoDoesOneWithOnlyFoulsLeft() {
        const auto crowded = [](const QString& rules, const QStringList& alsoBlack, const QStringList& alsoWhite) {
            std::array<QStringList, 2> stones{alsoBlack, alsoWhite};
            for (const Point point : Grid(Rules::Renju, 15).points()) {
                const QString name = QString::fromStdString(nameOf(point));
                if (name != "c1" && !alsoBlack.contains(name) && !alsoWhite.contains(name)) {
                    stones[(xOf(point) / 2 + yOf(point)) % 2] += name;
                }
            }
            return gomokuJson("", rules, stones[Black].join(' '), stones[White].join(' '));
        };
        QCOMPARE(after(with(crowded("freestyle", {}, {}), "moves", QJsonValue::fromVariant(QStringList{"c1"})))
                     .outcome->ending,
                 GomokuEnding::NoRoom);
        QVERIFY(!after(crowded("standard", {"d1"}, {})).outcome);
        QCOMPARE(after(crowded("renju", {"d1"}, {})).outcome, (Outcome{GomokuEnding::NoRoom, {}}));
    }

    void badStartsAndMovesAreRefusedByCause() {
        const auto cause = [](const QJsonObject& json) { return refusalOf([&] { after(json); }); };
        QCOMPARE(cause(with(gomokuJson(""), "size", 8)), GomokuCode::BadSize);
        QCOMPARE(cause(with(gomokuJson(""), "size", 23)), GomokuCode::BadSize);
        QCOMPARE(cause(with(gomokuJson("", "renju"), "size", 19)), GomokuCode::RenjuIs15);
        QCOMPARE(cause(gomokuJson("", "freestyle", "a1 a2 a3 a4 a5")), GomokuCode::AlreadyFive);
        QCOMPARE(cause(gomokuJson("", "freestyle", "a1", "a1")), GomokuCode::PointTaken);
        QCOMPARE(cause(gomokuJson("h8 h8")), GomokuCode::PointTaken);
        QCOMPARE(cause(gomokuJson("p1")), GomokuCode::OffTheBoard);
        QCOMPARE(cause(gomokuJson("h8 i9 pass")), GomokuCode::TooEarlyToPass);
        QCOMPARE(cause(gomokuJson("h8-h9")), Code::NotAMove);
        QCOMPARE(cause(gomokuJson("take:black")), GomokuCode::NoChoiceDue);
        QCOMPARE(cause(swap2("h8 h9 h10 a1")), GomokuCode::ChoiceDue);
        QCOMPARE(cause(swap2("h8 h9 h10 add-two a1 a2 add-two")), GomokuCode::NoChoiceDue);
        QCOMPARE(cause(with(swap2(""), "first", "white")), GomokuCode::OpeningNeedsEmptyBoard);
    }

    void passHandsOverTheTurnAndTwoInARowDraw() {
        QCOMPARE(after(gomokuJson("h8 i9 g7 pass")).turn, Seat{Black});
        QVERIFY(!after(gomokuJson("h8 i9 g7 pass a1 pass")).outcome);
        QCOMPARE(after(gomokuJson("h8 i9 g7 pass pass")).outcome, (Outcome{GomokuEnding::TwoPasses, {}}));
        QCOMPARE(after(gomokuJson("pass", "renju", "a1 a2", "b1")).turn, Seat{White});
        QCOMPARE(std::ranges::count(matchOf(gomokuJson("h8 i9 g7")).match.refereeAtEnd().legalMoves(), Move::pass()),
                 0);
    }

    void nobodyPassesWhileSwap2HasMoreToAsk() {
        for (const char* moves : {"h8 i9 g7 pass", "h8 i9 g7 add-two a1 pass", "h8 i9 g7 add-two a1 a2 pass"}) {
            QCOMPARE(refusalOf([&] { after(swap2(moves)); }), GomokuCode::TooEarlyToPass);
        }
        QCOMPARE(after(swap2("h8 i9 g7 take:black pass")).turn, Seat{Black});
    }

    void swap2PassesTheMoveBetweenThePlayers() {
        QCOMPARE(after(swap2("h8")).actor, 0);
        QCOMPARE(after(swap2("h8 h9 h10")).actor, 1);
        QCOMPARE(after(swap2("h8 h9 h10 take:white")).actor, 1);
        QCOMPARE(after(swap2("h8 h9 h10 take:black")).actor, 0);
        QCOMPARE(after(swap2("h8 h9 h10 add-two a1")).actor, 1);
        QCOMPARE(after(swap2("h8 h9 h10 add-two a1 a2")).actor, 0);
        QCOMPARE(after(swap2("h8 h9 h10 add-two a1 a2 take:black")).actor, 1);
        const Snapshot end = after(swap2("h8 h9 h10 add-two a1 a2 take:white resign"));
        QVERIFY(end.outcome->winners == std::vector<Seat>{Black} && end.hasWon(1));
    }
};

ZHANQI_TEST(GomokuRulesTest)
#include "gomoku_rules_test.moc"
