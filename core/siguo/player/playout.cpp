#include "core/siguo/player/playout.h"

#include "core/game/random.h"
#include "core/siguo/player/evaluation.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr unsigned kNoiseBits = 10;
/// A branch's mean is trusted as far as if it had this many more visits with the node's mean.
constexpr float kPriorVisits = 12;
constexpr float kPointsPerLogit = 3;

const std::array<float, 1U << kNoiseBits>& gumbelQuantiles() {
    static const auto quantiles = [] {
        std::array<float, 1U << kNoiseBits> values{};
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
std::uint64_t keyAfter(std::uint64_t key, Step step, const Determinization& position) {
    std::uint64_t seen = numberOf(step) << 8U | static_cast<std::uint64_t>(position.field().occupant(step.to) + 1);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        seen = 2 * seen + (position.state().isPlaying(seat) ? 1 : 0);
    }
    return Random(key, seen).next();
}

} // namespace

float gumbelNoise(std::uint64_t seed, Step step) {
    return gumbelQuantiles()[Random(seed + numberOf(step)).next() >> (64 - kNoiseBits)];
}

float Playouts::run(Determinization position, Step first, std::uint64_t seed) {
    const int side = position.field().side(seat_);
    Random random(seed);
    std::uint64_t key = 0;
    float gain = 0;
    float discount = 1;
    bool inTree = true;
    path_.clear();
    for (int ply = 0; ply < settings_.plies && position.state().turn() != kNoSeat; ++ply, ++plies_) {
        // Step 1. Selection and expansion. The tree holds only the seat's own choices, and grows by one node a playout.
        const bool ownChoice = ply > 0 && position.state().turn() == seat_;
        Node* node = ownChoice && inTree ? nodeFor(key) : nullptr;
        if (ownChoice) {
            inTree = node != nullptr && !node->empty();
        }

        // Step 2. Simulation. The mover samples the policy, which in the tree leans to the moves that did well.
        const Step step = ply == 0 ? first : choose(position, random.next(), node);
        const float before = position.pointLead(side);
        if (step != kSkip) {
            position.play(step);
        } else {
            position.skip();
        }
        if (node != nullptr) {
            path_.emplace_back(node, step);
        }
        key = keyAfter(key, step, position);
        gain += discount * (position.pointLead(side) - before);
        discount *= kDiscount;
    }

    // Step 3. Evaluation. The value network stands for the rest of the game.
    if (position.state().turn() != kNoSeat) {
        encodeValueFeatures(position, side, features_);
        // Far ahead, the network can promise more than winning gives, and would then put off the win.
        gain += discount * std::min(estimateValue(model_.value, features_), position.mostToGain(side));
    }

    // Step 4. Backpropagation.
    for (const auto& [node, step] : path_) {
        const auto known = std::ranges::find(*node, step, &Branch::step);
        Branch& branch = known != node->end() ? *known : node->emplace_back(Branch{step});
        branch.visits += 1;
        branch.sum += gain;
    }
    return gain;
}

Playouts::Node* Playouts::nodeFor(std::uint64_t key) {
    if (tree_.size() < settings_.treeSize) {
        return &tree_[key];
    }
    const auto found = tree_.find(key);
    return found == tree_.end() ? nullptr : &found->second;
}

Step Playouts::choose(const Determinization& position, std::uint64_t seed, const Node* node) {
    encoded_.encode(position);
    if (encoded_.moves.empty()) {
        return kSkip;
    }
    encoded_.computeLogits(model_.tunedPolicy(position.field().rules()), logits_);
    if (node != nullptr && node->size() > 1) {
        addTreeAdvantages(*node);
    }
    for (std::size_t at = 0; at < logits_.size(); ++at) {
        logits_[at] += settings_.temperature * gumbelNoise(seed, encoded_.moves[at].step);
    }
    return encoded_.moves[std::ranges::max_element(logits_) - logits_.begin()].step;
}

void Playouts::addTreeAdvantages(const Node& node) {
    float visits = 0;
    float sum = 0;
    for (const Branch& branch : node) {
        visits += branch.visits;
        sum += branch.sum;
    }
    for (const Branch& branch : node) {
        const auto move = std::ranges::find(encoded_.moves, branch.step, &MoveFeatures::Entry::step);
        if (move != encoded_.moves.end()) {
            const float aboveMean = branch.sum - branch.visits * sum / visits;
            const float advantage = aboveMean / (branch.visits + kPriorVisits);
            logits_[move - encoded_.moves.begin()] += advantage / kPointsPerLogit;
        }
    }
}

} // namespace zhanqi::siguo
