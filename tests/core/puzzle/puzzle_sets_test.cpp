#include "core/puzzle/blunders.h"
#include "tests/support/shipped_puzzles.h"
#include "tests/support/suite.h"

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;

class PuzzleSetsTest : public QObject {
    Q_OBJECT

    /// White's second stone, at a2, ignores an open three.
    static Match reviewedGame() {
        Match match = matchOf(gomokuJson("h8 a1 i8 o15 j8 a2")).match;
        const auto at = [&](const char* point, double score) { return Appraisal{match.game->parseMove(point), score}; };
        const std::vector<MoveTree::Node> line = match.tree.path(match.tree.lineEnd());
        match.review[line[1]] = {2, 1, at("h9", 0.4), at("a1", 0.3)};
        match.review[line[4]] = {5, 0, at("g8", 0.9), at("j8", 0.5)};
        match.review[line[5]] = {6, 1, at("g8", 0.4), at("a2", 0)};
        return match;
    }

private slots:
    void eachSetIsWholeAndOfEveryGrade_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("count");
        QTest::newRow("siguo") << "siguo" << 60;
        QTest::newRow("sanguo") << "sanguo" << 40;
        QTest::newRow("gomoku") << "gomoku" << 300;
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

    void onlyThatPlayersBlundersAreSetAgain() {
        const std::vector<Puzzle> blunders = blundersIn(reviewedGame(), 1);
        QCOMPARE(blunders.size(), 1U);
        QCOMPARE(blunders.front().match.tree.mainLine().size(), 5U);
    }

    void aBetterMoveThatIsNotLegalMakesNoPuzzle() {
        Match match = reviewedGame();
        match.review.rbegin()->second.best.move = match.game->parseMove("h8");
        QCOMPARE(blundersIn(match, 1).size(), 0U);
    }

    void aSecondTryTakesAnyMoveThatIsAsGood() {
        // Black's three is open at both ends, and either end makes an open four.
        Match match = matchOf(gomokuJson("h8 a1 i8 a3 j8 a5 o15")).match;
        const Game& game = *match.game;
        match.review[match.tree.lineEnd()] = {7, 0, {game.parseMove("g8"), 1}, {game.parseMove("o15"), 0.5}};
        const Puzzle blunder = blundersIn(match, 0).at(0);
        const auto isRight = [&](const char* move) {
            return judgeSecondTry(blunder, blunder.match.refereeAtEnd().observe(0), game.parseMove(move),
                                  {.nodes = 5000}, {})
                .isRight;
        };
        QCOMPARE(QList({isRight("g8"), isRight("k8"), isRight("o15")}), QList({true, true, false}));
    }
};

ZHANQI_TEST(PuzzleSetsTest)
#include "puzzle_sets_test.moc"
