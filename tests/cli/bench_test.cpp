#include "app/cli/command_line.h"
#include "core/formats/bytes.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace zhanqi;
using namespace zhanqi::test;

class BenchTest : public QObject {
    Q_OBJECT

private slots:
    /// The counts are a fingerprint of the rules and of the computer's play. A change that is meant to alter either
    /// updates data/bench.txt.
    void movesAndNodesAreThePinnedOnes() {
        QString text;
        QTextStream out(&text);
        QCOMPARE(cli::run({"bench"}, {out, out}), cli::Success);
        const QRegularExpression speed(R"(, \d+ \w+/s)");
        QCOMPARE(text.remove(speed).split('\n'), QString(readBytes(dataPath("bench.txt"))).split('\n'));
    }
};

ZHANQI_TEST(BenchTest)
#include "bench_test.moc"
