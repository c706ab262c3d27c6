#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/grid.h"
#include "core/gomoku/player/level_player.h"
#include "core/gomoku/stone_set_up.h"
#include "core/search/series.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>
#include <ranges>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::gomoku;

class GomokuPlayerTest : public QObject {
    Q_OBJECT

    static std::string choice(int level, const QJsonObject& json, const std::vector<Move>& losingMoves = {}) {
        const Referee referee = matchOf(json).match.refereeAtEnd();
        Observation observation = referee.observe(referee.turn());
        LosingMoves losing;
        std::ranges::transform(losingMoves, std::back_inserter(losing.points), &Move::to);
        observation.experience = AnyValue::of(losing);
        const auto player = level == 0 ? game().makeGreedyPlayer() : game().makePlayer({level});
        return game().moveText(player->choose(observation, {.nodes = 5000}, {}).move);
    }

    /// Without a node limit a player keeps its table. The depth ends the search, not the clock.
    static SearchLimits keepingTheTable(int threads) {
        return {.time = std::chrono::hours(1), .threads = threads, .depth = 8};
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

    void weakLevelsPunishAnOpponentWhoIgnoresThem() {
        constexpr int kGames = 40;
        for (const int level : {1, 2, 3}) {
            const auto player = game().makePlayer({level});
            int wins = 0;
            for (std::uint64_t seed = 0; seed < kGames; ++seed) {
                Referee referee(game(), game().blankStart({{kRules, game().info().rules()[seed % 3]}}));
                for (const char* corner : {"a1", "o1", "a15", "o15", "a2", "o2", "a14", "o14", "b1", "n1", "b15"}) {
                    if (referee.history().size() < 14 && !referee.objection(game().parseMove(corner))) {
                        referee.play(game().parseMove(corner));
                        referee.play(player->choose(referee.observe(White), {.seed = seed}, {}).move);
                    }
                }
                wins += referee.isOver() ? 1 : 0;
            }
            QVERIFY2(wins >= kGames * 9 / 10, qPrintable(QString("level %1 wins %2").arg(level).arg(wins)));
            QVERIFY(QStringList({"g8", "k8"}).contains(choice(level, gomokuJson("h8 h9 i8 g10 j8 a1")).c_str()));
        }
    }

    void weakLevelsOverlookADiagonalOrSplitThreeMoreOften() {
        const auto blocks = [](const ComputerProfile& profile, const char* moves, const QStringList& defences) {
            const Referee referee = matchOf(gomokuJson(moves)).match.refereeAtEnd();
            const auto player = game().makePlayer(profile);
            return std::ranges::count_if(std::views::iota(0U, 300U), [&](unsigned seed) {
                return defences.contains(
                    nameOf(player->choose(referee.observe(White), {.seed = seed}, {}).move.to).c_str());
            });
        };
        const auto plain = blocks({1}, "h8 c3 i8 d3 j8", {"f8", "g8", "k8", "l8"});
        const auto diagonal = blocks({1}, "h8 c3 i9 d3 j10", {"f6", "g7", "k11", "l12"});
        const auto both = blocks({1}, "h8 c3 i9 d3 k11", {"g7", "j10", "l12"});
        QVERIFY2(plain > diagonal + 20 && diagonal > both + 20,
                 qPrintable(QString("%1 %2 %3").arg(plain).arg(diagonal).arg(both)));
        QVERIFY(blocks({1, kGentle}, "h8 c3 i8 d3 j8", {"f8", "g8", "k8", "l8"}) < plain - 50);
        QCOMPARE(blocks({3}, "h8 c3 i9 d3 k11", {"g7", "j10", "l12"}), 300);
    }

    void aHandicapGivesBlackStonesOnEveryBoard() {
        Random random(1);
        for (const std::string& size : game().info().option(kSize)->choices) {
            const Referee referee(game(), game().randomStart({{kSize, size}, {kHandicap, "3"}}, random));
            const std::vector<SeenPiece> stones = referee.snapshot(kReferee).pieces;
            QVERIFY(referee.turn() == Black && std::ranges::count(stones, Black, &SeenPiece::seat) == 3);
        }
        QVERIFY(!game().allows({{kOpening, "swap2"}}, kHandicap, "1"));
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

    void losingMoveGivesWayToOneThatIsAsGood() {
        // With only the centre taken, every move has equals by symmetry.
        const QJsonObject json = gomokuJson("h8");
        for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
            const std::string usual = choice(level, json);
            QVERIFY2(choice(level, json, {game().parseMove(usual)}) != usual,
                     qPrintable(QString("level %1 repeats %2").arg(level).arg(usual.c_str())));
        }
    }

    void losingMoveIsStillPlayedWhereAllElseIsWorse() {
        // Only h8 stops both threes, and only h8 makes a four and a three.
        for (const QJsonObject& json : {gomokuJson("", "freestyle", "d8 h12 a1 o1 o15 a15", "e8 f8 g8 h9 h10 h11"),
                                        gomokuJson("", "renju", "e8 f8 g8 h6 h7", "d8 m12 m13 m11")}) {
            QCOMPARE(choice(kHighestLevel, json, {game().parseMove("h8")}), "h8");
        }
    }

    void fixedNodesRepeatWhateverWasSearchedBefore() {
        const Referee referee = matchOf(gomokuJson("b2 c3 c2 d2 e5")).match.refereeAtEnd();
        const Observation observation = referee.observe(referee.turn());
        const auto gameAtFixedNodes = [&](const std::shared_ptr<const Player>& both) {
            const Series series{&game(), {}, {both}, {.nodes = 2000, .seed = 3}};
            return playSeriesGame(series, 0).match.tree.mainLine();
        };
        const std::shared_ptr<const Player> used = game().makePlayer({kHighestLevel});
        used->choose(observation, keepingTheTable(1), {});
        const std::vector<Move> first = gameAtFixedNodes(used);
        QCOMPARE(gameAtFixedNodes(used), first);
        QCOMPARE(gameAtFixedNodes(game().makePlayer({kHighestLevel})), first);
    }

    void lowerLevelsKeepToTheirOwnNodesWhateverTimeTheyGet() {
        const Referee referee = matchOf(gomokuJson("b2 c3 c2 d2 e5")).match.refereeAtEnd();
        for (int level = kLowestLevel; level < kHighestLevel; ++level) {
            const SearchLimits limits{.time = std::chrono::hours(1), .threads = 4};
            QVERIFY(game().makePlayer({level})->choose(referee.observe(referee.turn()), limits, {}).nodes < 5000);
        }
    }

    void onePlayerServesSeveralGamesAtOnceEachOnSeveralThreads() {
        const Series series{.game = &game(),
                            .players = {game().makePlayer({kHighestLevel}), std::make_shared<RandomPlayer>()},
                            .limits = keepingTheTable(2),
                            .games = 4,
                            .jobs = 2};
        QCOMPARE(playSeries(series, [](const SeriesGame&) {})[0].wins, 4);
    }

    void everyLevelBeatsTheOneBelow() {
        for (int level = kLowestLevel + 1; level <= kHighestLevel; ++level) {
            const Series series{&game(),
                                {{kOpening, "swap2"}},
                                {game().makePlayer({level}), game().makePlayer({level - 1})},
                                {.nodes = 3000, .seed = 1},
                                60};
            QVERIFY(playSeries(series, [](const SeriesGame&) {})[0].score() >= 0.65);
        }
    }

    void topLevelBeatsGreedyOnEverySize() {
        for (const std::string& size : game().info().option(kSize)->choices) {
            const Series series{&game(),
                                {{kSize, size}},
                                {game().makePlayer({kHighestLevel}), game().makeGreedyPlayer()},
                                {.nodes = 3000}};
            QCOMPARE(playSeriesGame(series, 0).end.outcome->winners, std::vector<Seat>{Black});
        }
    }

    void swap2OpeningsAreMoreEvenThanThoseOfGreedy() {
        const auto choosersLead = [](const Player& opener) {
            constexpr int kOpenings = 10;
            double lead = 0;
            for (std::uint64_t seed = 0; seed < kOpenings; ++seed) {
                Random random(seed);
                Referee referee(game(), game().randomStart({{kOpening, "swap2"}}, random));
                const SearchLimits limits{.nodes = 30'000, .seed = seed};
                for (int stone = 0; stone < 3; ++stone) {
                    referee.play(opener.choose(referee.observe(referee.turn()), limits, {}).move);
                }
                lead += game().analyse(referee.observe(referee.turn()), {limits}, {}).moves.front().score - 0.5;
            }
            return lead / kOpenings;
        };
        QVERIFY(choosersLead(*game().makePlayer({kHighestLevel})) < choosersLead(*game().makeGreedyPlayer()) / 2);
    }

    void levelThreeBeatsGreedyUnderEachRuleSetWithSwap2() {
        for (const std::string& rules : game().info().rules()) {
            const Series series{&game(),
                                {{kRules, rules}, {kOpening, "swap2"}},
                                {game().makePlayer({3}), game().makeGreedyPlayer()},
                                {.seed = 1},
                                20};
            QVERIFY(playSeries(series, [](const SeriesGame& played) { QVERIFY(!played.forfeit); })[0].score() >= 0.9);
        }
    }

    void greedyNeverChanges() {
        const Series series{&game(), {{kRules, "renju"}}, {game().makeGreedyPlayer()}, {.seed = 1}};
        MatchRecord record(game(), {});
        record.match = playSeriesGame(series, 0).match;
        QCOMPARE(qChecksum(movesOf(record).toUtf8()), 18104);
    }
};

ZHANQI_TEST(GomokuPlayerTest)
#include "gomoku_player_test.moc"
