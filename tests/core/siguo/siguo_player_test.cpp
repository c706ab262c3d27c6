#include "core/game/series.h"
#include "core/siguo/player/knowledge.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/siguo_scenario.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

class SiguoPlayerTest : public QObject {
    Q_OBJECT

    static Scenario open(const std::string& rules, const QString& pieces) {
        return {rules, pieces, {.seats = "sn", .visibility = Visibility::Open}};
    }

    static std::string bestMove(const Scenario& scenario) {
        return game().moveText(game().makePlayer(kHighestLevel)->choose(scenario.observe(), {}, {}).move);
    }

    static Series series(const std::string& rules, std::shared_ptr<const Player> a, std::shared_ptr<const Player> b) {
        return {&game(), {.rules = rules}, {std::move(a), std::move(b)}, {.seed = 1}, 40, 2};
    }

    /// The start with the ranks of some pieces exchanged: hidden from `seat`, yet to move, and yet to fight.
    static Start withHiddenRanksSwapped(const Match& match, const Referee& referee, Seat seat, Random& random) {
        std::bitset<kPieceCount> involved;
        for (const Ply& ply : referee.history()) {
            if (const auto* moved = ply.find<Moved>()) {
                involved[moved->piece] = true;
            }
            if (const auto* battle = ply.find<Battle>()) {
                involved[battle->defender] = true;
            }
        }
        const FormationRules& rules = *game().formationRules();
        Start start = match.start;
        for (int attempt = 0; attempt < 200; ++attempt) {
            const Seat owner = (seat + 1 + random.below(3)) % kSeatCount;
            const int a = random.below(kArmySize);
            const int b = random.below(kArmySize);
            Formation formation = rules.parse(start.formations[owner]);
            const bool flagShown = referee.snapshot(seat).pieces[owner * kArmySize + formation.find('F')].kind == 'F';
            std::swap(formation[a], formation[b]);
            if (!involved[owner * kArmySize + a] && !involved[owner * kArmySize + b] &&
                !rules.objection(formation[a], a) && !rules.objection(formation[b], b) &&
                !(flagShown && (formation[a] == 'F' || formation[b] == 'F'))) {
                start.formations[owner] = rules.text(formation);
            }
        }
        return start;
    }

private slots:
    void swappingHiddenRanksChangesNeitherViewNorMove() {
        for (int seed = 0; seed < 24; ++seed) {
            const Match match = randomMatch(game(), game().info().rules[seed % 2], seed, 5 * seed).match;
            const Referee real = match.refereeAtEnd();
            Random random(seed);
            const Referee other(game(), withHiddenRanksSwapped(match, real, real.turn(), random),
                                match.tree.mainLine());
            QVERIFY(real.snapshot(kReferee) != other.snapshot(kReferee));
            QCOMPARE(real.observe(real.turn()), other.observe(real.turn()));
            for (int level = 0; level <= kHighestLevel; ++level) {
                const auto player = level == 0 ? game().makeGreedyPlayer() : game().makePlayer(level);
                QCOMPARE(player->choose(real.observe(real.turn()), {}, {}).move,
                         player->choose(other.observe(real.turn()), {}, {}).move);
            }
        }
    }

    void deductionNeverRulesOutTheTrueRank() {
        for (int seed = 0; seed < 12; ++seed) {
            Referee referee = randomMatch(game(), game().info().rules[seed % 2], seed).match.refereeAtEnd();
            for (auto plies = std::ssize(referee.history()) - 1; plies >= 0; plies -= 23) {
                referee.rewind(plies);
                const Knowledge knowledge = deduceKnowledge(referee.observe(seed % kSeatCount));
                const Snapshot truth = referee.snapshot(kReferee);
                for (PieceId piece = 0; piece < kPieceCount; ++piece) {
                    QVERIFY(knowledge[piece][rankOf(truth.pieces[piece].kind)]);
                }
            }
        }
    }

    void pieceThatBeatAMajorGeneralIsKnownToBeOneOfTheTopTwo() {
        const Referee referee = matchOf(matchJson({"k6-l7"}, "online")).match.refereeAtEnd();
        QCOMPARE(deduceKnowledge(referee.observe(South))[kArmySize], RankSet().set(General).set(Marshal));
    }

    void takesTheFlagBeforeAnyOtherPrize() { QCOMPARE(bestMove(open("online", "s3:j16 s9:g6 n8:g7")), "j16-j17"); }
    void attacksAWeakerPieceAndNotAStrongerOne() {
        QCOMPARE(bestMove(open("online", "s7:g9 n6:g7 n8:g11 nM:j16 nM:i17 nM:k17")), "g9-g7");
    }
    void stopsAnEnemyAtTheFlagsDoor() { QCOMPARE(bestMove(open("online", "s5:i2 n3:h2 s9:k9 n8:k11")), "i2-h2"); }
    void clearsAMineWithAnEngineer() {
        QCOMPARE(bestMove(open("online", "s1:g6 s8:j15 nM:j16 nM:i17 nM:k17")), "g6-j16");
    }

    void finishesAWonGame() {
        Scenario scenario = open("online", "s8:g2 s1:k2 nM:j16 nM:i17 nM:k17");
        for (int move = 0; move < 30 && !scenario.snapshot().outcome; ++move) {
            scenario.play(move % 2 == 0 ? QString::fromStdString(bestMove(scenario)) : "wait");
        }
        QCOMPARE(scenario.snapshot().outcome, (Outcome{Ending::EnemiesDefeated, {South}}));
    }

    void agreesToADrawOnlyWhenBehindOrStalled() {
        QVERIFY(game().acceptsDraw(open("online", "n9:g16").observe()));
        QVERIFY(!game().acceptsDraw(open("online", "s9:g2").observe()));
        QVERIFY(!game().acceptsDraw(open("online", "").observe()));
        QVERIFY(
            game().acceptsDraw(Scenario("online", "", {.visibility = Visibility::Open, .movesToDraw = 9}).observe()));
    }

    void topLevelBeatsTheYardsticks() {
        const auto score = [](const Series& games) { return playSeries(games, [](const SeriesGame&) {})[0].score(); };
        for (const std::string& rules : game().info().rules) {
            QVERIFY(score(series(rules, game().makePlayer(kHighestLevel), std::make_shared<RandomPlayer>())) >= 0.95);
            QVERIFY(score(series(rules, game().makePlayer(kHighestLevel), game().makeGreedyPlayer())) >= 0.6);
        }
    }

    void sidesRotateOverTheSameStart() {
        const Series games = series("classic", game().makeGreedyPlayer(), std::make_shared<RandomPlayer>());
        const SeriesGame first = playSeriesGame(games, 0);
        const SeriesGame second = playSeriesGame(games, 1);
        QCOMPARE(first.match.start, second.match.start);
        QCOMPARE(first.playerOfSeat, (std::vector{0, 1, 0, 1}));
        QCOMPARE(second.playerOfSeat, (std::vector{1, 0, 1, 0}));
    }

    void scoreIntervalIsWilsons() {
        const auto [low, high] = Tally{.wins = 70, .draws = 20, .losses = 10}.interval();
        QCOMPARE(qRound(low * 1000), 711);
        QCOMPARE(qRound(high * 1000), 867);
    }

    void greedyNeverChanges() {
        QStringList moves;
        for (const char* rules : {"classic", "online"}) {
            Referee referee = matchOf(matchJson({}, rules)).match.refereeAtEnd();
            while (!referee.isOver()) {
                const Move move =
                    game().makeGreedyPlayer()->choose(referee.observe(referee.turn()), {.seed = 1}, {}).move;
                moves += QString::fromStdString(game().moveText(referee.play(move).move));
            }
        }
        QCOMPARE(qChecksum(moves.join(' ').toUtf8()), 16196);
    }
};

QTEST_GUILESS_MAIN(SiguoPlayerTest)
#include "siguo_player_test.moc"
