#pragma once

#include "app/train/gomoku/game_file.h"
#include "app/train/gomoku/head_model.h"
#include "core/gomoku/network/kernels.h"
#include "core/gomoku/threats/point_set.h"

#include <map>

namespace zhanqi::gomoku::train {

/// Mean cross-entropies.
class Losses {
public:
    void addValue(double loss) { add(values_, loss); }
    void addMove(double loss) { add(moves_, loss); }
    /// Less the entropy of the targets themselves.
    double value() const { return values_.first; }
    double move() const { return moves_.first; }

private:
    static void add(std::pair<double, double>& mean, double loss) { mean.first += (loss - mean.first) / ++mean.second; }

    std::pair<double, double> values_;
    std::pair<double, double> moves_;
};

/// The network in floating point, with the gradients of its losses.
class NetworkTrainer {
public:
    /// Starts from random weights, or learns a change to those of `base`, which must then outlive it.
    NetworkTrainer(Random random, const Network* base) : embeddings_(random, base), heads_(random, base) {}

    /// The forward pass alone, and with the backward pass. Both require a ply with a target.
    void forward(const PlayedGame& game, int ply, Losses& losses);
    void accumulate(const PlayedGame& game, int ply, Losses& losses);
    /// Applies the gradients that have accumulated since the last step.
    void step(float rate);

    /// The file that Network reads.
    std::vector<unsigned char> networkBytes();

private:
    /// A point with a stone in one of its patterns. Any other has no activation.
    struct Cell {
        Point point;
        Patterns patterns;
        Channels activation;
    };

    struct EmptyBoard {
        explicit EmptyBoard(int size)
            : lines(Grid(Rules::Freestyle, size)), points(Grid(Rules::Freestyle, size).points()) {}

        Lines lines;
        std::vector<Point> points;
    };

    void activate(const PlayedGame& game, int ply);
    void policyLoss(const PlayedGame& game, int ply, const float* head, Losses& losses);

    EmbeddingModel embeddings_;
    HeadModel heads_;
    /// By size.
    std::map<int, EmptyBoard> emptyBoards_;

    // The position of the last forward pass.
    std::span<const Point> points_;
    std::vector<Cell> cells_ = std::vector<Cell>(kMostPoints);
    std::size_t cellCount_ = 0;
    Channels accumulator_{};
    Channels hidden_{};
    std::array<float, kTrunkSize> trunk_{};
    Channels policy_{};
    float valueError_ = 0;
    std::array<float, kCellCount> logitErrors_{};
};

} // namespace zhanqi::gomoku::train
