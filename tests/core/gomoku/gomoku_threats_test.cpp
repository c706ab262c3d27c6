#include "core/game/random.h"
#include "core/gomoku/fouls.h"
#include "core/gomoku/network/evaluator.h"
#include "core/gomoku/threats/tactics.h"
#include "core/weights.h"
#include "tests/support/suite.h"

#include <QTest>

#include <functional>

using namespace zhanqi;
using namespace zhanqi::gomoku;

class GomokuThreatsTest : public QObject {
    Q_OBJECT

    /// Plays and takes back random moves in a corner, where they crowd together, and checks each position.
    static void wander(ThreatBoard& board, int steps, const std::function<void()>& check) {
        Random random(1);
        const int far = board.grid().size() - 1;
        for (int step = 0; step < steps && !QTest::currentTestFailed(); ++step) {
            // Black keeps to a smaller patch, so that fouls are common.
            const int width = board.turn() == Black ? 7 : 9;
            const int x = random.below(width);
            const Point point = pointAt(far - x, random.below(width));
            if (board.grid().at(point) == Empty && !board.grid().winningRow(point, board.turn())) {
                board.play(point);
            } else if (board.moveCount() > 0) {
                board.undo();
            }
            check();
        }
    }

    static std::vector<Grid> emptyGrids() { return {{Rules::Freestyle, 22}, {Rules::Standard, 9}, {Rules::Renju, 15}}; }

    static std::vector<Point> emptyPoints(const Grid& grid) {
        std::vector<Point> points = grid.points();
        std::erase_if(points, [&](Point point) { return grid.at(point) != Empty; });
        return points;
    }

private slots:
    void threatsKeptUpToDateMatchTheRulesAndAFreshBoard() {
        int fouls = 0;
        for (const Grid& grid : emptyGrids()) {
            ThreatBoard board(grid, Black);
            wander(board, 600, [&] {
                const ThreatBoard fresh(board.grid(), board.turn());
                QCOMPARE(board.key(), fresh.key());
                for (const Point point : emptyPoints(board.grid())) {
                    for (const Colour colour : {Black, White}) {
                        const Threat threat = board.threat(point, colour);
                        QCOMPARE(threat, fresh.threat(point, colour));
                        QVERIFY(threat == Threat::None || board.points(colour, threat).contains(point));
                        QCOMPARE(threat == Threat::Five, board.grid().winningRow(point, colour).has_value());
                    }
                    QCOMPARE(board.isFoul(point, Black), grid.hasFouls(Black) && foulAt(board.grid(), point));
                    fouls += board.isFoul(point, Black) ? 1 : 0;
                }
            });
        }
        QVERIFY(fouls > 100);
    }

    void everyMoveThatIsNoDefenceLeavesAnOpenFour() {
        int positions = 0;
        for (const Grid& grid : emptyGrids()) {
            ThreatBoard board(grid, Black);
            wander(board, 2000, [&] {
                if (!isThreatened(board) || board.has(Black, Threat::Five) || board.has(White, Threat::Five)) {
                    return;
                }
                ++positions;
                PointList defences;
                listDefences(board, defences);
                for (const Point point : emptyPoints(board.grid())) {
                    if (std::ranges::count(defences, point) == 0 && !board.isFoul(point, board.turn())) {
                        board.play(point);
                        QVERIFY(!board.has(other(board.turn()), Threat::Five));
                        QVERIFY(unstoppablePoint(board, board.turn()) != kNoPoint);
                        board.undo();
                    }
                }
            });
        }
        QVERIFY(positions > 100);
    }

    void networkKeptUpToDateMatchesAFreshOneOnThePortablePath() {
        for (const Grid& grid : emptyGrids()) {
            ThreatBoard board(grid, Black);
            Evaluator evaluator(board, Network::builtIn());
            Random random(2);
            wander(board, 400, [&] {
                if (random.below(3) == 0) {
                    Evaluator fresh(board, Network::builtIn(), portableKernels());
                    QCOMPARE(evaluator.value(), fresh.value());
                    QVERIFY(evaluator.ranked(emptyPoints(board.grid())) == fresh.ranked(emptyPoints(board.grid())));
                }
            });
        }
    }

    void networkJudgesMirrorImagesAndExchangedColoursAlike() {
        ThreatBoard board(Grid(Rules::Freestyle, 15), Black);
        wander(board, 100, [&] {
            Grid image(Rules::Freestyle, 15);
            for (const Point point : image.points()) {
                const Colour colour = board.grid().at(point);
                image.set(pointAt(yOf(point), 14 - xOf(point)), colour == Empty ? Empty : other(colour));
            }
            const ThreatBoard turned(image, other(board.turn()));
            QCOMPARE(Evaluator(turned, Network::builtIn()).value(), Evaluator(board, Network::builtIn()).value());
        });
    }

    void networkOfTheWrongLengthIsRefused() {
        for (const std::size_t length : {0, 1'500'000, 3'000'000}) {
            std::vector<unsigned char> bytes = weightsHeader(Network::layout());
            bytes.resize(length);
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Network{bytes});
        }
    }

    void networkForOtherInputsIsRefused() {
        std::vector<unsigned char> bytes(weights::gomoku().begin(), weights::gomoku().end());
        QVERIFY_THROWS_NO_EXCEPTION(Network{bytes});
        NetworkLayout reordered = Network::layout();
        std::swap(reordered[2], reordered[3]);
        std::ranges::copy(weightsHeader(reordered), bytes.begin());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Network{bytes});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Network{weights::gomoku().subspan(kWeightsHeaderSize)});
    }
};

ZHANQI_TEST(GomokuThreatsTest)
#include "gomoku_threats_test.moc"
