#include "core/formats/match_json.h"
#include "core/siguo/formats/qq_formation.h"
#include "core/siguo/formats/qq_replay.h"
#include "core/siguo/siguo_code.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/qq_writer.h"
#include "tests/support/suite.h"

using namespace zhanqi;
using namespace zhanqi::test;

class QqFilesTest : public QObject {
    Q_OBJECT

    enum QqSeat { North, East, South, West };
    enum QqEvent { Skip = 2, Defeat, Departure, End };

    static QString movesOf(const QqWriter& writer) {
        const MatchRecord record = siguo::parseQqReplay(writer.bytes());
        return test::movesOf(record) + (record.damage ? " DAMAGED" : "");
    }

    static AnyEnum damageOf(const QqWriter& writer) {
        return siguo::parseQqReplay(writer.bytes()).damage.value().rootCode();
    }

private slots:
    void formationGoesBothWaysByteForByte() {
        const QByteArray file = QByteArray("QQGame JQL File\0\x57\x04\0\0", 20) + qqFormationCodes();
        const FormationRecord record = siguo::parseQqFormation(file);
        QCOMPARE(siguo::setUp().rules().text(record.formation), kFormation);
        QCOMPARE(siguo::qqFormationBytes(record), file);
        QCOMPARE(refusalOf([&] { siguo::parseQqFormation(file.left(49)); }), Code::FileCutShort);
        QCOMPARE(refusalOf([&] { siguo::parseQqFormation(file.left(49) + '\x63'); }), siguo::SiguoCode::BadPieceCode);
        QCOMPARE(refusalOf([&] { siguo::parseQqFormation(file.mid(1)); }), siguo::SiguoCode::NotQqFile);
    }

    void eventsBecomeEntries() {
        QqWriter writer;
        writer.event(Skip, East).event(Defeat, North, 4).event(Departure, North).move("f9", "g9");
        QCOMPARE(movesOf(writer.event(Defeat, East, 6).event(End, 0, 2)), "skip resign f9-g9 leave:east draw");
    }

    void resignationOutOfTurnIsALeave() {
        QCOMPARE(movesOf(QqWriter().move("g6", "g7").event(Defeat, West, 4)), "g6-g7 leave:west");
    }
    void anyOtherEarlyEndAbandonsTheGame() {
        QCOMPARE(movesOf(QqWriter().move("g6", "g7").event(End, 0, 4)), "g6-g7 abandon");
    }

    void fifthSkipComesAsADefeat() {
        QqWriter writer{.seats = {North, South}};
        for (int round = 0; round < 4; ++round) {
            writer.event(Skip, South).event(Skip, North);
        }
        QCOMPARE(movesOf(writer.event(Defeat, South, 3).event(End, 0, 4)), QStringList(9, "skip").join(' '));
    }

    void battlesFlagsAndDefeatsAreHeldAgainstTheReferee() {
        QCOMPARE(movesOf(QqWriter().move("k6", "l7", 2)), "k6-l7");
        QCOMPARE(damageOf(QqWriter().move("k6", "l7", 1)), siguo::SiguoCode::BattleDisagrees);
        QqWriter marshals =
            QqWriter{.seats = {North, South}}.move("g6", "g12", 1).move("k12", "k11").move("g12", "g11");
        QCOMPARE(movesOf(QqWriter(marshals).move("k11", "g11", 3, "j17", "h1")), "g6-g12 k12-k11 g12-g11 k11-g11");
        QCOMPARE(damageOf(marshals.move("k11", "g11", 3, "j17", "j1")), siguo::SiguoCode::FlagDisagrees);
        QCOMPARE(damageOf(QqWriter().move("g6", "g7").event(Defeat, West, 1)), siguo::SiguoCode::DefeatDisagrees);
        QCOMPARE(damageOf(QqWriter().move("g6", "g7").event(Skip, West)), siguo::SiguoCode::TurnDisagrees);
    }

    void nicknamesAndCommentsAreGbkAndAccountsStayBehind() {
        QqWriter writer{.southNickname = "\xC0\xCF\xCD\xF5\xC0"};
        writer.move("g6", "g7").move("l9", "k9").comments = {{1, "\xBA\xC3\xC6\xE5"}, {1, "more"}};
        const MatchRecord record = siguo::parseQqReplay(writer.bytes());
        QCOMPARE(record.players[0], (Participant{.name = "老王", .colour = "green"}));
        QCOMPARE(record.match.tree.comment(record.match.tree.lineEnd()), "好棋\nmore");
        QVERIFY(!matchBytes(record).contains("ACCOUNT"));
        const MatchRecord shortTail = siguo::parseQqReplay(writer.bytes().chopped(1));
        QVERIFY(!shortTail.damage && shortTail.match.tree.comment(shortTail.match.tree.lineEnd()).empty());
    }

    void anotherEncodingCanBeNamed() {
        const QByteArray bytes = QqWriter{.southNickname = "老王"}.bytes();
        QCOMPARE(siguo::parseQqReplay(bytes, "UTF-8").players[0].name, "老王");
        QCOMPARE(refusalOf([&] { siguo::parseQqReplay(bytes, "runes"); }), Code::UnknownEncoding);
    }

    void truncatedReplayOpensUpToItsLastWholeRecord() {
        const QByteArray bytes = QqWriter().move("g6", "g7").move("l9", "k9").move("i12", "i11").bytes();
        const MatchRecord record = siguo::parseQqReplay(bytes.left(0x19C + 25));
        QCOMPARE(record.match.tree.mainLine().size(), 2U);
        QCOMPARE(record.damage, Reason(siguo::SiguoCode::AtRecord, {"3", "2"}).because({Code::FileCutShort, {"437"}}));
        QCOMPARE(refusalOf([&] { siguo::parseQqReplay(bytes.left(100)); }), Code::FileCutShort);
    }
};

ZHANQI_TEST(QqFilesTest)
#include "qq_files_test.moc"
