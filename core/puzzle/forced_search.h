#pragma once

#include "core/puzzle/puzzle.h"
#include "core/search/search_budget.h"

#include <algorithm>

namespace zhanqi {

/// Proves that one seat reaches a goal within so many of its own moves, whatever all the others do. It tries every
/// move, so it misses nothing while its budget lasts; once that is spent, it proves nothing more.
///
/// A Goal has a type State with `turn()`, and these members:
/// - `solver`, the seat;
/// - `moves(state)`: every move that the rules allow, a pass included;
/// - `after(state, move)`;
/// - `isReached(before, after)`: whether one move, by any seat, has done it;
/// - `mayReach(state, move)`: false only if a move of the solver's surely does not.
template <class Goal> class ForcedSearch {
public:
    using State = typename Goal::State;

    /// Keeps the reference.
    ForcedSearch(Goal goal, SearchBudget& budget) : goal_(std::move(goal)), budget_(budget) {}

    /// Those of the solver, who is to move, that force the goal within `length` moves. It stops at `most` of them.
    std::vector<Move> winningMoves(const State& state, int length, std::size_t most) {
        std::vector<Move> winning;
        for (const Move& move : goal_.moves(state)) {
            if ((length > 1 || goal_.mayReach(state, move)) && isForcedAfter(state, move, length - 1)) {
                winning.push_back(move);
            }
            if (winning.size() == most) {
                break;
            }
        }
        return winning;
    }

    /// The fewest moves that the solver needs, whoever is to move. Nothing if that is more than `most`.
    std::optional<int> shortestLength(const State& state, int most) {
        for (int length = 0; length <= most; ++length) {
            if (isForced(state, length)) {
                return length;
            }
        }
        return std::nullopt;
    }

    /// See PuzzleSolver::judge. `state` is the position that `known` shows.
    Verdict judge(const Puzzle& puzzle, const Observation& known, State state, const Move& move) {
        const auto sinceStart = std::span(known.history).subspan(puzzle.match.tree.mainLine().size());
        const int left = puzzle.length - 1 - static_cast<int>(std::ranges::count(sinceStart, known.seat, &Ply::seat));
        if (!isForcedAfter(state, move, left)) {
            return {.replies = refutation(goal_.after(state, move), left)};
        }
        Verdict verdict{.isRight = true};
        for (Move last = move;; verdict.replies.push_back(last)) {
            const State before = std::exchange(state, goal_.after(state, last));
            if (goal_.isReached(before, state) || budget_.isSpent()) {
                return verdict;
            }
            if (state.turn() == goal_.solver) {
                break;
            }
            last = longestResistance(state, left);
        }
        for (const Move& next : winningMoves(state, shortestLength(state, left).value_or(left), 1)) {
            verdict.next = next;
        }
        return verdict;
    }

private:
    /// With more ways out than this, a move has threatened nothing, and no one reply tells why it fails.
    static constexpr int kMostRefutations = 8;

    bool isForcedAfter(const State& state, const Move& move, int length) {
        budget_.countNode();
        const State next = goal_.after(state, move);
        return !budget_.isSpent() && (goal_.isReached(state, next) || isForced(next, length));
    }

    bool isForced(const State& state, int length) {
        if (state.turn() == kNoSeat || length == 0) {
            return false;
        }
        if (state.turn() == goal_.solver) {
            return !winningMoves(state, length, 1).empty();
        }
        // The move that last held out here is the likeliest to do so again.
        std::vector<Move> moves = goal_.moves(state);
        Move& killer = killers_[{state.turn(), length}];
        if (const auto known = std::ranges::find(moves, killer); known != moves.end()) {
            std::iter_swap(moves.begin(), known);
        }
        for (const Move& move : moves) {
            if (!isForcedAfter(state, move, length)) {
                killer = move;
                return false;
            }
        }
        return true;
    }

    /// The move that puts the goal furthest off, and of those the one that leaves the solver the fewest ways to it.
    Move longestResistance(const State& state, int most) {
        constexpr std::size_t kWaysCounted = 3;
        std::pair<int, std::ptrdiff_t> longest{-1, 0};
        Move chosen;
        for (const Move& move : goal_.moves(state)) {
            const State next = goal_.after(state, move);
            const int length = goal_.isReached(state, next) ? 0 : shortestLength(next, most - 1).value_or(most);
            const bool countsWays = length >= std::max(longest.first, 1) && next.turn() == goal_.solver;
            const std::pair delay(length, countsWays ? -std::ssize(winningMoves(next, length, kWaysCounted)) : 0);
            if (delay > longest) {
                longest = delay;
                chosen = move;
            }
        }
        return chosen;
    }

    std::vector<Move> refutation(const State& state, int length) {
        if (state.turn() == kNoSeat || state.turn() == goal_.solver) {
            return {};
        }
        std::vector<Move> found;
        for (const Move& move : goal_.moves(state)) {
            if (!isForcedAfter(state, move, length)) {
                found.push_back(move);
            }
            if (std::ssize(found) > kMostRefutations) {
                return {};
            }
        }
        found.resize(std::min<std::size_t>(found.size(), 1));
        return found;
    }

    Goal goal_;
    SearchBudget& budget_;
    std::map<std::pair<Seat, int>, Move> killers_;
};

} // namespace zhanqi
