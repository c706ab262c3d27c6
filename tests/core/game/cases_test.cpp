#include "core/formats/files.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace zhanqi;
using namespace zhanqi::test;

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameReplaysWithTheSameLegalMovesAndWinners_data() {
        QTest::addColumn<int>("games");
        QTest::newRow("siguo.jsonl") << 40;
        QTest::newRow("sanguo.jsonl") << 60;
        QTest::newRow("sanguo-rounds.jsonl") << 28;
        QTest::newRow("renju-openings.jsonl") << 80;
    }

    void everyGameReplaysWithTheSameLegalMovesAndWinners() {
        QFETCH(int, games);
        const QByteArrayList lines = readBytes(dataPath(QTest::currentDataTag())).trimmed().split('\n');
        QCOMPARE(lines.size(), games);
        for (const QByteArray& line : lines) {
            const QJsonDocument expected = QJsonDocument::fromJson(line);
            const MatchRecord record = matchOf(expected["match"].toObject());
            QVERIFY(!record.damage);
            Referee referee(record.game(), record.match.start);
            QJsonArray legal;
            for (const Move& move : record.match.tree.mainLine()) {
                legal += static_cast<int>(referee.legalMoves().size());
                referee.play(move);
            }
            QCOMPARE(legal, expected["legal"].toArray());
            // An opening stops at the sixth stone.
            if (expected["winners"].isUndefined()) {
                QCOMPARE(referee.snapshot(kReferee).pieces.size(), 6U);
                continue;
            }
            std::vector<Seat> winners;
            for (const QVariant& name : expected["winners"].toArray().toVariantList()) {
                winners.push_back(record.game().parseSeat(name.toString().toStdString()));
            }
            QVERIFY(referee.isOver());
            QVERIFY(std::ranges::is_permutation(referee.snapshot(kReferee).outcome->winners, winners));
        }
    }
};

ZHANQI_TEST(CasesTest)
#include "cases_test.moc"
