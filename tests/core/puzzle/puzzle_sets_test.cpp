#include "tests/support/shipped_puzzles.h"
#include "tests/support/suite.h"

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;

class PuzzleSetsTest : public QObject {
    Q_OBJECT

private slots:
    void eachSetIsWholeAndOfEveryGrade_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("count");
        QTest::newRow("siguo") << "siguo" << 60;
        QTest::newRow("sanguo") << "sanguo" << 40;
        QTest::newRow("gomoku") << "gomoku" << 336;
    }

    void eachSetIsWholeAndOfEveryGrade() {
        QFETCH(const QString, game);
        QFETCH(const int, count);
        std::set<std::string> ids;
        std::set<QByteArray> positions;
        std::set<Puzzle::Grade> grades;
        QByteArray written;
        for (const Puzzle& puzzle : shippedPuzzles(game)) {
            ids.insert(puzzle.id);
            const Referee referee = puzzle.match.refereeAtEnd();
            positions.insert(QByteArray::fromStdString(puzzle.match.game->diagram(referee.snapshot(kReferee))));
            grades.insert(puzzle.grade());
            written += puzzleLine(puzzle);
            QVERIFY(!referee.isOver() && puzzle.question.has_value() == puzzle.solution.empty());
        }
        QCOMPARE(QList({std::ssize(ids), std::ssize(positions), std::ssize(grades)}),
                 QList<std::ptrdiff_t>({count, count, 3}));
        QCOMPARE(written, readBytes(dataPath("../../resources/puzzles/" + game + ".jsonl")));
    }
};

ZHANQI_TEST(PuzzleSetsTest)
#include "puzzle_sets_test.moc"
