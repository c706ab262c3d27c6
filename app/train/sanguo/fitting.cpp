#include "app/train/sanguo/fitting.h"

#include "core/sanguo/ranking.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace zhanqi::sanguo {
namespace {

constexpr int kSize = int{Phase::Count} * int{Feature::Count};
using Vector = std::array<double, kSize>;
using Matrix = std::vector<Vector>;

/// How much of a position's target comes from the later ones, and not from the next position's own value.
constexpr double kLambda = 0.9;
/// Each step works out the returns afresh.
constexpr int kNewtonSteps = 20;
/// The pull towards the prior: as if so many positions had shown each of its weights to be right.
constexpr double kPriorPositions = 300;
/// Beside that, so that a feature that seldom varies cannot run wild.
constexpr double kLeastPull = 300;
/// The natural logarithm of the odds, for each unit of a stored weight.
constexpr double kLogitOfWeight = std::numbers::ln2 / kScoreOfDoubling / WeightSet::kParts;

Vector logitsOf(const WeightSet& weights) {
    Vector logits{};
    for (int at = 0; at < kSize; ++at) {
        logits[at] = weights.byPhase[at / Feature::Count][at % Feature::Count] * kLogitOfWeight;
    }
    return logits;
}

Vector inputsOf(const TrainingPosition& position, Seat seat) {
    Vector inputs{};
    for (int phase = 0; phase < Phase::Count; ++phase) {
        const double degree = 1.0 * position.features.phases[phase] / Phase::kFull;
        for (int feature = 0; feature < Feature::Count; ++feature) {
            inputs[phase * Feature::Count + feature] = degree * position.features.bySeat[seat][feature];
        }
    }
    return inputs;
}

Shares chancesOf(const TrainingPosition& position, const std::array<Vector, kSeatCount>& inputs,
                 const Vector& weights) {
    Shares scores{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        scores[seat] = position.isLeft[seat]
                           ? std::inner_product(weights.begin(), weights.end(), inputs[seat].begin(), 0.0)
                           : -std::numeric_limits<double>::infinity();
    }
    const double highest = std::ranges::max(scores);
    std::ranges::transform(scores, scores.begin(), [highest](double score) { return std::exp(score - highest); });
    const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
    std::ranges::transform(scores, scores.begin(), [sum](double share) { return share / sum; });
    return scores;
}

/// The cross-entropy's gradient, and the lower half of its Hessian.
struct Derivatives {
    Vector gradient{};
    Matrix hessian = Matrix(kSize);
    double lossOnResults = 0;
    int positions = 0;

    void add(const std::array<Vector, kSeatCount>& inputs, const Shares& chances, const Shares& target,
             bool withHessian) {
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            Vector centred{};
            for (int at = 0; at < kSize; ++at) {
                gradient[at] += (chances[seat] - target[seat]) * inputs[seat][at];
                centred[at] = inputs[seat][at] - chances[Wei] * inputs[Wei][at] - chances[Shu] * inputs[Shu][at] -
                              chances[Wu] * inputs[Wu][at];
            }
            for (int row = 0; row < kSize && withHessian; ++row) {
                const double factor = chances[seat] * centred[row];
                for (int column = 0; column <= row && factor != 0; ++column) {
                    hessian[row][column] += factor * centred[column];
                }
            }
        }
    }
};

Derivatives derivativesAt(const Vector& weights, std::span<const TrainingGame> games, bool withHessian) {
    constexpr double kLeastChance = 1e-9;
    Derivatives sums;
    for (const TrainingGame& game : games) {
        Shares target = game.result;
        for (auto position = game.positions.rbegin(); position != game.positions.rend(); ++position) {
            const std::array inputs{inputsOf(*position, Wei), inputsOf(*position, Shu), inputsOf(*position, Wu)};
            const Shares chances = chancesOf(*position, inputs, weights);
            sums.add(inputs, chances, target, withHessian);
            ++sums.positions;
            for (Seat seat = 0; seat < kSeatCount; ++seat) {
                sums.lossOnResults -= game.result[seat] * std::log(std::max(kLeastChance, chances[seat]));
                target[seat] = kLambda * target[seat] + (1 - kLambda) * chances[seat];
            }
        }
    }
    return sums;
}

/// By Cholesky's method, from the lower half of a positive definite matrix.
Vector solve(Matrix lower, Vector right) {
    for (int row = 0; row < kSize; ++row) {
        for (int column = 0; column <= row; ++column) {
            const double rest = lower[row][column] - std::inner_product(lower[row].begin(), lower[row].begin() + column,
                                                                        lower[column].begin(), 0.0);
            lower[row][column] = column == row ? std::sqrt(rest) : rest / lower[column][column];
        }
        right[row] -= std::inner_product(lower[row].begin(), lower[row].begin() + row, right.begin(), 0.0);
        right[row] /= lower[row][row];
    }
    for (int row = kSize - 1; row >= 0; --row) {
        for (int later = row + 1; later < kSize; ++later) {
            right[row] -= lower[later][row] * right[later];
        }
        right[row] /= lower[row][row];
    }
    return right;
}

} // namespace

TrainingGame trainingGameOf(const Match& finished) {
    State state(modeNamed(finished.start.rules()), Referee(*finished.game, finished.start).snapshot(kReferee));
    FeatureExtractor featuresOf(state.field());
    TrainingGame game;
    for (const Move& move : finished.tree.mainLine()) {
        if (move.type == Move::Type::Pass) {
            state.pass();
            continue;
        }
        if (state.field().isEmpty(move.to) || carrierOf(move) != kNoPoint) {
            game.positions.push_back({featuresOf(state), {state.isLeft(Wei), state.isLeft(Shu), state.isLeft(Wu)}});
        }
        state.play(Step(move));
    }
    const std::vector<Seat> winners = outcomeOf(state)->winners;
    for (const Seat seat : winners) {
        game.result[seat] = 1.0 / static_cast<double>(winners.size());
    }
    return game;
}

double fit(WeightSet& weights, const WeightSet& prior, std::span<const TrainingGame> games) {
    const Vector centre = logitsOf(prior);
    Vector now = logitsOf(weights);
    // The weights move little, so one Hessian serves for every step.
    Derivatives first = derivativesAt(now, games, true);
    Vector pull{};
    for (int at = 0; at < kSize; ++at) {
        const int always = at % Feature::Count;
        pull[at] = kLeastPull + first.hessian[always][always] * kPriorPositions / first.positions;
    }
    for (int at = 0; at < kSize; ++at) {
        first.hessian[at][at] += pull[at];
    }
    for (int step = 0; step < kNewtonSteps; ++step) {
        Vector gradient = derivativesAt(now, games, false).gradient;
        for (int at = 0; at < kSize; ++at) {
            gradient[at] += pull[at] * (now[at] - centre[at]);
        }
        std::ranges::transform(now, solve(first.hessian, gradient), now.begin(), std::minus());
    }
    for (int at = 0; at < kSize; ++at) {
        weights.byPhase[at / Feature::Count][at % Feature::Count] =
            static_cast<int>(std::lround(now[at] / kLogitOfWeight));
    }
    return first.lossOnResults / first.positions;
}

} // namespace zhanqi::sanguo
