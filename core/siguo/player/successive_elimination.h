#pragma once

#include "core/siguo/player/evaluation.h"

namespace zhanqi::siguo {

/// The bandit at the root, which looks for the best move. A sample is one determinization, in which every active
/// candidate is played out. A candidate is dropped once a paired test puts it behind the leader.
class SuccessiveElimination {
public:
    struct Candidate {
        Step step;
        /// The utility that is expected of it before any sample, up to a constant.
        float prior = 0;
        /// The utility that the player would give up to make it, however many samples there are.
        float preference = 0;
        /// More of that, which counts in full at a score of 1, and hardly below 0.75.
        float preferenceIfWon = 0;
        /// It stays to the end, however it does.
        bool pinned = false;
        /// It stays for so many determinizations, however it does in them.
        int leastSamples = 0;
    };

    struct MoveValue {
        Step step;
        /// The mean of the scores in its playouts.
        double score = 0;
    };

    /// The priors count as much as `priorSamples` samples. A few determinizations can all miss a rare disaster, so one
    /// in which the leader is `rareLoss` behind is assumed among them.
    SuccessiveElimination(std::vector<Candidate> candidates, float priorSamples, float rareLoss);

    /// Indices of the candidates that are still in.
    const std::vector<int>& active() const { return active_; }
    Step step(int candidate) const { return candidates_[candidate].step; }
    std::size_t size() const { return candidates_.size(); }
    int samples() const { return samples_; }

    /// One determinization's results by candidate. Only those of candidates that are still in are read.
    void record(std::span<const Prospects> results);
    /// Drops the candidates that are beyond doubt behind, and the last of the rest if more than `most` are left; but
    /// never one of the first `fewest`, or one that is to stay.
    void eliminate(std::size_t fewest, std::size_t most);
    /// The candidates that are still in, the best first. Requires a determinization.
    std::vector<MoveValue> ranking() const;

private:
    double weight() const { return static_cast<double>(samples_) + priorSamples_; }
    double merit(int candidate) const;
    bool isBeaten(int candidate, int leader) const;

    std::vector<Candidate> candidates_;
    float priorSamples_;
    float rareLoss_;
    /// The best first.
    std::vector<int> active_;
    int samples_ = 0;
    std::vector<double> utilities_;
    std::vector<double> scores_;
    /// For each pair of candidates, the sum of the squared differences of their utilities.
    std::vector<double> squaredGaps_;
};

} // namespace zhanqi::siguo
