#include "app/train/gomoku/commands.h"
#include "app/train/gomoku/game_file.h"
#include "app/train/gomoku/openings.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/search/search.h"
#include "core/gomoku/search/vcf.h"
#include "core/gomoku/threats/tactics.h"
#include "core/search/parallel.h"

#include <cmath>
#include <fstream>
#include <mutex>
#include <tuple>

namespace zhanqi::gomoku::train {
namespace {

constexpr int kLongestGame = 110;
/// The share of a position's target that comes from the positions after it, and not from its own search.
constexpr double kLambda = 0.65;
/// How often a move is picked among the likeliest, not searched for, so that mistakes are learnt about too.
constexpr float kExplorationChance = 0.05F;
constexpr int kExplorationChoices = 12;
/// The Gomocup's freestyle league plays on this size.
constexpr int kLargeSize = 20;
constexpr std::array<std::pair<Rules, int>, 8> kBoardMix{{{Rules::Freestyle, kRenjuSize},
                                                          {Rules::Freestyle, kRenjuSize},
                                                          {Rules::Freestyle, kRenjuSize},
                                                          {Rules::Freestyle, kLargeSize},
                                                          {Rules::Renju, kRenjuSize},
                                                          {Rules::Renju, kRenjuSize},
                                                          {Rules::Renju, kRenjuSize},
                                                          {Rules::Standard, kRenjuSize}}};
constexpr std::array kImbalanceMix{100, 100, 200, 200, 300, 600};

struct Turn {
    Point played;
    /// Both are there if the position was searched.
    Point best = kNoPoint;
    int score = 0;
};

std::vector<Turn> playGame(const Grid& empty, const Network& network, int nodes, Random& random) {
    ThreatBoard board = randomOpening(empty, network, random.pick(kImbalanceMix), random);
    std::vector<Turn> turns;
    for (int index = 0; index < board.moveCount(); ++index) {
        turns.push_back({board.move(index)});
    }
    const SearchLimits limits{.nodes = nodes};
    TranspositionTable table(4 * tableBytes(limits, kUsualTableBytes));
    while (!immediateScore(board, 0) && board.moveCount() < kLongestGame) {
        Turn turn{};
        if (const PointSet& fives = board.points(other(board.turn()), Threat::Five); !fives.empty()) {
            turn.played = fives.first();
        } else {
            const RatedMove best = search(board, {.settings = {&network}}, limits, table, {}).moves.front();
            turn = {best.point, best.point, best.score};
            if (random.unit() < kExplorationChance) {
                const auto ranking = Evaluator(board, network).ranked(candidateMoves(board));
                turn.played = ranking[random.below(std::min<std::size_t>(ranking.size(), kExplorationChoices))].second;
            }
        }
        turns.push_back(turn);
        board.play(turn.played);
    }
    return turns;
}

PlayedGame labelled(const Grid& empty, const std::vector<Turn>& turns) {
    PlayedGame game{empty.rules(), empty.size(), std::vector<TrainingPly>(turns.size())};
    std::optional<double> target;
    for (std::size_t index = turns.size(); index-- > 0;) {
        const Turn& turn = turns[index];
        TrainingPly& example = game.plies[index];
        example.played = turn.played;
        target = target ? std::optional(1 - *target) : std::nullopt;
        if (turn.best != kNoPoint) {
            const bool follows = target && turn.played == turn.best && !isDecided(turn.score);
            target = follows ? std::lerp(expectation(turn.score), *target, kLambda) : expectation(turn.score);
            example.best = isLoss(turn.score) ? kNoPoint : turn.best;
            example.target = static_cast<float>(*target);
        }
    }
    return game;
}

} // namespace

void selfPlay(const Arguments& arguments) {
    const auto network = networkIn(arguments, "network");
    const int games = arguments.number("games", 10'000);
    const int nodes = arguments.number("nodes", 600);
    const int seed = arguments.number("seed", 1);
    const int threadCount = arguments.number("threads", 1);
    const std::string out = arguments.text("out");
    std::ofstream file(out, std::ios::binary);
    std::mutex writing;
    const std::stop_source failed;
    runInParallel(threadCount, failed, [&](int thread) {
        for (int number = thread; number < games && !failed.stop_requested(); number += threadCount) {
            Random random(seed, number);
            const Grid empty = std::make_from_tuple<Grid>(random.pick(kBoardMix));
            const PlayedGame game = labelled(empty, playGame(empty, *network, nodes, random));
            const std::lock_guard lock(writing);
            writeGame(file, game);
            if (!file.flush()) {
                throw std::runtime_error("cannot write " + out);
            }
        }
    });
}

} // namespace zhanqi::gomoku::train
