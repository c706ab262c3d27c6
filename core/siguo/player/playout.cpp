#include "core/siguo/player/playout.h"

#include "core/game/random.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr unsigned kNoiseBits = 10;
/// A branch's mean is trusted as far as if it had this many more visits with the node's mean.
constexpr float kPriorVisits = 36;
/// A line is judged after each of the seat's own later moves, since the mean of those judgements is the steadier.
constexpr int kPliesPerJudgement = 4;
constexpr float kFlagWorthTaking = 0.9F;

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

std::size_t drawMove(const MoveFeatures& encoded, std::span<float> logits, float temperature, std::uint64_t seed) {
    for (std::size_t at = 0; at < logits.size(); ++at) {
        logits[at] += temperature * gumbelNoise(seed, encoded.moves[at].step);
    }
    return std::ranges::max_element(logits) - logits.begin();
}

Prospects Playouts::run(Determinization position, Step first, std::uint64_t seed) {
    const int side = position.field().side(seat_);
    Random random(seed);
    std::uint64_t key = 0;
    bool inTree = true;
    path_.clear();
    Prospects sum;
    int judgements = 0;
    for (int ply = 0; ply < settings_.plies; ++ply) {
        // Step 1. Selection and expansion. The tree holds only the seat's own choices, and grows by one node a playout.
        const bool ownChoice = ply > 0 && position.state().turn() == seat_;
        Node* node = ownChoice && inTree ? nodeFor(key) : nullptr;
        if (ownChoice) {
            inTree = node != nullptr && !node->empty();
        }

        // Step 2. Simulation. The mover samples the policy, which in the tree leans to the moves that did well.
        const Step step = ply == 0 ? first : choose(position, random.next(), node);
        if (step != kSkip) {
            position.play(step);
        } else {
            position.skip();
        }
        if (node != nullptr) {
            path_.emplace_back(node, step);
        }
        key = keyAfter(key, step, position);
        ++plies_;

        // Step 3. Evaluation. The value network stands for the rest of the game, and a result for all that was to come.
        const int left = settings_.plies - 1 - ply;
        const bool isOver = position.state().turn() == kNoSeat;
        if (isOver || left == 0 || (ply > 0 && left % kPliesPerJudgement == 0)) {
            const int weight = isOver ? left / kPliesPerJudgement + 1 : 1;
            sum = sum + evaluator_.prospects(position, side).earlier(ply + 1) * static_cast<float>(weight);
            judgements += weight;
        }
        if (isOver) {
            break;
        }
    }
    const Prospects prospects = sum * (1 / static_cast<float>(judgements));

    // Step 4. Backpropagation.
    for (const auto& [node, step] : path_) {
        const auto known = std::ranges::find(*node, step, &Branch::step);
        Branch& branch = known != node->end() ? *known : node->emplace_back(Branch{step});
        branch.visits += 1;
        branch.sum += prospects.utility();
    }
    return prospects;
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
    // A policy may leave a Flag for later, but no defence should count on that.
    for (const MoveFeatures::Entry& move : encoded_.moves) {
        if (move.attacks && Board::get().terrain(move.step.to) == Terrain::Headquarters &&
            position.estimate(position.state().turn(), position.field().occupant(move.step.to)).flagChance >=
                kFlagWorthTaking) {
            return move.step;
        }
    }
    const bool isPerson = position.isPerson(position.state().turn());
    encoded_.computeLogits(isPerson ? model_.humanPolicy : model_.tunedPolicy, logits_);
    const float temperature = isPerson ? settings_.personTemperature : settings_.temperature;
    if (node != nullptr && node->size() > 1) {
        addTreeAdvantages(*node);
    }
    return encoded_.moves[drawMove(encoded_, logits_, temperature, seed)].step;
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
            logits_[move - encoded_.moves.begin()] += advantage / kUtilityPerLogit;
        }
    }
}

} // namespace zhanqi::siguo
