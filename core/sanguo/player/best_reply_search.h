#pragma once

#include "core/sanguo/player/evaluation.h"
#include "core/sanguo/player/move_picker.h"
#include "core/search/search_budget.h"

namespace zhanqi::sanguo {

/// Best-reply search in one determinization: the seat's moves alternate with the one move, by either rival, that hurts
/// it most.
class BestReplySearch {
public:
    BestReplySearch(Seat seat, const Evaluator& evaluate, SearchBudget budget)
        : seat_(seat), evaluate_(evaluate), budget_(std::move(budget)) {}

    /// The worth of a position in which the seat has just moved, or at most `floor` if it is no better than that.
    /// A `depth` of 0 is quiescence search, and one below that the evaluation alone. Meaningless once the search is
    /// spent.
    int value(const State& state, int depth, int floor);
    /// Until then nothing stops it, so that there is always a sound move to give.
    void allowStopping() { mayStop_ = true; }
    bool isSpent() const { return budget_.isSpent(); }
    std::int64_t nodes() const { return budget_.nodes(); }

private:
    int maxNode(const State& state, int depth, int alpha, int beta, int ply);
    int minNode(const State& state, int depth, int alpha, int beta, int ply);
    template <class Search> void forEachQuietMove(const State& state, std::size_t width, int ply, Search search);
    void letTurnGoBy(State& state, int depth);
    int leafScore(const State& state, int ply);
    bool visit();

    static constexpr int kMostPlies = 24;

    Seat seat_;
    Evaluator evaluate_;
    SearchBudget budget_;
    bool mayStop_ = false;
    MovePicker picker_;
    std::array<std::vector<ScoredMove>, kMostPlies> moves_;
    std::vector<ScoredMove> defaultMove_;
    /// The quiet move that last caused a cutoff, by ply and seat.
    std::array<std::array<Step, kSeatCount>, kMostPlies> killers_{};
};

} // namespace zhanqi::sanguo
