#include "core/formats/ladder_json.h"
#include "core/registry.h"
#include "core/search/series.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace zhanqi;

class CharacterTest : public QObject {
    Q_OBJECT

    static Tally tallyOf(const Character::HabitCount& count) {
        return {.wins = count.chosen, .losses = count.turns - count.chosen};
    }

private slots:
    void eachLadderRisesFromBelowTheLowestLevelToTheHighest() {
        std::set<std::string> ids;
        for (const Game* game : allGames()) {
            const std::span<const Character> all = charactersOf(*game);
            QCOMPARE(all.size(), 12U);
            QVERIFY(std::ranges::is_sorted(all, {}, &Character::rating));
            QVERIFY(all.front().rating < ladderOf(*game)->ratingOf({kLowestLevel}) - 150);
            QVERIFY(all.back().isPlain() && all.back().level == BlendedLevel{kHighestLevel});
            for (const Character& character : all) {
                QVERIFY(ids.insert(character.id).second);
                QVERIFY(character.isPlain() || character.games >= 100);
            }
        }
    }

    void theMatchesShowEveryHabit() {
        for (const Game* game : allGames()) {
            for (const Character& character : charactersOf(*game)) {
                if (character.habit != nullptr) {
                    const auto [less, more] = character.habit->shuns ? std::pair(character.own, character.others)
                                                                     : std::pair(character.others, character.own);
                    QVERIFY2(tallyOf(less).interval().second < tallyOf(more).interval().first, character.id.c_str());
                }
            }
        }
    }

    void aLevelKeepsToAnyHabitAndToTheRules_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("level");
        for (const Game* game : allGames()) {
            for (const int level : {1, 4}) {
                QTest::addRow("%s %d", game->info().id.c_str(), level) << game->info().id.c_str() << level;
            }
        }
    }

    /// The positions are those of games without the habit, so that it is met where it has not been steered round.
    void aLevelKeepsToAnyHabitAndToTheRules() {
        QFETCH(const QString, id);
        QFETCH(const int, level);
        const Game& game = *findGame(id.toStdString());
        Series series{.game = &game, .options = game.withPresets(game.info().completed({})), .limits = {.seed = 1}};
        series.players.assign(game.info().seatings.front().sides, game.makePlayer({2}));
        std::map<const Habit*, int> turns;
        for (int number = 0; number < 8; ++number) {
            const Match match = playSeriesGame(series, number).match;
            Referee referee(game, match.start);
            for (const Move& played : match.tree.mainLine()) {
                const Observation known = referee.observe(referee.turn());
                for (const Habit& habit : game.info().habits) {
                    const std::vector<Move> moves = turns[&habit] < 6 ? habit.moves(known) : std::vector<Move>();
                    if (!moves.empty() && moves.size() < known.legalMoves.size()) {
                        ++turns[&habit];
                        const Move move =
                            makeCharacterPlayer(game, {.level = {level}, .habit = &habit})->choose(known, {}, {}).move;
                        QVERIFY(std::ranges::count(known.legalMoves, move) == 1);
                        QVERIFY2((std::ranges::count(moves, move) == 0) == habit.shuns, habit.name.c_str());
                    }
                }
                referee.play(played);
            }
        }
        for (const auto& [habit, count] : turns) {
            QVERIFY2(count > 0, habit->name.c_str());
        }
    }
};

ZHANQI_TEST(CharacterTest)
#include "character_test.moc"
