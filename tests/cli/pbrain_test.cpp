#include <QProcess>
#include <QRegularExpression>
#include <QTest>

class PbrainTest : public QObject {
    Q_OBJECT

    /// Sends it all, ends the input, and returns the replies parted by '|'.
    static QString talk(const QByteArray& input) {
        QProcess brain;
        brain.start(ZHANQI_PBRAIN, {});
        brain.write(input);
        brain.closeWriteChannel();
        return brain.waitForFinished(20'000) && brain.exitCode() == 0 ? brain.readAll().trimmed().replace('\n', '|')
                                                                      : "NO EXIT";
    }

    static bool matches(const QString& text, const QString& pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
    }

private slots:
    void takesAnyLineEndingAndLetterCase() { QCOMPARE(talk("info foo bar\rstart 15\r\n\r\n  Begin \n"), "OK|7,7"); }

    void answersAboutAndUnknownCommands() {
        QCOMPARE(talk("ABOUT\nDANCE\nEND\nABOUT\n"), "name=\"Zhanqi\", version=\"" ZHANQI_VERSION "\"|UNKNOWN command");
    }

    void badCommandsGetAnErrorAndChangeNothing() {
        QVERIFY(matches(talk("BEGIN\nSTART 5\nSTART 15\nTURN 15,0\nTURN x\nTAKEBACK 1,1\nBEGIN\nTURN 7,7\n"),
                        R"((ERROR[^|]+\|){2}OK(\|ERROR[^|]+){3}\|7,7\|ERROR[^|]+)"));
    }

    void takebackAndRestartFreeThePoint() {
        QCOMPARE(talk("START 15\nBEGIN\nTAKEBACK 7,7\nBEGIN\nRESTART\nBEGIN\n"), "OK|7,7|OK|7,7|OK|7,7");
    }

    void boardReplacesThePositionAndFieldOneIsItsOwn() {
        const QByteArray fours = "0,0,1\n0,1,1\n0,2,1\n0,3,1\n19,0,2\n19,1,2\n19,2,2\n19,3,2\nDONE\n";
        QCOMPARE(talk("START 20\nBOARD\n" + fours + "BOARD\n" + QByteArray(fours).replace("0,3,1\n", "")),
                 "OK|0,4|19,4");
    }

    void renjuFoulsAreShownUnderEitherDialectAndNotPlayed() {
        const QByteArray stones = "5,7,1\n8,6,2\n6,7,1\n9,5,2\n7,8,1\n10,4,2\n7,9,1\n11,3,2\n";
        for (const QByteArray rule : {"2", "4"}) {
            QCOMPARE(talk("INFO rule " + rule + "\nSTART 15\nYXBOARD\n" + stones + "DONE\nYXSHOWFORBID\n"),
                     "OK|FORBID 0707.");
        }
        QCOMPARE(talk("INFO rule 4\nSTART 15\nBOARD\n" + stones + "DONE\n"), "OK|12,2");
    }

    void swap2GetsThreeStonesOrAChoice() {
        QVERIFY(matches(talk("START 15\nSWAP2BOARD\nDONE\n"), R"(OK\|\d+,\d+ \d+,\d+ \d+,\d+)"));
        QCOMPARE(talk("START 15\nSWAP2BOARD\n7,7\n0,0\n7,8\nDONE\n"), "OK|SWAP");
        QVERIFY(matches(talk("START 15\nSWAP2BOARD\n0,0\n7,7\n14,14\n7,8\n0,14\nDONE\n"), R"(OK\|\d+,\d+)"));
    }

    void endStopsALongThought() {
        QVERIFY(talk("INFO timeout_turn 9999999\nSTART 15\nTURN 7,7\nEND\n").startsWith("OK"));
    }

    void noTimeMeansAMoveWithoutWaitingForTheEndOfInput() {
        for (const QByteArray info :
             {"timeout_turn 0", "timeout_turn 9999999\nINFO timeout_match 1000\nINFO time_left -5"}) {
            QProcess brain;
            brain.start(ZHANQI_PBRAIN, {});
            brain.write("START 15\nINFO " + info + "\nTURN 7,7\n");
            QByteArray replies;
            QTRY_VERIFY_WITH_TIMEOUT((replies += brain.readAll()).contains(','), 10'000);
            brain.write("END\n");
            QVERIFY(brain.waitForFinished());
        }
    }
};

QTEST_GUILESS_MAIN(PbrainTest)
#include "pbrain_test.moc"
