#include "core/formats/bytes.h"
#include "core/siguo/learning/model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

/// Short runs of zhanqi-train-siguo, on files of its own.
class SiguoTrainingTest : public QObject {
    Q_OBJECT

    /// The exit status, and what it printed.
    std::pair<int, QString> train(const QString& commandLine) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(QFileInfo(ZHANQI_PBRAIN).dir().filePath("zhanqi-train-siguo"), commandLine.split(' '),
                      QIODevice::ReadOnly | QIODevice::Text);
        const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput()};
    }

    QByteArray weights(const QString& name) const { return readBytes(folder_.filePath(name)); }

    siguo::Model model(const QString& name) const {
        const QByteArray bytes = weights(name);
        return siguo::Model::parse(std::vector<unsigned char>(bytes.begin(), bytes.end()));
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        for (const char* name : {"shipped.bin", "one.bin", "two.bin"}) {
            writeBytes(folder_.filePath(name), readBytes(dataPath("../../resources/weights/siguo.bin")));
        }
    }

    void selfPlayChangesTheWeightsInTheSameWayOnAnyThreads() {
        QCOMPARE(train("--weights one.bin tune 64 1").first, 0);
        QCOMPARE(train("--weights two.bin --threads 2 tune 64 1").first, 0);
        QVERIFY(weights("one.bin") != weights("shipped.bin"));
        QVERIFY(weights("one.bin") == weights("two.bin"));
    }

    void pastSelvesInThePoolAreMet() {
        QVERIFY(QDir(folder_.path()).mkdir("pool"));
        writeBytes(folder_.filePath("pool/first.bin"), weights("one.bin"));
        writeBytes(folder_.filePath("three.bin"), weights("shipped.bin"));
        QCOMPARE(train("--weights three.bin --pool pool tune 64 1").first, 0);
        QVERIFY(weights("three.bin") != weights("one.bin") && weights("three.bin") != weights("shipped.bin"));
        QCOMPARE(train("--weights three.bin --pool nowhere tune 64 1").first, 1);
    }

    void anExploiterLearnsWhileItsRivalStaysAsItIs() {
        writeBytes(folder_.filePath("exploiter.bin"), weights("shipped.bin"));
        QCOMPARE(train("--weights exploiter.bin --rival one.bin tune 256 1").first, 0);
        const siguo::Model exploiter = model("exploiter.bin");
        const siguo::Model rival = model("one.bin");
        QVERIFY(exploiter.tunedPolicy.rows != model("shipped.bin").tunedPolicy.rows);
        QVERIFY(exploiter.humanPolicy.rows == rival.tunedPolicy.rows);
        QVERIFY(exploiter.ofComputers.ranks.weights == rival.ofComputers.ranks.weights);
    }

    void aPlayerThatSeesEveryRankBeatsItsEqual() {
        const auto [status, out] = train("--weights shipped.bin --threads 2 match classic 3,sees=all 3 16 1");
        QCOMPARE(status, 0);
        QVERIFY2(QRegularExpression(R"(([\d.]+)%)").match(out).captured(1).toDouble() > 60, qPrintable(out));
    }

    void theTunedWeightsStillBeatTheWeakestLevel() {
        const auto [status, out] = train("--weights shipped.bin --threads 2 match online 4,weights=one.bin 1 20 1");
        QCOMPARE(status, 0);
        QVERIFY2(QRegularExpression(R"(([\d.]+)%)").match(out).captured(1).toDouble() > 70, qPrintable(out));
    }

    void wrongUsageAndBadFilesAreToldApartAndChangeNothing() {
        for (const char* wrong :
             {"dance", "tune", "tune 1 2 3", "tune x 1", "--sprt 50,53 tune 1 1", "--threads 0 tune 1 1",
              "match chess 1 1 2 1", "--sprt 53,50 match online 1 1 2 1", "learn nothing . 1"}) {
            QCOMPARE(train(QString("--weights two.bin ") + wrong).first, 2);
        }
        QCOMPARE(train("--rival one.bin tune 1 1").first, 2);
        QCOMPARE(train("--weights missing.bin tune 1 1").first, 1);
        QCOMPARE(train("--weights two.bin learn ranks . 1").first, 1);
        QVERIFY(weights("one.bin") == weights("two.bin"));
    }
};

ZHANQI_TEST(SiguoTrainingTest)
#include "siguo_training_test.moc"
