#pragma once

#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/player/playout.h"
#include "core/sanguo/player/weights.h"

#include <deque>
#include <functional>

namespace zhanqi::sanguo {

struct Skill {
    static constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();

    /// Of its playouts, past its own move. With none it judges every move at a glance.
    int plies = 0;
    /// The most random error in a move's score.
    int noise = 0;
    /// In hidden play: the determinizations in which it judges every move.
    int samples = 3;
    /// How many moves that are no attacks it considers. In check it considers all.
    std::size_t quietMoves = kAll;
    std::size_t quietMovesInRace = kAll;
};

/// Scores every legal move at a glance, and then the best by playouts, dropping the worst as the budget is spent.
class RootSearch {
public:
    struct Candidate {
        Step step;
        /// Added to every score of the move: its noise, less any penalty for repeating it.
        int bias = 0;
        int score = 0;
        /// How many times it has been scored, and the sum. Its score is their mean plus the bias.
        int samples = 0;
        std::int64_t total = 0;
    };

    RootSearch(const Observation& observation, const Weights& weights, const Skill& skill, const SearchLimits& limits,
               const std::stop_token& stop);

    /// Leaves the best first: at least `wanted` moves, and `kept`.
    void run(std::size_t wanted, const std::optional<Step>& kept, const std::function<void()>& onProgress = {});

    const std::vector<Candidate>& candidates() const { return candidates_; }
    /// To win, from 0 to 1.
    double chanceOf(const Candidate& move) const { return playout_.evaluatorOf(seat_).chanceOf(move.score); }
    std::int64_t nodes() const { return budget_.nodes(); }
    int depth() const { return depth_; }

private:
    void narrowTo(std::size_t width, const std::optional<Step>& kept);
    void sample(int plies);
    void callUpReserve();

    Skill skill_;
    Seat seat_;
    bool hidden_;
    SearchBudget budget_;
    Beliefs beliefs_;
    Random random_;
    Playout playout_;
    std::vector<Candidate> candidates_;
    /// Those that were dropped before any playout, the best first.
    std::deque<Candidate> reserve_;
    int depth_ = 1;
};

} // namespace zhanqi::sanguo
