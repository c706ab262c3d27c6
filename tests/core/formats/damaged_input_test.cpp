#include "core/formats/files.h"
#include "tests/fuzz/readers.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace zhanqi;
using namespace zhanqi::test;

class DamagedInputTest : public QObject {
    Q_OBJECT

private slots:
    void readerSurvivesItsSamplesAndSeededDamageToThem_data() {
        QTest::addColumn<QString>("reader");
        for (const QString& reader : fuzz::readerNames()) {
            QTest::newRow(qPrintable(reader)) << reader;
        }
    }

    void readerSurvivesItsSamplesAndSeededDamageToThem() {
        QFETCH(const QString, reader);
        const QFileInfoList samples = QDir(dataPath("fuzz/" + reader)).entryInfoList(QDir::Files);
        QVERIFY(!samples.isEmpty());
        Random random(1);
        for (const QFileInfo& sample : samples) {
            const QByteArray original = readBytes(sample.filePath());
            QVERIFY2(fuzz::survives(reader, original), qPrintable(sample.fileName()));
            for (int round = 0; round < 300; ++round) {
                QByteArray bytes = original;
                bytes[random.below(bytes.size())] =
                    round % 2 == 0 ? static_cast<char>(random.next()) : random.pick(original);
                bytes.truncate(round % 5 == 0 ? random.below(bytes.size()) : bytes.size());
                QVERIFY2(fuzz::survives(reader, bytes), bytes.toHex());
            }
        }
    }
};

ZHANQI_TEST(DamagedInputTest)
#include "damaged_input_test.moc"
