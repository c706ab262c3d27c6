#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

class GomokuTrainingTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QString out;
    };

    Result train(const QString& commandLine) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(QFileInfo(ZHANQI_PBRAIN).dir().filePath("zhanqi-train-gomoku"), commandLine.split(' '),
                      QIODevice::ReadOnly | QIODevice::Text);
        const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput()};
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(bytes);
    }

    QTemporaryDir folder_;

private slots:
    void aNetworkFittedToSelfPlayBeatsAnUnfittedOne() {
        QCOMPARE(train("selfplay --out first.games --games 300 --nodes 100").status, 0);
        QCOMPARE(train("fit --folder . --out unfitted.bin --steps 1").status, 0);
        QCOMPARE(train("fit --folder . --out fitted.bin --steps 50").status, 0);
        const Result duel = train("duel --network fitted.bin --rival-network unfitted.bin --pairs 20 --nodes 100");
        QVERIFY(QRegularExpression(R"(score ([\d.]+))").match(duel.out).captured(1).toDouble() > 0.8);
    }

    void fittingFromANetworkStartsWhereItIs() {
        QCOMPARE(train("fit --folder . --from fitted.bin --out same.bin --steps 1 --rate 1").status, 0);
        const Result duel =
            train("duel --network same.bin --rival-network unfitted.bin --rules renju --pairs 20 --nodes 100");
        // By the lower end of the interval, since each compiler fits a different network, and Clang's scores 0.79 here.
        QVERIFY(QRegularExpression(R"(interval ([\d.]+))").match(duel.out).captured(1).toDouble() > 0.55);
    }

    void aBookIsBuiltOnceAndThenOnlyCompleted() {
        QVERIFY(QRegularExpression("^[1-9]\\d\\d+ positions added")
                    .match(train("book --out book.bin --nodes 12").out)
                    .hasMatch());
        QCOMPARE(train("book --out book.bin --nodes 12").out, "0 positions added\n");
    }

    void levelFiveOpensBetterThanChance() {
        const Result result = train("openings --opening yamaguchi --rival random --games 20 --nodes 1000");
        QVERIFY(QRegularExpression(R"(score ([\d.]+))").match(result.out).captured(1).toDouble() > 0.7);
    }

    void tuningLeadsAwayFromASearchThatTriesOneMove() {
        const Result tuned = train("tune --set baseWidth=1,widthGrowth=0 --pairs 100 --nodes 300");
        QVERIFY(tuned.out.startsWith("100 pairs: "));
        QVERIFY(!tuned.out.contains("baseWidth=1,widthGrowth=0,"));
    }

    /// A win by fours is found however little time there is, so the clock does not decide this.
    void puzzlesCountOnlyWhatIsProven() {
        write("wins.tsv", "e8 f8 g8 h6 h7\td8 m11 m13\tblack\n"
                          "a1\to15\twhite\n");
        const Result result = train("puzzles --file wins.tsv --time 1");
        QCOMPARE(result.status, 0);
        QVERIFY(result.out.startsWith("line 2: not proven\n1 of 2 proven"));
    }

    void wrongUsageAndBadFilesAreRefused() {
        for (const char* wrong : {"dance", "selfplay", "duel --speed 9", "duel --pairs", "duel stray", "duel --pairs 0",
                                  "duel --set speed=9", "duel --rules go"}) {
            QCOMPARE(train(wrong).status, 2);
        }
        write("damaged.games", "xyz");
        for (const char* bad :
             {"fit --folder . --out x.bin", "duel --network damaged.games", "puzzles --file damaged.games",
              "selfplay --out missing/x.games", "selfplay --out missing/x.games --threads 3"}) {
            QCOMPARE(train(bad).status, 1);
        }
    }
};

ZHANQI_TEST(GomokuTrainingTest)
#include "gomoku_training_test.moc"
