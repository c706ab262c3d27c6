#include "core/gomoku/network/evaluator.h"

namespace zhanqi::gomoku {
namespace {

/// From the kernels' product of activations in 64ths and policy weights in 32nds.
constexpr int kLogitShift = 5;
/// Nine empty points in a row. Its embeddings are never above 0, so a point with only this pattern adds nothing.
constexpr std::uint16_t kBlankPattern = kPatternCount - 1;

/// Numbers points with rows twice as long, so that a difference tells both distances.
constexpr int spread(Point point) {
    return point + (point & -kStride);
}

constexpr int kNoDifference = spread(kCellCount - 1);

/// The place in Head::distanceBias, by the difference of two spread points plus kNoDifference.
constexpr auto kDistanceIndices = [] {
    std::array<std::uint8_t, 2 * kNoDifference + 1> places{};
    const auto distance = [](int offset) { return std::min(std::max(offset, -offset), kDistances - 1); };
    for (int up = 1 - kStride; up < kStride; ++up) {
        for (int across = 1 - kStride; across < kStride; ++across) {
            places[kNoDifference + 2 * kStride * up + across] = distance(up) * kDistances + distance(across);
        }
    }
    return places;
}();

} // namespace

Evaluator::Evaluator(const ThreatBoard& board, const Network& network, const Kernels& kernels)
    : board_(board), network_(network), kernels_(kernels), firstMove_(board.moveCount()), lines_(board.grid()),
      frames_(1) {
    std::vector<PatternChange> changes;
    for (const Point point : board.grid().points()) {
        patterns_[point] = patternsAt(point);
        changes.push_back({{kBlankPattern, kBlankPattern, kBlankPattern, kBlankPattern}, patterns_[point]});
    }
    kernels_.accumulate(network_.embeddings(), changes, frames_[0].accumulator);
}

Patterns Evaluator::patternsAt(Point point) const {
    Patterns patterns;
    forEachDirection(
        [&](auto direction) { patterns[direction] = patternOf(lines_.around(point, direction, kPatternReach)); });
    return patterns;
}

void Evaluator::push(Point point, Colour colour) {
    if (++depth_ == std::ssize(frames_)) {
        frames_.emplace_back();
    }
    Frame& frame = frames_[depth_];
    frame.point = point;
    frame.colour = colour;
    frame.hasTrunk = false;
    lines_.toggle(point, colour);

    frame.changed[0] = static_cast<std::int16_t>(point);
    frame.changes[0] = {patterns_[point], patternsAt(point)};
    patterns_[point] = frame.changes[0].after;
    int count = 1;
    // The low bit of each point of a pattern but the middle one.
    constexpr std::uint64_t kOthers = 0x15455;
    forEachDirection([&](auto direction) {
        const std::uint64_t line = lines_.farAround(point, direction, 2 * kPatternReach);
        const std::uint64_t middle = line >> 2 * kPatternReach;
        for (std::uint64_t onBoard = ~(middle >> 1U & middle) & kOthers; onBoard != 0; onBoard &= onBoard - 1) {
            const int shift = std::countr_zero(onBoard);
            const Point affected = point + (shift / 2 - kPatternReach) * kDirections[direction];
            PatternChange& change = frame.changes[count];
            frame.changed[count++] = static_cast<std::int16_t>(affected);
            change.before = change.after = patterns_[affected];
            change.after[direction] = patterns_[affected][direction] = patternOf(line >> shift);
        }
    });
    frame.changeCount = count;
    frame.accumulator = frames_[depth_ - 1].accumulator;
    kernels_.accumulate(network_.embeddings(), std::span(frame.changes).first(count), frame.accumulator);
}

void Evaluator::pop() {
    const Frame& frame = frames_[depth_--];
    lines_.toggle(frame.point, frame.colour);
    for (int index = 0; index < frame.changeCount; ++index) {
        patterns_[frame.changed[index]] = frame.changes[index].before;
    }
}

const Trunk& Evaluator::update(Point next) {
    const int played = board_.moveCount() - firstMove_;
    const int wanted = played + (next == kNoPoint ? 0 : 1);
    const auto moveAt = [&](int index) { return index < played ? board_.move(firstMove_ + index) : next; };
    int shared = 0;
    while (shared < std::min(depth_, wanted) && frames_[shared + 1].point == moveAt(shared)) {
        ++shared;
    }
    while (depth_ > shared) {
        pop();
    }
    while (depth_ < wanted) {
        const Point point = moveAt(depth_);
        push(point, depth_ < played ? board_.grid().at(point) : board_.turn());
    }
    Frame& frame = frames_[depth_];
    if (!frame.hasTrunk) {
        kernels_.computeTrunk(head(wanted == played ? board_.turn() : other(board_.turn())), frame.accumulator,
                              frame.trunk);
        frame.hasTrunk = true;
    }
    return frame.trunk;
}

int Evaluator::value() {
    return valueOf(update(kNoPoint), board_.turn());
}

int Evaluator::valueAfter(Point move) {
    return valueOf(update(move), other(board_.turn()));
}

int Evaluator::valueOf(const Trunk& trunk, Colour turn) const {
    const auto& layer = head(turn).value;
    std::int64_t sum = layer.biases[0];
    for (int index = 0; index < kTrunkSize; ++index) {
        sum += std::int64_t{layer.weights[index]} * trunk[index];
    }
    const std::int64_t value = sum * kValueUnit / (kActivationUnit << kWeightShift);
    return static_cast<int>(std::clamp<std::int64_t>(value, -kGreatestValue, kGreatestValue));
}

void Evaluator::policyLogits(const PointList& points, int* logits) {
    const Trunk& trunk = update(kNoPoint);
    const Head& layers = head(board_.turn());
    kernels_.policyLogits(network_.embeddings(), layers, trunk, patterns_.data(), {points.begin(), points.end()},
                          logits);
    // A stone that is not known counts as one in the wall's corner, far from everything.
    const int last = kNoDifference - spread(std::max(board_.recent(0), 0));
    const int previous = kNoDifference - spread(std::max(board_.recent(1), 0));
    for (const Point point : points) {
        *logits = (*logits >> kLogitShift) + layers.distanceBias[kDistanceIndices[last + spread(point)]] +
                  layers.distanceBias[kDistances * kDistances + kDistanceIndices[previous + spread(point)]];
        ++logits;
    }
}

std::vector<std::pair<int, Point>> Evaluator::ranked(const std::vector<Point>& points) {
    PointList list;
    for (const Point point : points) {
        list.add(point);
    }
    std::array<int, kMostPoints> logits{};
    policyLogits(list, logits.data());
    std::vector<std::pair<int, Point>> ranking;
    for (int index = 0; index < list.size(); ++index) {
        ranking.emplace_back(logits[index], list[index]);
    }
    std::ranges::sort(ranking, std::greater());
    return ranking;
}

} // namespace zhanqi::gomoku
