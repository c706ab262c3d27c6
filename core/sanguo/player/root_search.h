#pragma once

#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/player/best_reply_search.h"

#include <deque>
#include <functional>

namespace zhanqi::sanguo {

struct Skill {
    static constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();

    /// Each looks at fewer moves: more deeply, or in more determinizations.
    int iterations = 1;
    /// The most random error in a move's score.
    int noise = 0;
    /// In percent of its turns: how often it looks at the attacks that a move leaves open. In check it always does.
    int quiescencePercent = 100;
    /// How many moves that are no attacks it considers. In check it considers all.
    std::size_t quietMoves = kAll;
    /// They are drawn from so many that look the most promising.
    std::size_t shortlist = kAll;
};

/// Sequential halving over the legal moves: each iteration scores fewer of them, more exactly.
class RootSearch {
public:
    struct Candidate {
        Step step;
        /// Added to every score of the move: its noise, less any penalty for repeating it.
        int bias = 0;
        int score = 0;
    };

    RootSearch(const Observation& observation, const Weights& weights, const Skill& skill, const SearchLimits& limits,
               const std::stop_token& stop);

    /// Leaves the best first. The scores of the first `exact`, and of `kept`, can be compared with each other.
    void run(std::size_t exact, const std::optional<Step>& kept, const std::function<void()>& afterIteration = {});

    const std::vector<Candidate>& candidates() const { return candidates_; }
    std::int64_t nodes() const { return search_.nodes(); }
    int depth() const { return depth_; }

private:
    int valueOf(State determinization, Step step, int depth, int floor);
    void narrowTo(std::size_t width, const std::optional<Step>& kept);
    void orderByEvaluation();
    void deepen(int depth, std::size_t exact);
    void averageOverDeterminizations(int iteration);

    Skill skill_;
    State seen_;
    bool usesQuiescence_ = true;
    BestReplySearch search_;
    Beliefs beliefs_;
    Random random_;
    std::vector<Candidate> candidates_;
    /// Moves that were cut and are not known to lose, the most promising first.
    std::deque<Candidate> eliminated_;
    int depth_ = 1;
};

} // namespace zhanqi::sanguo
