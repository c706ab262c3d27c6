#include "core/siguo/player/playout.h"

#include "core/game/random.h"
#include "core/siguo/player/evaluation.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr unsigned kWhimBits = 10;
/// A branch's mean is trusted as far as if it had this many more visits with the node's mean.
constexpr float kPriorVisits = 12;
constexpr float kPointsPerRating = 3;

const std::array<float, 1U << kWhimBits>& gumbelQuantiles() {
    static const auto quantiles = [] {
        std::array<float, 1U << kWhimBits> values{};
        for (std::size_t at = 0; at < values.size(); ++at) {
            values[at] = static_cast<float>(-std::log(-std::log((static_cast<double>(at) + 0.5) / values.size())));
        }
        return values;
    }();
    return quantiles;
}

std::uint64_t numberOf(Step step) {
    return std::uint64_t{step.from} << 8U | step.to;
}

/// The key after a step: it takes in the step, who is left on its target, and who is still playing.
std::uint64_t keyAfter(std::uint64_t key, Step step, const World& world) {
    std::uint64_t seen = numberOf(step) << 8U | static_cast<std::uint64_t>(world.field().occupant(step.to) + 1);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        seen = 2 * seen + (world.state().isPlaying(seat) ? 1 : 0);
    }
    return Random(key, seen).next();
}

} // namespace

float whim(std::uint64_t seed, Step step) {
    return gumbelQuantiles()[Random(seed + numberOf(step)).next() >> (64 - kWhimBits)];
}

float Playouts::run(World world, Step first, std::uint64_t seed) {
    const int side = world.field().side(seat_);
    Random random(seed);
    std::uint64_t key = 0;
    float gain = 0;
    float discount = 1;
    bool inTree = true;
    path_.clear();
    for (int ply = 0; ply < style_.plies && world.state().turn() != kNoSeat; ++ply, ++plies_) {
        const bool ownChoice = ply > 0 && world.state().turn() == seat_;
        Node* node = ownChoice && inTree ? nodeFor(key) : nullptr;
        inTree = ownChoice ? node != nullptr && !node->empty() : inTree;
        const Step step = ply == 0 ? first : choose(world, random.next(), node);
        const float before = world.standing(side);
        if (step != kSkip) {
            world.play(step);
        } else {
            world.skip();
        }
        if (node != nullptr) {
            path_.emplace_back(node, step);
        }
        key = keyAfter(key, step, world);
        gain += discount * (world.standing(side) - before);
        discount *= kDiscount;
    }
    if (world.state().turn() != kNoSeat) {
        describeProspects(world, side, features_);
        // Far ahead, the network can promise more than winning gives, and would then put off the win.
        gain += discount * std::min(prospectsOf(model_.prospects, features_), world.mostToGain(side));
    }
    for (const auto& [node, step] : path_) {
        const auto known = std::ranges::find(*node, step, &Branch::step);
        Branch& branch = known != node->end() ? *known : node->emplace_back(Branch{step});
        branch.visits += 1;
        branch.sum += gain;
    }
    return gain;
}

Playouts::Node* Playouts::nodeFor(std::uint64_t key) {
    if (tree_.size() < style_.treeSize) {
        return &tree_[key];
    }
    const auto found = tree_.find(key);
    return found == tree_.end() ? nullptr : &found->second;
}

Step Playouts::choose(const World& world, std::uint64_t seed, const Node* node) {
    sheet_.describe(world);
    if (sheet_.moves.empty()) {
        return kSkip;
    }
    sheet_.rate(model_.tunedFor(world.field().rules()), ratings_);
    if (node != nullptr && node->size() > 1) {
        leanOnExperience(*node);
    }
    for (std::size_t at = 0; at < ratings_.size(); ++at) {
        ratings_[at] += style_.temperature * whim(seed, sheet_.moves[at].step);
    }
    return sheet_.moves[std::ranges::max_element(ratings_) - ratings_.begin()].step;
}

void Playouts::leanOnExperience(const Node& node) {
    float visits = 0;
    float sum = 0;
    for (const Branch& branch : node) {
        visits += branch.visits;
        sum += branch.sum;
    }
    for (const Branch& branch : node) {
        const auto move = std::ranges::find(sheet_.moves, branch.step, &MoveSheet::Entry::step);
        if (move != sheet_.moves.end()) {
            const float advantage = (branch.sum - branch.visits * sum / visits) / (branch.visits + kPriorVisits);
            ratings_[move - sheet_.moves.begin()] += advantage / kPointsPerRating;
        }
    }
}

} // namespace zhanqi::siguo
