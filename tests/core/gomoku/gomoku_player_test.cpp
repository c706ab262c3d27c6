#include "core/game/series.h"
#include "core/gomoku/fouls.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/player/threat_board.h"
#include "tests/support/files.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::gomoku;

class GomokuPlayerTest : public QObject {
    Q_OBJECT

    static std::string choice(int level, const QJsonObject& json, const std::vector<Move>& regretted = {}) {
        const Referee referee = matchOf(json).match.refereeAtEnd();
        Observation observation = referee.observe(referee.turn());
        observation.regretted = regretted;
        const auto player = level == 0 ? game().makeGreedyPlayer() : game().makePlayer(level);
        return game().moveText(player->choose(observation, {.nodes = 5000}, {}).move);
    }

private slots:
    void everyLevelTakesAWinBeforeBlockingAndBlocksOtherwise() {
        for (int level = 0; level <= kHighestLevel; ++level) {
            QCOMPARE(choice(level, gomokuJson("", "freestyle", "a1 a2 a4 a5", "h8 i8 j8 k8"), {game().parseMove("a3")}),
                     "a3");
            QCOMPARE(choice(level, gomokuJson("", "freestyle", "g7 h7 i7", "o1 o2 o4 o5"), {game().parseMove("o3")}),
                     "o3");
        }
    }

    void noLevelFoulsEvenAsTheOnlyBlock() {
        for (int level = 0; level <= kHighestLevel; ++level) {
            QVERIFY(choice(level, gomokuJson("", "renju", "f8 g8 h6 h7", "i9 j10 k11 l12")) != "h8");
        }
    }

    void sixIsNoWinAndNoThreatUnderStandardRules() {
        QCOMPARE(choice(1, gomokuJson("", "standard", "a1 a2 a3 a5 a6", "o1 o2 o4 o5")), "o3");
    }

    void topLevelStopsAnOpenThreeAndFindsAFourAndThree() {
        QVERIFY(
            QStringList({"f8", "j8"}).contains(choice(5, gomokuJson("", "freestyle", "a1 o15", "g8 h8 i8")).c_str()));
        QCOMPARE(choice(5, gomokuJson("", "renju", "e8 f8 g8 h6 h7", "d8 m12 m13 m11")), "h8");
    }

    void regrettedMoveIsNotPlayedAgain() {
        const QJsonObject json = gomokuJson("h8 i9 j8 i8");
        for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
            QVERIFY(choice(level, json, {game().parseMove(choice(level, json))}) != choice(level, json));
        }
    }

    void threatsKeptUpToDateMatchTheRulesAndAFreshBoard() {
        for (const Rules rules : {Rules::Freestyle, Rules::Standard, Rules::Renju}) {
            Random random(1);
            ThreatBoard board(Grid(rules, 15));
            for (int step = 0; step < 500; ++step) {
                const Point changed = pointAt(random.below(9), random.below(9));
                const Colour colour = random.below(4) == 0 ? White : Black;
                board.grid().at(changed) == Empty ? board.place(changed, colour) : board.remove(changed);
                QCOMPARE(board.prospects(colour), ThreatBoard(board.grid()).prospects(colour));
                for (const Point point : board.points()) {
                    if (board.grid().at(point) == Empty) {
                        QCOMPARE(board.threat(point, colour) == Threat::Five,
                                 board.grid().winningRow(point, colour).has_value());
                        QCOMPARE(board.isFoul(point, Black), rules == Rules::Renju && foulAt(board.grid(), point));
                    }
                }
            }
        }
    }

    void levelThreeBeatsGreedyUnderEachRuleSetWithSwap2() {
        for (const std::string& rules : game().info().rules) {
            const Series series{&game(),
                                {.rules = rules, .opening = "swap2"},
                                {game().makePlayer(3), game().makeGreedyPlayer()},
                                {.seed = 1},
                                20};
            QVERIFY(playSeries(series, [](const SeriesGame& played) { QVERIFY(!played.forfeit); })[0].score() >= 0.9);
        }
    }

    void greedyNeverChanges() {
        const Series series{&game(), {.rules = "renju"}, {game().makeGreedyPlayer()}, {.seed = 1}};
        MatchRecord record(game(), {});
        record.match = playSeriesGame(series, 0).match;
        QCOMPARE(qChecksum(movesOf(record).toUtf8()), 18104);
    }
};

QTEST_GUILESS_MAIN(GomokuPlayerTest)
#include "gomoku_player_test.moc"
