#include "core/formats/files.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;

class SiguoCasesTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameReplaysWithTheSameLegalMovesAndWinners() {
        const QByteArrayList lines = readBytes(dataPath("siguo.jsonl")).trimmed().split('\n');
        QCOMPARE(lines.size(), 40);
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
            std::vector<Seat> winners;
            for (const QVariant& name : expected["winners"].toArray().toVariantList()) {
                winners.push_back(record.game().parseSeat(name.toString().toStdString()));
            }
            QVERIFY(referee.isOver());
            QVERIFY(std::ranges::is_permutation(referee.snapshot(kReferee).outcome->winners, winners));
        }
    }
};

QTEST_GUILESS_MAIN(SiguoCasesTest)
#include "siguo_cases_test.moc"
