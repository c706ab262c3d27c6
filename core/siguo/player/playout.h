#pragma once

#include "core/siguo/player/evaluation.h"
#include "core/siguo/player/move_features.h"

#include <unordered_map>

namespace zhanqi::siguo {

/// The tuned policy is trained so that its logits differ as the utilities of the moves do, in these units.
inline constexpr float kUtilityPerLogit = 0.003F;

/// In a search, this step stands for a skip.
inline constexpr Step kSkip{};

inline Move moveOf(Step step) {
    return step == kSkip ? Move::pass() : Move::play(step.from, step.to);
}

/// The Gumbel-max trick: noise such that the move with the highest logit plus noise is a fair draw from the logits'
/// softmax. It depends only on the seed and the step, so that lines which are compared get the same replies wherever
/// they can.
float gumbelNoise(std::uint64_t seed, Step step);

/// The index of a move drawn from the softmax of the logits at that temperature. It leaves the noise in the logits.
std::size_t drawMove(const MoveFeatures& encoded, std::span<float> logits, float temperature, std::uint64_t seed);

struct PlayoutSettings {
    int plies = 9;
    /// Scales the noise in each choice of a computer, and of a person.
    float temperature = 0.7F;
    float personTemperature = 0.7F;
    /// The most information sets that are remembered.
    std::size_t treeSize = 200'000;
};

/// Plays lines forward for one seat, on one thread. Every seat chooses from what it could know: a person by the human
/// policy, and a computer by the tuned one.
/// As in information-set MCTS, a tree of the searching seat's information sets keeps how its later moves turned out.
class Playouts {
public:
    Playouts(const Model& model, Seat seat, const PlayoutSettings& settings)
        : model_(model), seat_(seat), settings_(settings), evaluator_(model.value) {}

    /// What the seat's side can expect from the line that starts with the step.
    Prospects run(Determinization position, Step first, std::uint64_t seed);
    /// Simulated so far.
    std::int64_t plies() const { return plies_; }

private:
    struct Branch {
        Step step;
        float visits = 0;
        float sum = 0;
    };
    using Node = std::vector<Branch>;

    Step choose(const Determinization& position, std::uint64_t seed, const Node* node);
    void addTreeAdvantages(const Node& node);
    Node* nodeFor(std::uint64_t key);

    const Model& model_;
    Seat seat_;
    PlayoutSettings settings_;
    Evaluator evaluator_;
    std::int64_t plies_ = 0;
    /// By a hash of all that the seat has seen since the root.
    std::unordered_map<std::uint64_t, Node> tree_;
    std::vector<std::pair<Node*, Step>> path_;
    MoveFeatures encoded_;
    std::vector<float> logits_;
};

} // namespace zhanqi::siguo
