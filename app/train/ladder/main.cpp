#include "app/train/shared/command_line.h"
#include "core/formats/bytes.h"
#include "core/formats/ladder_json.h"
#include "core/registry.h"
#include "core/search/series.h"

#include <cmath>
#include <iostream>

namespace zhanqi {
namespace {

using training::Arguments;

constexpr int kGamesToSettle = 15;
constexpr double kSettledWithin = 100;

/// Who sits at a rated game. The partner is not looked at in a game that has none.
struct Table {
    BlendedLevel player;
    BlendedLevel partner;
    BlendedLevel enemies;
};

/// The player's score. Seats and rules take turns, so that a ladder holds for a game as a whole. The series has the
/// game, the seed, the player and one enemy.
double playRated(Series series, const Ladder& ladder, int number) {
    const Game& game = *series.game;
    const GameInfo& info = game.info();
    const int sides = info.seatings.front().sides;
    series.options = game.withPresets(info.completed({{kRules, info.rules()[number / sides % info.rules().size()]}}));
    series.limits.nodes = ladder.nodes;
    series.players.resize(sides, series.players.back());
    const SeriesGame played = playSeriesGame(series, number);
    const auto seat = static_cast<Seat>(std::ranges::find(played.playerOfSeat, 0) - played.playerOfSeat.begin());
    return ratedScore(game, played.end, seat);
}

double playRated(const Game& game, const Ladder& ladder, const Table& table, int number) {
    const auto side =
        std::make_shared<Partnership>(makeBlendedPlayer(game, table.player), makeBlendedPlayer(game, table.partner));
    return playRated({.game = &game,
                      .players = {side, makeBlendedPlayer(game, table.enemies)},
                      .limits = {.seed = static_cast<std::uint64_t>(table.enemies.hundredths())}},
                     ladder, number);
}

/// Counts how a player stands to a habit, if there is one. It serves one thread.
class HabitCounter final : public Player {
public:
    HabitCounter(std::unique_ptr<Player> player, const Habit* habit, Character::HabitCount& count)
        : player_(std::move(player)), habit_(habit), count_(count) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override {
        Decision decision = player_->choose(observation, limits, stop);
        const std::vector<Move> moves = habit_ != nullptr ? habit_->moves(observation) : std::vector<Move>();
        if (!moves.empty() && moves.size() < observation.legalMoves.size()) {
            ++count_.turns;
            count_.chosen += static_cast<int>(std::ranges::count(moves, decision.move));
        }
        return decision;
    }

private:
    std::unique_ptr<Player> player_;
    const Habit* habit_;
    Character::HabitCount& count_;
};

void playCharacter(const Game& game, const Ladder& ladder, Character& character) {
    const Series series{.game = &game,
                        .players = {std::make_shared<HabitCounter>(makeCharacterPlayer(game, character),
                                                                   character.habit, character.own),
                                    std::make_shared<HabitCounter>(makeBlendedPlayer(game, character.against),
                                                                   character.habit, character.others)},
                        .favourites = {{0, character.formations}}};
    character.points += playRated(series, ladder, character.games++);
}

void report(const Ladder& ladder) {
    const auto print = [](const auto& rated) {
        std::cout << ": " << std::lround(rated.rating) << " +- " << std::lround(1.96 * rated.deviation) << ", "
                  << rated.points << " of " << rated.games;
    };
    for (const Ladder::Rung& rung : ladder.rungs) {
        std::cout << "level " << rung.level.hundredths() / 100.0;
        print(rung);
        std::cout << '\n';
    }
    for (const Character& character : ladder.characters) {
        std::cout << character.id;
        print(character);
        if (character.habit != nullptr) {
            std::cout << "; " << character.habit->name << ": such moves on " << character.own.chosen << " of "
                      << character.own.turns << " turns, and its enemies' on " << character.others.chosen << " of "
                      << character.others.turns;
        }
        std::cout << '\n';
    }
}

RatedResult oppositionAt(const Game& game, const Ladder& ladder, const Table& table) {
    return ladder.opposition({table.enemies}, game.info().seatings.front().hasPartners() ? std::vector{table.partner}
                                                                                         : std::vector<BlendedLevel>());
}

void playRungs(const Game& game, const QString& path, int games) {
    const QByteArray file = readBytes(path);
    Ladder ladder = parseLadder(game, file);
    // One game for each in turn, so that a run that is cut short has been fair to all.
    for (int number = 0; number < games; ++number) {
        for (auto rung = ladder.rungs.begin() + 1; rung != ladder.rungs.end(); ++rung) {
            if (rung->games == number) {
                rung->points += playRated(game, ladder, {rung->level, rung->level, rung[-1].level}, number);
                ++rung->games;
            }
        }
        for (Character& character : ladder.characters) {
            if (character.games == number && !character.isPlain()) {
                playCharacter(game, ladder, character);
            }
        }
        writeBytes(path, withResults(file, ladder));
    }
    report(parseLadder(game, readBytes(path)));
}

void check(const Game& game, const Ladder& ladder, const Table& table, int games) {
    // Numbers that `play` does not reach, so that these are other games.
    constexpr int kFirstNumber = 1'200'000;
    Tally tally;
    for (int number = 0; number < games; ++number) {
        tally.add(playRated(game, ladder, table, kFirstNumber + number));
    }
    const double advantage = ladder.ratingOf(table.player) - oppositionAt(game, ladder, table).opposition;
    std::cout << "scored " << tally.score() << " (" << tally.interval().first << " to " << tally.interval().second
              << "), foretold " << expectedScore(advantage) << '\n';
}

void settle(const Game& game, const Ladder& ladder, int players, std::optional<BlendedLevel> level) {
    constexpr int kFirstNumber = 2'400'000;
    Random random(1);
    std::vector<double> errors;
    double deviations = 0;
    for (int player = 0; player < players; ++player) {
        const double truth =
            level ? ladder.ratingOf(*level)
                  : std::lerp(ladder.rungs.front().rating, ladder.rungs.back().rating, (player + 0.5) / players);
        Rating rating;
        for (int played = 0; played < kGamesToSettle; ++played) {
            const BlendedLevel matched = ladder.levelFor(rating.value);
            const Table table{level.value_or(matched), matched, matched};
            RatedResult result = oppositionAt(game, ladder, table);
            if (level) {
                result.score = playRated(game, ladder, table, kFirstNumber + player * kGamesToSettle + played);
            } else {
                result.score = random.unit() < expectedScore(truth - result.opposition) ? 1 : 0;
            }
            rating = afterResult(rating, result);
        }
        errors.push_back(std::abs(rating.value - truth));
        deviations += rating.deviation;
    }
    std::ranges::sort(errors);
    const auto settled = static_cast<int>(std::ranges::lower_bound(errors, kSettledWithin) - errors.begin());
    const auto [least, most] = Tally{.wins = settled, .losses = players - settled}.interval();
    std::cout << "median error " << std::lround(errors[players / 2]) << ", mean deviation "
              << std::lround(deviations / players) << ", within 100 points: " << settled << " of " << players << " ("
              << least << " to " << most << ")\n";
}

const Game& gameIn(const Arguments& arguments) {
    const Game* game = findGame(arguments.text("GAME"));
    return game != nullptr ? *game : throw training::WrongUsage("no such game");
}

Ladder ladderIn(const Arguments& arguments) {
    return parseLadder(gameIn(arguments), readBytes(arguments.text("FILE").c_str()));
}

BlendedLevel levelIn(const Arguments& arguments, const char* name) {
    const double level = QString::fromStdString(arguments.text(name)).toDouble();
    return level >= kLowestLevel && level <= kHighestLevel ? BlendedLevel::ofHundredths(qRound(100 * level))
                                                           : throw training::WrongUsage("a level is from 1 to 5");
}

} // namespace
} // namespace zhanqi

int main(int argc, char* argv[]) {
    using namespace zhanqi;
    return training::runCommandLine(
        argc, argv,
        {{"play GAME FILE GAMES",
          {},
          "Plays each rung against the one below, and each character against a level, until they have so many games. "
          "It saves as it goes.",
          [](const Arguments& given) { playRungs(gameIn(given), given.text("FILE").c_str(), given.number("GAMES")); }},
         {"check GAME FILE GAMES PLAYER PARTNER ENEMIES",
          {},
          "Compares the score of these levels, such as 2.5, with what their ratings foretell.",
          [](const Arguments& given) {
              const Table table{levelIn(given, "PLAYER"), levelIn(given, "PARTNER"), levelIn(given, "ENEMIES")};
              check(gameIn(given), ladderIn(given), table, given.number("GAMES"));
          }},
         {"settle GAME FILE PLAYERS [LEVEL]",
          {},
          "Gives each newcomer 15 rated games. With a level they are that computer, and really play. Without one they "
          "are spread evenly along the ladder, and their results are drawn by the odds.",
          [](const Arguments& given) {
              settle(gameIn(given), ladderIn(given), given.number("PLAYERS"),
                     given.has("LEVEL") ? std::optional(levelIn(given, "LEVEL")) : std::nullopt);
          }}});
}
