#pragma once

#include "core/siguo/field.h"

namespace zhanqi::siguo {

/// How much a move's prior counts, in points for each unit of its logarithm.
struct PriorWeight {
    /// However many samples there are.
    float constant = 2;
    /// As the summed gain of `virtualSamples`, which the real samples come to outweigh.
    float initial = 50;
    float virtualSamples = 10;
};

/// The bandit at the root, which looks for the best move. A sample is one determinization, in which every active
/// candidate is played out. A candidate is dropped once a paired test puts it behind the leader.
class SuccessiveElimination {
public:
    struct Candidate {
        Step step;
        /// The logarithm of its chance before the search.
        float prior = 0;
        /// It stays to the end, however it does.
        bool pinned = false;
        /// Points for what a playout is too short to show.
        float bonus = 0;
        /// It stays for so many determinizations, however it does in them.
        int leastSamples = 0;
    };

    struct MoveValue {
        Step step;
        /// The points that it is expected to gain.
        double gain = 0;
    };

    SuccessiveElimination(std::vector<Candidate> candidates, PriorWeight priorWeight);

    /// Indices of the candidates that are still in.
    const std::vector<int>& active() const { return active_; }
    Step step(int candidate) const { return candidates_[candidate].step; }
    std::size_t size() const { return candidates_.size(); }
    int samples() const { return samples_; }

    /// One determinization's gains by candidate. Only those of candidates that are still in are read.
    void record(std::span<const float> gains);
    /// Drops the candidates that are beyond doubt behind, and the last of the rest if more than `most` are left; but
    /// never one of the first `fewest`, or one that is to stay.
    void eliminate(std::size_t fewest, std::size_t most);
    /// The candidates that are still in, the best first. Requires a determinization.
    std::vector<MoveValue> ranking() const;

private:
    double weight() const { return static_cast<double>(samples_) + priorWeight_.virtualSamples; }
    double score(int candidate) const;
    bool isBeaten(int candidate, int leader) const;

    std::vector<Candidate> candidates_;
    PriorWeight priorWeight_;
    /// The best first.
    std::vector<int> active_;
    int samples_ = 0;
    std::vector<double> sums_;
    /// For each pair of candidates, the sum of the squared differences of their gains.
    std::vector<double> squaredGaps_;
};

} // namespace zhanqi::siguo
