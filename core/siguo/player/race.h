#pragma once

#include "core/siguo/field.h"

namespace zhanqi::siguo {

/// How much a move's rating before the search still counts, in points for each unit of its logarithm.
struct Trust {
    float lasting = 2;
    /// As the sum of so many imagined worlds, which the real ones come to outweigh.
    float fading = 50;
    float imaginedWorlds = 10;
};

/// Moves that are tried in the same worlds, one world after another, and drop out as they fall behind.
class Race {
public:
    struct Runner {
        Step step;
        /// The logarithm of its chance before the search.
        float prior = 0;
        /// It stays to the end, however it does.
        bool pinned = false;
        /// Points for what a playout is too short to show.
        float bonus = 0;
        /// It stays for so many worlds, however it does in them.
        int leastWorlds = 0;
    };

    struct Placing {
        Step step;
        /// The points that it is expected to gain.
        double gain = 0;
    };

    Race(std::vector<Runner> runners, Trust trust);

    /// Indices of the runners that are still in.
    const std::vector<int>& running() const { return running_; }
    Step step(int runner) const { return runners_[runner].step; }
    std::size_t size() const { return runners_.size(); }
    int worlds() const { return worlds_; }

    /// One world's gains by runner. Only those of runners that are still in are read.
    void record(std::span<const float> gains);
    /// Drops the runners that are beyond doubt behind, and the last of the rest if more than `most` are left; but
    /// never one of the first `fewest`, or one that is to stay.
    void thin(std::size_t fewest, std::size_t most);
    /// The runners that are still in, the best first. Requires a world.
    std::vector<Placing> placings() const;

private:
    double weight() const { return static_cast<double>(worlds_) + trust_.imaginedWorlds; }
    double merit(int runner) const;
    bool isBeaten(int runner, int leader) const;

    std::vector<Runner> runners_;
    Trust trust_;
    /// The best first.
    std::vector<int> running_;
    int worlds_ = 0;
    std::vector<double> sums_;
    /// For each pair of runners, the sum of the squared differences of their gains.
    std::vector<double> gaps_;
};

} // namespace zhanqi::siguo
