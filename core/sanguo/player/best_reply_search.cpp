#include "core/sanguo/player/best_reply_search.h"

#include "core/sanguo/player/evaluation.h"

namespace zhanqi::sanguo {
namespace {

/// How many attacks in a row are followed past the nominal depth.
constexpr int kQuiescenceDepth = 4;
/// How many moves that are no attacks are tried, for each kingdom.
constexpr std::size_t kOwnWidth = 8;
constexpr std::size_t kRivalWidth = 5;

void sortByOrderScore(std::vector<ScoredMove>& moves) {
    std::ranges::stable_sort(moves, std::greater(), &ScoredMove::orderScore);
}

State after(State state, const ScoredMove& move) {
    state.skipTo(move.seat);
    state.play(move.step);
    return state;
}

} // namespace

int BestReplySearch::value(const State& state, int depth, int floor) {
    if (depth < 0) {
        visit();
        return evaluate(state, seat_, homewardWeight_);
    }
    return minNode(state, depth, floor, kWon, 0);
}

/// Counts a node. False once the budget is spent.
bool BestReplySearch::visit() {
    constexpr int kNodesPerPoll = 32;
    budget_.addNodes(1);
    if (mayStop_ && budget_.nodes() % kNodesPerPoll == 0) {
        budget_.poll();
    }
    return !isSpent();
}

/// A win is better the sooner it comes, and a loss the later.
int BestReplySearch::leafScore(const State& state, int ply) const {
    constexpr int kCostOfDelay = 50;
    const int score = evaluate(state, seat_, homewardWeight_);
    return std::abs(score) == kWon ? score - score / kWon * kCostOfDelay * ply : score;
}

/// The seat's own turn.
int BestReplySearch::maxNode(const State& state, int depth, int alpha, int beta, int ply) {
    // Step 1. Stop at the end of the game, of the seat's turns, or of the search.
    const bool isOver = state.turn() == kNoSeat || !state.isActive(seat_);
    const bool isTooDeep = depth < -kQuiescenceDepth || ply + 2 >= kMostPlies;
    if (!visit() || isOver || isTooDeep) {
        return leafScore(state, ply);
    }
    // Step 2. In quiescence the seat may stand pat, unless it is in check.
    const bool inCheck =
        std::ranges::any_of(std::array{Wei, Shu, Wu}, [&](Seat rival) { return state.realm(rival).checks[seat_]; });
    const bool mustMove = depth > 0 || (inCheck && depth > 1 - kQuiescenceDepth);
    int best = mustMove ? -kWon : leafScore(state, ply);
    if (best >= beta) {
        return best;
    }
    // Step 3. List its attacks, and if it must move a few quiet moves: all of some 200 would cost too much depth.
    std::vector<ScoredMove>& moves = moves_[ply];
    moves.clear();
    picker_.addAttacks(state, seat_, kNoSeat, moves);
    if (mustMove) {
        picker_.addQuiet(state, seat_, kOwnWidth, moves);
        best = moves.empty() ? leafScore(state, ply) : best;
    }
    // Step 4. Search them, the most promising first, until one reaches beta.
    sortByOrderScore(moves);
    for (auto move = moves.begin(); move != moves.end() && best < beta && !isSpent(); ++move) {
        best = std::max(best, minNode(after(state, *move), depth - 1, std::max(alpha, best), beta, ply + 1));
    }
    return best;
}

/// The turn of both rivals, of whom only one moves.
int BestReplySearch::minNode(const State& state, int depth, int alpha, int beta, int ply) {
    // Step 1. Near the leaves the rivals may stand pat, since each has the other to think of.
    int best = leafScore(state, ply);
    const bool isOver = state.turn() == kNoSeat || !state.isLeft(seat_);
    const bool failsLow = best <= alpha && depth <= 1;
    if (!visit() || isOver || failsLow) {
        return best;
    }
    // Step 2. Pool both rivals' attacks on the seat, and outside quiescence a few of their quiet moves.
    std::vector<ScoredMove>& moves = moves_[ply];
    moves.clear();
    for (Seat rival = 0; rival < kSeatCount; ++rival) {
        if (rival != seat_ && state.isActive(rival)) {
            picker_.addAttacks(state, rival, seat_, moves);
            if (depth > 0) {
                picker_.addQuiet(state, rival, kRivalWidth, moves);
            }
        }
    }
    // Step 3. Further from the leaves a rival must move. If none can, the seat moves again.
    if (depth > 1) {
        best = moves.empty() ? maxNode(state, depth - 1, alpha, beta, ply + 1) : kWon;
    }
    // Step 4. Search the replies, the most promising first, until one holds the seat to alpha.
    sortByOrderScore(moves);
    for (auto move = moves.begin(); move != moves.end() && best > alpha && !isSpent(); ++move) {
        best = std::min(best, maxNode(after(state, *move), depth - 1, alpha, std::min(beta, best), ply + 1));
    }
    return best;
}

} // namespace zhanqi::sanguo
