#include "app/train/gomoku/commands.h"
#include "app/train/gomoku/game_file.h"
#include "app/train/gomoku/openings.h"
#include "core/gomoku/search/fours.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/search/search.h"
#include "core/gomoku/threats/tactics.h"

#include <cmath>
#include <fstream>
#include <mutex>
#include <thread>

namespace zhanqi::gomoku::train {
namespace {

constexpr int kLongestGame = 110;
/// The share of a position's target that comes from the positions after it, and not from its own search.
constexpr double kHindsight = 0.65;
/// How often a move is picked among the appealing ones, not searched for, so that mistakes are learnt about too.
constexpr float kStrayChance = 0.05F;
constexpr int kStrayChoices = 12;
constexpr std::array kRulesMix{Rules::Freestyle, Rules::Freestyle, Rules::Freestyle, Rules::Freestyle,
                               Rules::Renju,     Rules::Renju,     Rules::Renju,     Rules::Standard};
constexpr std::array kImbalanceMix{100, 100, 200, 200, 300, 600};

struct Turn {
    Point played;
    /// Both are there if the position was searched.
    Point best = kNoPoint;
    int score = 0;
};

std::vector<Turn> playGame(Rules rules, const Network& network, int nodes, Random& random) {
    ThreatBoard board = randomOpening(rules, network, random.pick(kImbalanceMix), random);
    std::vector<Turn> turns;
    for (int index = 0; index < board.moveCount(); ++index) {
        turns.push_back({board.move(index)});
    }
    const SearchLimits limits{.nodes = nodes};
    TranspositionTable table(4 * tableBytes(limits, kUsualTableBytes));
    while (!evidentScore(board, 0) && board.moveCount() < kLongestGame) {
        Turn turn{};
        if (const PointSet& fives = board.points(other(board.turn()), Threat::Five); !fives.empty()) {
            turn.played = fives.first();
        } else {
            const RatedMove best = search(board, {.style = {&network}}, limits, table, {}).moves.front();
            turn = {best.point, best.point, best.score};
            if (random.unit() < kStrayChance) {
                const auto ranking = Evaluator(board, network).ranked(sensibleMoves(board));
                turn.played = ranking[random.below(std::min<std::size_t>(ranking.size(), kStrayChoices))].second;
            }
        }
        turns.push_back(turn);
        board.play(turn.played);
    }
    return turns;
}

PlayedGame lessonsFrom(Rules rules, const std::vector<Turn>& turns) {
    PlayedGame game{rules, std::vector<Lesson>(turns.size())};
    std::optional<double> target;
    for (std::size_t index = turns.size(); index-- > 0;) {
        const Turn& turn = turns[index];
        Lesson& lesson = game.lessons[index];
        lesson.played = turn.played;
        target = target ? std::optional(1 - *target) : std::nullopt;
        if (turn.best != kNoPoint) {
            const bool follows = target && turn.played == turn.best && !isDecided(turn.score);
            target = follows ? std::lerp(expectation(turn.score), *target, kHindsight) : expectation(turn.score);
            lesson.best = isLoss(turn.score) ? kNoPoint : turn.best;
            lesson.target = static_cast<float>(*target);
        }
    }
    return game;
}

} // namespace

int selfPlay(const Options& options) {
    const auto network = options.network("network");
    const int games = options.number("games", 10'000);
    const int nodes = options.number("nodes", 600);
    const int seed = options.number("seed", 1);
    const int threadCount = options.number("threads", 1);
    std::ofstream file(options.text("out"), std::ios::binary);
    std::mutex writing;
    const auto work = [&](int first) {
        for (int number = first; number < games; number += threadCount) {
            Random random(seed, number);
            const Rules rules = random.pick(kRulesMix);
            const PlayedGame game = lessonsFrom(rules, playGame(rules, *network, nodes, random));
            const std::lock_guard lock(writing);
            writeGame(file, game);
            if (!file) {
                return;
            }
        }
    };
    std::vector<std::jthread> threads;
    for (int first = 0; first < threadCount; ++first) {
        threads.emplace_back(work, first);
    }
    threads.clear();
    if (!file.flush()) {
        throw std::runtime_error("cannot write " + options.text("out"));
    }
    return 0;
}

} // namespace zhanqi::gomoku::train
