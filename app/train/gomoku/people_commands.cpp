#include "app/train/gomoku/commands.h"
#include "app/train/shared/adam.h"
#include "core/gomoku/player/engine.h"
#include "core/gomoku/player/human_model.h"
#include "core/gomoku/threats/tactics.h"

#include <cmath>
#include <iostream>
#include <set>
#include <sstream>

namespace zhanqi::gomoku::train {
namespace {

using Stones = std::vector<Point>;
constexpr int kWidth = HumanModel::kWidth;

/// The different games of a file that has one a line, each up to its first pass. One in twenty is held out.
std::vector<Stones> peoplesGames(const Arguments& arguments, bool heldOut) {
    const std::vector<unsigned char> bytes = training::readFile(arguments.text("GAMES"));
    std::istringstream file(std::string(bytes.begin(), bytes.end()));
    std::set<Stones> different;
    for (std::string line; std::getline(file, line);) {
        std::istringstream names(line);
        Stones game;
        for (std::string name; names >> name && pointNamed(name) != kNoPoint;) {
            game.push_back(pointNamed(name));
        }
        different.insert(game);
    }
    std::vector<Stones> games;
    Random random(1);
    std::ranges::copy_if(different, std::back_inserter(games),
                         [&](const Stones& /*game*/) { return (random.below(20) == 0) == heldOut; });
    return games;
}

/// From the position with so many stones, until somebody can make five.
template <class Visit> void forEachMove(const Stones& game, int from, Visit visit) {
    ThreatBoard board(Grid(Rules::Renju, kRenjuSize), Black);
    for (const Point point : game) {
        if (board.grid().at(point) != Empty || board.isFoul(point, board.turn())) {
            return;
        }
        if (board.stoneCount() >= from) {
            visit(board, point);
        }
        if (board.threat(point, board.turn()) == Threat::Five) {
            return;
        }
        board.play(point);
    }
}

class HumanTrainer {
public:
    explicit HumanTrainer(Random& random) : weights_(std::size_t{kWidth} * inputCount()) {
        for (int at = 0; at < std::ssize(weights_); ++at) {
            weights_[at] = (random.unit() - 0.5F) * (at / kWidth == output_ ? 0.8F : 0.1F);
        }
    }

    /// Adds the gradient of the move's cross-entropy.
    void learn(const std::vector<HumanModel::Candidate>& candidates, Point played) {
        std::vector<Row> hidden(candidates.size());
        std::vector<float> odds(candidates.size());
        float total = 0;
        for (std::size_t at = 0; at < candidates.size(); ++at) {
            for (const int input : candidates[at].inputs) {
                std::ranges::transform(hidden[at], row(input), hidden[at].begin(), std::plus());
            }
            for (int unit = 0; unit < kWidth; ++unit) {
                hidden[at][unit] = std::max(hidden[at][unit], 0.0F);
                odds[at] += hidden[at][unit] * row(output_)[unit];
            }
            total += odds[at] = std::exp(odds[at]);
        }
        for (std::size_t at = 0; at < candidates.size(); ++at) {
            const float error = odds[at] / total - (candidates[at].point == played ? 1.0F : 0.0F);
            addGradient(output_, hidden[at], error);
            for (int unit = 0; unit < kWidth; ++unit) {
                hidden[at][unit] = hidden[at][unit] > 0 ? row(output_)[unit] : 0;
            }
            for (const int input : candidates[at].inputs) {
                addGradient(input, hidden[at], error);
            }
        }
    }

    void step(float rate) {
        for (int input = 0; input <= output_; ++input) {
            if (std::exchange(used_[input], 0) != 0) {
                adam_.step(std::size_t{kWidth} * input, kWidth, rate,
                           {.weightDecay = 0.02F, .beta2 = 0.99, .epsilon = 0.1F});
            }
        }
    }

    std::vector<unsigned char> file() const {
        std::vector<unsigned char> bytes = weightsHeader(HumanModel::layout());
        for (const float weight : weights_) {
            bytes.push_back(
                static_cast<unsigned char>(std::clamp(std::lround(weight * HumanModel::kUnit), -127L, 127L)));
        }
        return bytes;
    }

private:
    using Row = std::array<float, kWidth>;

    static int inputCount() {
        int count = 0;
        for (const NetworkPart& part : HumanModel::layout()) {
            count += part.size;
        }
        return count;
    }
    std::span<const float> row(int input) const {
        return std::span(weights_).subspan(std::size_t{kWidth} * input, kWidth);
    }
    void addGradient(int input, const Row& slope, float error) {
        used_[input] = 1;
        for (int unit = 0; unit < kWidth; ++unit) {
            adam_.gradients()[kWidth * input + unit] += error * slope[unit];
        }
    }

    std::vector<float> weights_;
    int output_ = inputCount() - 1;
    std::vector<char> used_ = std::vector<char>(inputCount());
    Adam adam_{weights_, Adam::Start::AtOne};
};

} // namespace

void learnPeople(const Arguments& arguments) {
    // The first five stones are played to an opening rule, and not to win.
    constexpr int kOpeningStones = 5;
    constexpr int kGamesInBatch = 16;
    constexpr float kFirstRate = 0.01F;
    std::vector<Stones> games = peoplesGames(arguments, false);
    Random random(1);
    random.shuffle(games);
    HumanTrainer trainer(random);
    for (int done = 0; const Stones& game : games) {
        forEachMove(game, kOpeningStones, [&](const ThreatBoard& board, Point played) {
            const auto candidates = HumanModel::candidates(board, candidateMoves(board));
            if (std::ranges::count(candidates, played, &HumanModel::Candidate::point) > 0) {
                trainer.learn(candidates, played);
            }
        });
        if (++done % kGamesInBatch == 0) {
            trainer.step(kFirstRate * (1 - static_cast<float>(done) / static_cast<float>(games.size())));
        }
    }
    training::writeFile(arguments.text("OUT"), trainer.file());
}

void compareWithPeople(const Arguments& arguments) {
    constexpr int kFromStone = 10;
    const std::vector<Stones> games = peoplesGames(arguments, true);
    for (int level = kLowestLevel; level < kHighestLevel - 1; ++level) {
        const Engine engine(level);
        Tally same;
        for (const Stones& game : games) {
            forEachMove(game, kFromStone, [&](const ThreatBoard& board, Point played) {
                same.add(engine.think(board, {}, {}).moves.front().point == played ? 1 : 0);
            });
        }
        std::cout << "level " << level << " plays the person's move " << same.wins << " times in "
                  << same.wins + same.losses << ": " << same.score() << '\n';
    }
}

} // namespace zhanqi::gomoku::train
