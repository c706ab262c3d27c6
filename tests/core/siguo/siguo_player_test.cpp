#include "core/search/series.h"
#include "core/search/sprt.h"
#include "core/siguo/player/plan.h"
#include "core/siguo/remark.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/siguo_scenario.h"
#include "tests/support/suite.h"

#include <QTest>

#include <bitset>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

class SiguoPlayerTest : public QObject {
    Q_OBJECT

    static Scenario open(const std::string& rules, const QString& pieces) {
        return {rules, pieces, {.seats = "sn", .visibility = Visibility::Open}};
    }

    static Series series(const std::string& rules, std::shared_ptr<const Player> a, std::shared_ptr<const Player> b) {
        return {&game(), {{kRules, rules}}, {std::move(a), std::move(b)}, {.nodes = 200, .seed = 1}, 6, 1};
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
        const FormationRules& rules = setUp().rules();
        Start start = match.start;
        for (int attempt = 0; attempt < 200; ++attempt) {
            const Seat owner = (seat + 1 + random.below(3)) % kSeatCount;
            const int a = random.below(kArmySize);
            const int b = random.below(kArmySize);
            Formation formation = rules.parse(start.setUps[owner]);
            const bool flagShown = referee.snapshot(seat).pieces[owner * kArmySize + formation.find('F')].kind == 'F';
            std::swap(formation[a], formation[b]);
            if (!involved[owner * kArmySize + a] && !involved[owner * kArmySize + b] &&
                !rules.objection(formation[a], a) && !rules.objection(formation[b], b) &&
                !(flagShown && (formation[a] == 'F' || formation[b] == 'F'))) {
                start.setUps[owner] = rules.text(formation);
            }
        }
        return start;
    }

    /// The mean number in the first 40 moves.
    static double earlyBattles(const char* rules, const ComputerProfile& profile) {
        constexpr int kGames = 8;
        const auto player = game().makePlayer(profile);
        double count = 0;
        for (int seed = 0; seed < kGames; ++seed) {
            Random random(seed);
            Referee referee(game(), game().randomStart({{kRules, rules}}, random));
            while (referee.history().size() < 40 && !referee.isOver()) {
                const Move move = player->choose(referee.observe(referee.turn()), {.nodes = 100}, {}).move;
                count += referee.play(move).find<Battle>() != nullptr ? 1 : 0;
            }
        }
        return count / kGames;
    }

private slots:
    void swappingHiddenRanksChangesNeitherViewNorMove() {
        for (int seed = 0; seed < 24; ++seed) {
            const Match match = randomMatch(game(), game().info().rules()[seed % 2], seed, 5 * seed).match;
            const Referee real = match.refereeAtEnd();
            Random random(seed);
            const Referee other(game(), withHiddenRanksSwapped(match, real, real.turn(), random),
                                match.tree.mainLine());
            QVERIFY(real.snapshot(kReferee) != other.snapshot(kReferee));
            QCOMPARE(real.observe(real.turn()), other.observe(real.turn()));
            for (int level = 0; level <= kHighestLevel; ++level) {
                const auto player = level == 0 ? game().makeGreedyPlayer() : game().makePlayer({level});
                QCOMPARE(player->choose(real.observe(real.turn()), {.nodes = 500}, {}).move,
                         player->choose(other.observe(real.turn()), {.nodes = 500}, {}).move);
            }
        }
    }

    void swappingHiddenRanksChangesNothingThatAPartnerDoesOrSays() {
        for (int seed = 0; seed < 24; ++seed) {
            const Match match = randomMatch(game(), game().info().rules()[seed % 2], seed, 7 * seed).match;
            const Referee real = match.refereeAtEnd();
            const Seat partner = real.turn();
            const Seat asker = oppositeOf(partner);
            Random random(seed);
            const SeenPiece enemy = real.snapshot(asker).pieces[(partner + 1) % kSeatCount * kArmySize + seed % 5];
            const Request asked{static_cast<Request::Type>(1 + seed % 8), enemy.origin};
            const std::string request = asked.text();
            const auto moveIn = [&](const Start& start, int level) {
                Observation known = Referee(game(), start, match.tree.mainLine()).observe(partner);
                known.people = {asker};
                return game()
                    .makePlayer({level, game().info().styles[seed % 2], request})
                    ->choose(known, {.nodes = 300}, {})
                    .move;
            };
            // What it does rests on no rank of the asker's, and what it says on none of its own.
            const Start unknownToPartner = withHiddenRanksSwapped(match, real, partner, random);
            for (const int level : {2, kHighestLevel}) {
                QCOMPARE(moveIn(unknownToPartner, level), moveIn(match.start, level));
            }
            const Move move = moveIn(match.start, 2);
            const auto toldIn = [&](const Start& start) {
                Referee referee(game(), start, match.tree.mainLine());
                const Plan plan = planFor(Model::builtIn(), referee.observe(asker), partner, asked);
                const Ply ply = referee.play(move);
                const bool holds = canRequest(referee.snapshot(asker), referee.history(), asker, asked);
                return std::tuple(plan.goal, plan.isInReach, plan.runner, plan.path,
                                  holds ? remarkOn(ply, referee.snapshot(asker), asked) : Remark::Delays);
            };
            Match longer = match;
            longer.tree.add(longer.tree.lineEnd(MoveTree::kRoot), move);
            QVERIFY(toldIn(withHiddenRanksSwapped(longer, longer.refereeAtEnd(), asker, random)) ==
                    toldIn(match.start));
        }
    }

    void anAskerWhoSeesThePartnersRanksFindsThePartnersOwnPlan() {
        int runners = 0;
        for (int seed = 0; seed < 12; ++seed) {
            Match match = randomMatch(game(), game().info().rules()[seed % 2], seed, 9 * seed).match;
            match.start.options.set(kVisibility, "partners");
            const Referee referee = match.refereeAtEnd();
            const Request request{std::array{Request::Attack, Request::Probe, Request::Guard}[seed % 3],
                                  Board::get().places(East)[seed % 5]};
            const Plan shown = planFor(Model::builtIn(), referee.observe(South), North, request);
            const Plan own = planFor(Model::builtIn(), referee.observe(North), North, request);
            QVERIFY(shown.runner == own.runner && shown.path == own.path);
            runners += own.runner != kNoPiece ? 1 : 0;
        }
        QVERIFY(runners > 3);
    }

    void everyLevelButTheLowestTakesAFlagThatItCanSee() {
        const Scenario scenario = open("online", "s3:j16 s9:g6 s8:k6 s7:i6 n8:g7 n2:k7");
        for (int level = kLowestLevel + 1; level <= kHighestLevel; ++level) {
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                QCOMPARE(game().makePlayer({level})->choose(scenario.observe(), {.nodes = 300, .seed = seed}, {}).move,
                         game().parseMove("j16-j17"));
            }
        }
    }

    void theBoldFightEarlierThanTheSteady() {
        for (int level = game().info().styledLevels.first; level <= kHighestLevel; ++level) {
            QVERIFY(earlyBattles("online", {level, "bold"}) > earlyBattles("online", {level, "steady"}));
        }
    }

    void aSteadySearchOpensWithoutABrawlUnderClassic() {
        QVERIFY(earlyBattles("classic", {kHighestLevel, "steady"}) < 20);
    }

    void aSequentialTestTellsAStrongerPlayerFromAnEqualOne() {
        for (const auto& [strength, verdict] : {std::pair(0.5F, Sprt::Verdict::Low), {0.55F, Sprt::Verdict::High}}) {
            Random random(1);
            int right = 0;
            for (int trial = 0; trial < 200; ++trial) {
                Sprt test(0.5, 0.55);
                while (test.verdict() == Sprt::Verdict::Undecided) {
                    test.add((random.unit() < strength ? 0.5 : 0) + (random.unit() < strength ? 0.5 : 0));
                }
                right += test.verdict() == verdict ? 1 : 0;
            }
            QVERIFY2(right >= 182 && right < 200, qPrintable(QString::number(right)));
        }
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
        for (const std::string& rules : game().info().rules()) {
            QVERIFY(score(series(rules, game().makePlayer({kHighestLevel}), std::make_shared<RandomPlayer>())) >= 0.9);
            QVERIFY(score(series(rules, game().makePlayer({kHighestLevel}), game().makeGreedyPlayer())) >= 0.9);
        }
    }

    void everyLevelPlaysEveryKindOfGameToItsEnd() {
        for (int kind = 0; kind < 12; ++kind) {
            Series games = series(game().info().rules()[kind % 2], game().makePlayer({kHighestLevel}),
                                  game().makePlayer({1 + kind % 4}));
            games.options.set(kVisibility, game().info().option(kVisibility)->choices[kind % 3]);
            games.options.set(kSeats, kind < 6 ? 4 : 2);
            QVERIFY(!playSeriesGame(games, kind).forfeit);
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

    void exceptionInAnyJobEndsTheSeriesAndReachesTheCaller() {
        Series games = series("classic", game().makeGreedyPlayer(), std::make_shared<RandomPlayer>());
        games.jobs = 3;
        int reports = 0;
        const auto fail = [&](const SeriesGame&) {
            ++reports;
            throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, playSeries(games, fail));
        QVERIFY(reports <= games.jobs);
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

ZHANQI_TEST(SiguoPlayerTest)
#include "siguo_player_test.moc"
