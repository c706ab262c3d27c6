#include "core/registry.h"
#include "tests/support/files.h"

#include <QTest>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;

class ConformanceTest : public QObject {
    Q_OBJECT

    /// Runs `check` on a few seeded random games of every game and rule set.
    static void forEachMatch(const std::function<void(const Game&, const Match&)>& check) {
        for (const Game* game : allGames()) {
            for (const std::string& rules : game->info().rules()) {
                for (int seed = 0; seed < 4; ++seed) {
                    check(*game, randomMatch(*game, rules, seed).match);
                }
            }
        }
    }

private slots:
    void randomGamesEndWithOneOutcomeAndNoMoves() {
        forEachMatch([](const Game& /*game*/, const Match& match) {
            const Referee referee = match.refereeAtEnd();
            QVERIFY(referee.isOver());
            QVERIFY(referee.legalMoves().empty());
            QCOMPARE(referee.objection(Move::resign())->code, Code::GameOver);
            QCOMPARE(*referee.history().back().find<Outcome>(), *referee.snapshot(kReferee).outcome);
            QCOMPARE(std::ranges::count_if(referee.history(), &Ply::find<Outcome>), 1);
        });
    }

    void legalMovesAreDistinctUnopposedAndSurviveAsText() {
        forEachMatch([](const Game& game, const Match& match) {
            Referee referee(game, match.start);
            for (const Move& played : match.tree.mainLine()) {
                std::set<std::string> texts;
                for (const Move& move : referee.legalMoves()) {
                    QVERIFY(texts.insert(game.moveText(move)).second);
                    QVERIFY(!referee.objection(move));
                    QCOMPARE(game.parseMove(game.moveText(move)), move);
                }
                referee.play(played);
            }
        });
    }

    void aMoveWithNoObjectionIsLegalOrAFoul() {
        forEachMatch([](const Game& game, const Match& match) {
            Referee referee(game, match.start);
            Random random(1);
            for (const Move& played : match.tree.mainLine()) {
                const std::vector<Move> legal = referee.legalMoves();
                for (int attempt = 0; attempt < 20; ++attempt) {
                    Move move = random.pick(legal);
                    const Move other = match.tree.move(1 + random.below(match.tree.depth(match.tree.lineEnd())));
                    if (move.type == Move::Type::Play && other.type == Move::Type::Play) {
                        move.to = other.to;
                        const auto fouls = std::ranges::count(referee.snapshot(kReferee).fouls, move.to, &Foul::point);
                        QCOMPARE(!referee.objection(move), std::ranges::count(legal, move) + fouls == 1);
                    }
                }
                referee.play(played);
            }
        });
    }

    void rewindingGivesTheSameAsReplaying() {
        forEachMatch([](const Game& game, const Match& match) {
            const std::vector<Move> moves = match.tree.mainLine();
            Referee rewound = match.refereeAtEnd();
            rewound.rewind(moves.size() / 2);
            const Referee replayed(game, match.start, std::span(moves).first(moves.size() / 2));
            QCOMPARE(rewound.observe(rewound.turn()), replayed.observe(replayed.turn()));
        });
    }

    void everyPlayerMovesLegallyRepeatsItselfAndStopsWhenTold() {
        forEachMatch([](const Game& game, const Match& match) {
            Referee referee = match.refereeAtEnd();
            referee.rewind(referee.history().size() / 3);
            const Observation observation = referee.observe(referee.turn());
            std::stop_source stopped;
            stopped.request_stop();
            for (int level = 0; level <= kHighestLevel; ++level) {
                const auto player = level == 0 ? game.makeGreedyPlayer() : game.makePlayer(level);
                const SearchLimits limits{.nodes = 500, .seed = 7};
                const Move move = player->choose(observation, limits, {}).move;
                QCOMPARE(std::ranges::count(observation.legalMoves, move), 1);
                QCOMPARE(player->choose(observation, limits, {}).move, move);
                QVERIFY(!referee.objection(
                    player->choose(observation, {.time = std::chrono::hours(1)}, stopped.get_token()).move));
            }
        });
    }

    void anyGameCanBeDrawnOrAbandoned() {
        forEachMatch([](const Game& game, const Match& match) {
            QCOMPARE(*Referee(game, match.start).play(Move::draw()).find<Outcome>(), (Outcome{Ending::Agreed, {}}));
            QCOMPARE(*Referee(game, match.start).play(Move::abandon()).find<Outcome>(),
                     (Outcome{Ending::Abandoned, {}}));
        });
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "conformance_test.moc"
