#include "tests/screen_reader/desktop.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace zhanqi::test;

/// Plays each game in the real program, with nothing but what AT-SPI gives a screen reader.
class ScreenReaderTest : public QObject {
    Q_OBJECT

    void press(const QString& pattern) { desktop_->act(desktop_->find(pattern)); }

    bool hears(const QString& pattern, int times = 1) {
        return QTest::qWaitFor([&] { return desktop_->spoken().filter(QRegularExpression(pattern)).size() >= times; },
                               60'000);
    }

    /// From the home page, against level 1.
    Desktop::Node begin(const QString& game, const QString& accept) {
        desktop_->startProgram("[General]\nlanguage=en\npace=0\nmuted=true\n");
        desktop_->act(desktop_->find("^New game…$", desktop_->find('^' + game + '$')));
        const Desktop::Node dialog = desktop_->find("^New game of");
        desktop_->act(desktop_->find("^1 Novice$", dialog), "Toggle");
        desktop_->act(desktop_->find('^' + accept + '$', dialog));
        if (accept != "Play") {
            press("^Start the battle$");
        }
        desktop_->find("^Your move$");
        return board_ = desktop_->find("^Board$");
    }

    /// With the first piece that can go anywhere. Returns the name of the point that it goes to.
    QString moveAPiece(const QString& owned) {
        for (const Desktop::Node& point : desktop_->children(board_)) {
            const auto pickedUp = desktop_->spoken().filter("Picked up").size();
            if (!desktop_->name(point).contains(owned)) {
                continue;
            }
            desktop_->act(point);
            if (!hears("^Picked up", static_cast<int>(pickedUp) + 1)) {
                break;
            }
            if (desktop_->spoken().filter("Picked up").last().contains(" 0 ")) {
                desktop_->act(point);
                continue;
            }
            const Desktop::Node goal = desktop_->find("it can go here$", board_);
            const QString name = desktop_->name(goal).section(',', 0, 0);
            desktop_->act(goal);
            return name;
        }
        return "nowhere";
    }

    std::unique_ptr<Desktop> desktop_;
    Desktop::Node board_;

private slots:
    void initTestCase() { desktop_ = std::make_unique<Desktop>(); }
    void cleanupTestCase() { desktop_.reset(); }

    void theBarLeadsToOtherPages() {
        desktop_->startProgram("[General]\nlanguage=en\n");
        desktop_->act(desktop_->find("^Rules$"), "Toggle");
        QVERIFY(!desktop_->find("^Search the rules$").isEmpty());
    }

    void gomokuIsPlayedToItsEnd() {
        const QList<Desktop::Node> points = desktop_->children(begin("Gomoku", "Play"));
        QCOMPARE(points.size(), 225);
        desktop_->act(desktop_->find("^h8$", board_), "SetFocus");
        desktop_->act(desktop_->find("^a1$", board_), "SetFocus");
        QVERIFY(hears("^a1$"));
        // Every other point, so that Black never makes five.
        for (int at = 0, moves = 1; desktop_->spoken().filter("White won").isEmpty(); at += 2) {
            if (!desktop_->name(points.at(at)).contains(',') && at / 15 % 2 == 0) {
                desktop_->act(points[at]);
                QVERIFY(hears("^White played [a-o]\\d+\\.", moves++));
            }
        }
        QVERIFY(hears("^Black played a1\\.$"));
        QVERIFY(!desktop_->find("^a1, Black's stone$", board_).isEmpty());
    }

    void siguoNamesAHiddenPieceByItsOwnerAndItsMark() {
        QCOMPARE(desktop_->children(begin("Siguo", "Set up my army")).size(), 129);
        const Desktop::Node hidden = desktop_->find("^q8, headquarters, Right's hidden piece$", board_);
        QCOMPARE(desktop_->description(hidden), "It has not moved.");
        desktop_->act(hidden, "ShowMenu");
        QVERIFY(hears("^Marshal  9$"));
        desktop_->act(desktop_->focused());
        QTRY_COMPARE(desktop_->name(hidden), "q8, headquarters, Right's hidden piece, marked “Marshal”");
        for (const Desktop::Node& point : desktop_->children(board_)) {
            QVERIFY(!desktop_->name(point).contains(QRegularExpression("^[abpq]\\d+, .*'s (?!hidden piece|Flag)")));
        }
        const QString goal = moveAPiece("your ");
        QVERIFY2(hears("^You.*\nFrom \\w+ to " + goal), qPrintable(desktop_->spoken().join('\n')));
        for (const char* seat : {"Right", "Partner", "Left"}) {
            QVERIFY(hears(QString("%1.*\nFrom \\w+ to \\w+\\.$").arg(seat)));
        }
    }

    void sanguoTellsWhatAPieceDoesAndEachMove() {
        begin("Sanguo", "Set up my army");
        QVERIFY(desktop_->description(desktop_->find("Wei's Crossbow", board_)).contains("Slides any distance."));
        // The army is drawn by lot, so any one kind may be boxed in.
        const QString goal = moveAPiece("Wei's pass, Wei's ");
        QVERIFY2(hears("^(Your|Wei's) .*\nFrom \\w+ to " + goal), qPrintable(desktop_->spoken().join('\n')));
        QVERIFY(hears("^Shu's .*\nFrom ") && hears("^Wu's .*\nFrom "));
    }
};

ZHANQI_TEST(ScreenReaderTest)
#include "screen_reader_test.moc"
