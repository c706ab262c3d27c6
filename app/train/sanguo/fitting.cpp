#include "app/train/sanguo/fitting.h"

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
/// How much more a position's deviations count than its features. The moves of one position differ far less than two
/// positions do, and those small differences are what a search chooses by.
constexpr double kWeightOfDeviations = 100;
/// Each step works out the returns afresh.
constexpr int kNewtonSteps = 20;
constexpr int kStepsOfHessian = 5;
/// By the root mean square of what it changes in the logits.
constexpr double kLongestStep = 0.1;
/// The pull towards the prior, for a feature that differs by 1 between two kingdoms when it differs at all.
constexpr double kPull = 150;
/// The natural logarithm of the odds, for each unit of a stored weight.
constexpr double kLogitOfWeight = std::numbers::ln2 / kScoreOfDoubling / WeightSet::kParts;

Vector logitsOf(const WeightSet& weights) {
    Vector logits{};
    for (int at = 0; at < kSize; ++at) {
        logits[at] = weights.byPhase[at / Feature::Count][at % Feature::Count] * kLogitOfWeight;
    }
    return logits;
}

/// A number for each feature.
using Row = std::array<double, Feature::Count>;

/// Adds the row to the inputs of each phase, by the degree to which the position is in it.
void addByPhase(Vector& inputs, const Row& row, const Phases& phases) {
    for (int phase = 0; phase < Phase::Count; ++phase) {
        const double degree = 1.0 * phases[phase] / Phase::kFull;
        for (int feature = 0; feature < Feature::Count; ++feature) {
            inputs[phase * Feature::Count + feature] += degree * row[feature];
        }
    }
}

/// The sum of the seats' features, each times its factor.
Row mixOf(const FeatureTable& table, const Shares& factors) {
    Row mix{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        for (int feature = 0; feature < Feature::Count; ++feature) {
            mix[feature] += factors[seat] * table[seat][feature];
        }
    }
    return mix;
}

Shares chancesOf(const TrainingPosition& position, const Vector& weights) {
    Row blended{};
    for (int phase = 0; phase < Phase::Count; ++phase) {
        const double degree = 1.0 * position.phases[phase] / Phase::kFull;
        for (int feature = 0; feature < Feature::Count; ++feature) {
            blended[feature] += degree * weights[phase * Feature::Count + feature];
        }
    }
    Shares scores{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        scores[seat] = position.isLeft[seat]
                           ? std::transform_reduce(blended.begin(), blended.end(), position.features[seat].begin(), 0.0)
                           : -std::numeric_limits<double>::infinity();
    }
    const double highest = std::ranges::max(scores);
    std::ranges::transform(scores, scores.begin(), [highest](double score) { return std::exp(score - highest); });
    const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
    std::ranges::transform(scores, scores.begin(), [sum](double share) { return share / sum; });
    return scores;
}

/// Of the cross-entropy with the TD(λ) returns.
Vector gradientAt(const Vector& weights, std::span<const TrainingGame> games) {
    Vector gradient{};
    for (const TrainingGame& game : games) {
        Shares target = game.result;
        for (auto position = game.positions.rbegin(); position != game.positions.rend(); ++position) {
            const Shares chances = chancesOf(*position, weights);
            Shares errors{};
            for (Seat seat = 0; seat < kSeatCount; ++seat) {
                errors[seat] = chances[seat] - target[seat];
                target[seat] = kLambda * target[seat] + (1 - kLambda) * chances[seat];
            }
            addByPhase(gradient, mixOf(position->features, errors), position->phases);
            std::ranges::for_each(errors, [](double& error) { error *= kWeightOfDeviations; });
            addByPhase(gradient, mixOf(position->deviations, errors), position->phases);
        }
    }
    return gradient;
}

/// Adds to the lower half of the cross-entropy's Hessian, as for so many positions like this one.
void addCurvature(Matrix& hessian, const FeatureTable& table, const Phases& phases, const Shares& chances,
                  double times) {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        Shares fromMean{-chances[Wei], -chances[Shu], -chances[Wu]};
        fromMean[seat] += 1;
        Vector centred{};
        addByPhase(centred, mixOf(table, fromMean), phases);
        for (int row = 0; row < kSize; ++row) {
            const double factor = times * chances[seat] * centred[row];
            for (int column = 0; column <= row && factor != 0; ++column) {
                hessian[row][column] += factor * centred[column];
            }
        }
    }
}

/// From a sample of the positions.
Matrix hessianAt(const Vector& weights, std::span<const TrainingGame> games) {
    constexpr int kSampling = 23;
    Matrix hessian(kSize);
    int positions = 0;
    for (const TrainingGame& game : games) {
        for (const TrainingPosition& position : game.positions) {
            if (++positions % kSampling == 0) {
                const Shares chances = chancesOf(position, weights);
                addCurvature(hessian, position.features, position.phases, chances, kSampling);
                addCurvature(hessian, position.deviations, position.phases, chances, kSampling * kWeightOfDeviations);
            }
        }
    }
    return hessian;
}

/// By the scale of each feature, so that one that seldom varies cannot run wild.
Vector pullFor(std::span<const TrainingGame> games) {
    Row squares{};
    Row counts{};
    for (const TrainingGame& game : games) {
        for (const TrainingPosition& position : game.positions) {
            const Row differences = mixOf(position.features, {1, -1, 0});
            for (int feature = 0; feature < Feature::Count && position.isLeft[Wei] && position.isLeft[Shu]; ++feature) {
                squares[feature] += differences[feature] * differences[feature];
                counts[feature] += differences[feature] != 0 ? 1 : 0;
            }
        }
    }
    Vector pull{};
    for (int at = 0; at < kSize; ++at) {
        pull[at] = kPull * (1 + squares[at % Feature::Count]) / (1 + counts[at % Feature::Count]);
    }
    return pull;
}

double positionsIn(std::span<const TrainingGame> games) {
    return std::transform_reduce(games.begin(), games.end(), 0.0, std::plus(),
                                 [](const TrainingGame& game) { return std::ssize(game.positions); });
}

double lossOnResults(const Vector& weights, std::span<const TrainingGame> games) {
    constexpr double kLeastChance = 1e-9;
    double loss = 0;
    for (const TrainingGame& game : games) {
        for (const TrainingPosition& position : game.positions) {
            const Shares chances = chancesOf(position, weights);
            for (Seat seat = 0; seat < kSeatCount; ++seat) {
                loss -= game.result[seat] * std::log(std::max(kLeastChance, chances[seat]));
            }
        }
    }
    return loss / positionsIn(games);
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

double fit(WeightSet& weights, const WeightSet& prior, std::span<const TrainingGame> games) {
    const Vector centre = logitsOf(prior);
    Vector now = logitsOf(weights);
    const double loss = lossOnResults(now, games);
    Matrix hessian;
    const Vector pull = pullFor(games);
    for (int step = 0; step < kNewtonSteps; ++step) {
        if (step % kStepsOfHessian == 0) {
            hessian = hessianAt(now, games);
            for (int at = 0; at < kSize; ++at) {
                hessian[at][at] += pull[at];
            }
        }
        Vector gradient = gradientAt(now, games);
        for (int at = 0; at < kSize; ++at) {
            gradient[at] += pull[at] * (now[at] - centre[at]);
        }
        const Vector change = solve(hessian, gradient);
        // Far from the best weights the Hessian misleads, so a step is cut to a trust region.
        const double meanSquare =
            std::inner_product(change.begin(), change.end(), gradient.begin(), 0.0) / positionsIn(games);
        const double share = std::min(1.0, kLongestStep / std::sqrt(meanSquare));
        for (int at = 0; at < kSize; ++at) {
            now[at] -= share * change[at];
        }
    }
    for (int at = 0; at < kSize; ++at) {
        weights.byPhase[at / Feature::Count][at % Feature::Count] =
            static_cast<int>(std::lround(now[at] / kLogitOfWeight));
    }
    return loss;
}

} // namespace zhanqi::sanguo
