#pragma once

#include "core/siguo/player/move_sheet.h"

#include <unordered_map>

namespace zhanqi::siguo {

/// In a search, this step stands for a skip.
inline constexpr Step kSkip{};

inline Move moveOf(Step step) {
    return step == kSkip ? Move::pass() : Move::play(step.from, step.to);
}

/// Noise such that the move with the highest rating plus noise is a fair draw from the ratings' softmax. It depends
/// only on the seed and the step, so that lines which are compared get the same replies wherever they can.
float whim(std::uint64_t seed, Step step);

struct PlayoutStyle {
    int plies = 9;
    /// Scales the noise in each choice.
    float temperature = 0.7F;
    /// The most information sets that are remembered.
    std::size_t treeSize = 200'000;
};

/// Plays lines forward for one seat, on one thread. Every seat chooses by a move network, from what it could know.
/// The searching seat also learns: a tree of its information sets remembers how its later moves turned out.
class Playouts {
public:
    Playouts(const Model& model, Seat seat, const PlayoutStyle& style) : model_(model), seat_(seat), style_(style) {}

    /// The discounted points that the seat's side gains from the step on.
    float run(World world, Step first, std::uint64_t seed);
    /// Simulated so far.
    std::int64_t plies() const { return plies_; }

private:
    struct Branch {
        Step step;
        float visits = 0;
        float sum = 0;
    };
    using Node = std::vector<Branch>;

    Step choose(const World& world, std::uint64_t seed, const Node* node);
    void leanOnExperience(const Node& node);
    Node* nodeFor(std::uint64_t key);

    const Model& model_;
    Seat seat_;
    PlayoutStyle style_;
    std::int64_t plies_ = 0;
    /// By a hash of all that the seat has seen since the root.
    std::unordered_map<std::uint64_t, Node> tree_;
    std::vector<std::pair<Node*, Step>> path_;
    MoveSheet sheet_;
    std::vector<float> ratings_;
    std::vector<Feature> features_;
};

} // namespace zhanqi::siguo
