#include "core/gomoku/player/human_model.h"

#include "core/gomoku/network/evaluator.h"
#include "core/gomoku/threats/tactics.h"
#include "core/weights.h"

#include <cmath>
#include <stdexcept>

namespace zhanqi::gomoku {
namespace {

constexpr int kMostCandidates = 24;
constexpr int kShapeCount = static_cast<int>(Shape::Barred) + 1;
constexpr int kBuckets = 16;

enum Part : std::uint8_t { Pattern, LineShapes, Threats, FromLast, FromOwn, Edge, Crowd, Logit, Rank, Value, Output };

constexpr std::array<NetworkPart, Output + 1> kParts{{
    {"pattern by fouls", 2 * kSidePairs},
    {"shapes by slant and recent stone", 6 * kShapeCount* kShapeCount},
    {"threats by urgency and fouls", 8 * kThreatCount* kThreatCount},
    {"from the last stone", kDistances* kDistances},
    {"from its own last stone", kDistances* kDistances},
    {"from the edge by stage", 8 * 8},
    {"neighbours", 9 * 9},
    {"logit behind the best", 2 * kBuckets},
    {"rank", kMostCandidates},
    {"value behind the best by the best", 7 * kBuckets},
    {"output", 1},
}};

constexpr int firstOf(int part) {
    return part == 0 ? 0 : firstOf(part - 1) + kParts[part - 1].size;
}

/// Finer near 0, where a difference matters most.
int bucketOf(int gap) {
    return std::min(static_cast<int>(std::sqrt(gap / 3)), kBuckets - 1);
}

int distanceIndex(Point point, Point stone) {
    const auto along = [&](auto axis) {
        return stone == kNoPoint ? kDistances - 1 : std::min(std::abs(axis(point) - axis(stone)), kDistances - 1);
    };
    return std::min(along(xOf), along(yOf)) * kDistances + std::max(along(xOf), along(yOf));
}

int urgencyOf(const ThreatBoard& board) {
    if (board.has(other(board.turn()), Threat::Five)) {
        return 3;
    }
    if (board.has(board.turn(), Threat::Unstoppable)) {
        return 2;
    }
    return isThreatened(board) ? 1 : 0;
}

/// Appends the inputs that only the stones decide.
int* describePoint(const ThreatBoard& board, const Lines& lines, int urgency, Point point, int* input) {
    const Colour own = board.turn();
    const int fouls = board.grid().hasFouls(own) ? 1 : 0;
    std::array<int, Wall + 1> neighbours{};
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        const int step = kDirections[direction];
        std::uint64_t window = lines.around(point, direction, kPatternReach);
        // The mover's stones always count as black.
        window ^= own == White ? ~window >> 1U & 0x15555U : 0;
        *input++ = firstOf(Pattern) + fouls * kSidePairs + patternOf(window) % kSidePairs;
        const auto reaches = [&](int age) {
            const int offset = board.recent(age) - point;
            return offset % step == 0 && std::abs(offset / step) <= kPatternReach ? 1 : 0;
        };
        const int context = direction / 2 * 3 + std::max(2 * reaches(0), reaches(1));
        *input++ = firstOf(LineShapes) +
                   (context * kShapeCount + static_cast<int>(board.shape(point, direction, own))) * kShapeCount +
                   static_cast<int>(board.shape(point, direction, other(own)));
        ++neighbours[board.grid().at(point + step)];
        ++neighbours[board.grid().at(point - step)];
    }
    *input++ = firstOf(Threats) +
               ((2 * urgency + fouls) * kThreatCount + static_cast<int>(board.threat(point, own))) * kThreatCount +
               static_cast<int>(board.threat(point, other(own)));
    *input++ = firstOf(FromLast) + distanceIndex(point, board.recent(0));
    *input++ = firstOf(FromOwn) + distanceIndex(point, board.recent(1));
    const int last = board.grid().size() - 1;
    const int inset = std::min({xOf(point), yOf(point), last - xOf(point), last - yOf(point), 7});
    *input++ = firstOf(Edge) + std::min(board.stoneCount() / 8, 7) * 8 + inset;
    *input++ = firstOf(Crowd) + neighbours[own] * 9 + neighbours[other(own)];
    return input;
}

} // namespace

HumanModel::HumanModel(std::span<const unsigned char> file) : weights_(weightsAfterHeader(file, layout())) {
    if (weights_.size() != std::size_t{kWidth} * firstOf(Output + 1)) {
        throw std::invalid_argument("the model of people's moves has the wrong size");
    }
}

const HumanModel& HumanModel::builtIn() {
    static const HumanModel model(weights::gomokuPeople());
    return model;
}

NetworkLayout HumanModel::layout() {
    return {kParts.begin(), kParts.end()};
}

std::vector<HumanModel::Candidate> HumanModel::candidates(const ThreatBoard& board, const std::vector<Point>& points) {
    Evaluator evaluator(board, Network::builtIn());
    auto ranking = evaluator.ranked(points);
    ranking.resize(std::min<std::size_t>(ranking.size(), kMostCandidates));
    std::vector<int> values;
    int best = -kGreatestValue;
    for (const auto& [logit, point] : ranking) {
        best = std::max(best, values.emplace_back(-evaluator.valueAfter(point)));
    }
    const int standing = std::clamp((best + 7 * kValueUnit / 2) / kValueUnit, 0, 6);
    const Lines lines(board.grid());
    const int urgency = urgencyOf(board);
    std::vector<Candidate> found(ranking.size());
    for (int rank = 0; rank < std::ssize(found); ++rank) {
        const auto [logit, point] = ranking[rank];
        found[rank].point = point;
        int* input = describePoint(board, lines, urgency, point, found[rank].inputs.data());
        *input++ = firstOf(Logit) + (urgency > 0 ? kBuckets : 0) + bucketOf(ranking.front().first - logit);
        *input++ = firstOf(Rank) + rank;
        *input = firstOf(Value) + standing * kBuckets + bucketOf((best - values[rank]) / 2);
    }
    return found;
}

float HumanModel::logit(const Candidate& candidate) const {
    const auto weight = [this](int input, int unit) {
        return static_cast<std::int8_t>(weights_[input * kWidth + unit]);
    };
    int sum = 0;
    for (int unit = 0; unit < kWidth; ++unit) {
        int hidden = 0;
        for (const int input : candidate.inputs) {
            hidden += weight(input, unit);
        }
        sum += std::max(hidden, 0) * weight(firstOf(Output), unit);
    }
    return static_cast<float>(sum) / (kUnit * kUnit);
}

} // namespace zhanqi::gomoku
