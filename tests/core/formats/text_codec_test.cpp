#include "core/formats/text_codec.h"
#include "core/game/random.h"
#include "tests/support/suite.h"

using namespace zhanqi;

class TextCodecTest : public QObject {
    Q_OBJECT

private slots:
    void everyOfferedEncodingIsKnownByItsUsualNames() {
        const std::vector<std::tuple<QString, QByteArray, QString>> samples{{"GB18030", "cbbe c1ee 9439fc36", "司令😀"},
                                                                            {" gb2312 ", "e946 9439fc36", "镕😀"},
                                                                            {"CP936", "cbbe", "司"},
                                                                            {"big5", "a571 a54f", "司令"},
                                                                            {"Shift_JIS", "9841 8eec", "連珠"},
                                                                            {"EUC-KR", "bfc0 b8f1", "오목"},
                                                                            {"windows-1251", "f5ee e4", "ход"},
                                                                            {"cp1252", "80 e9", "€é"},
                                                                            {"utf8", "e6a38b", "棋"},
                                                                            {"UTF-16", "cb68", "棋"}};
        for (const auto& [name, hex, text] : samples) {
            TextCodec codec(name);
            QVERIFY2(codec.isKnown(), qPrintable(name));
            QCOMPARE(codec.decode(QByteArray::fromHex(hex)), text);
            QCOMPARE(codec.encode(text), QByteArray::fromHex(hex));
            QVERIFY(!codec.hasFailed());
        }
    }

    void onlyANameInTheTableIsAnEncoding() {
        for (const char* name : {"", "klingon", "../tables/mine", "GB18030,locale=zh", "棋"}) {
            QVERIFY2(!TextCodec(name).isKnown(), name);
        }
    }

    void invalidBytesAreReplacedAndReported() {
        TextCodec codec("GB18030");
        QCOMPARE(codec.decode(codec.encode(u"\uFFFD")), u"\uFFFD");
        QCOMPARE(codec.decode("\xCB\xBE\xC1", TextCodec::CutCharacter::Drop), "司");
        QCOMPARE(codec.decode("a"), "a");
        QVERIFY(!codec.hasFailed());
        QCOMPARE(codec.decode("\xFFz\xCB\xBE\xC1"), u"\uFFFDz司\uFFFD");
        QVERIFY(codec.hasFailed());
    }

    void anyTextSurvivesGb18030() {
        Random random(1);
        TextCodec codec("GB18030");
        for (int trial = 0; trial < 500; ++trial) {
            std::u32string points;
            for (int length = random.below(20); length > 0; --length) {
                points +=
                    static_cast<char32_t>(length % 4 == 0 ? 0x10000 + random.below(0x100000) : random.below(0xD800));
            }
            const QString text = QString::fromStdU32String(points);
            QCOMPARE(codec.decode(codec.encode(text)), text);
        }
        QVERIFY(!codec.hasFailed());
    }
};

ZHANQI_TEST(TextCodecTest)
#include "text_codec_test.moc"
