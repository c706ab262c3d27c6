#include "core/sanguo/player/best_reply_search.h"

namespace zhanqi::sanguo {
namespace {

/// How many attacks in a row are followed past the nominal depth.
constexpr int kQuiescenceDepth = 4;
/// How many moves that are no attacks are tried, for each kingdom.
constexpr std::size_t kOwnWidth = 8;
constexpr std::size_t kRivalWidth = 5;

/// Within this many turns of the count every move tells, so no rival is left out.
constexpr int kClosingTurns = kCountedRounds * kSeatCount;

State after(State state, Step step) {
    state.play(step);
    return state;
}

} // namespace

int BestReplySearch::value(const State& state, int depth, int floor) {
    if (depth < 0) {
        visit();
        return evaluate_(state);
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
int BestReplySearch::leafScore(const State& state, int ply) {
    constexpr int kCostOfDelay = 50;
    const int score = evaluate_(state);
    return std::abs(score) == kWon ? score - score / kWon * kCostOfDelay * ply : score;
}

/// The turn of the rival that does not reply. Near the count it plays its most promising quiet move.
void BestReplySearch::letTurnGoBy(State& state, int depth) {
    defaultMove_.clear();
    if (state.turnsToCount() <= (depth > 0 ? kClosingTurns : kSeatCount - 1)) {
        picker_.listQuiet(state, 1, defaultMove_);
    }
    if (defaultMove_.empty()) {
        state.skip();
    } else {
        state.play(defaultMove_.front().step);
    }
}

/// Until `search` returns true, for a cutoff. The killer move goes first, since picking the others costs many nodes.
template <class Search>
void BestReplySearch::forEachQuietMove(const State& state, std::size_t width, int ply, Search search) {
    Step& killer = killers_[ply][state.turn()];
    if (picker_.isQuietMove(state, killer) && search(state, killer)) {
        return;
    }
    picker_.listQuiet(state, width, moves_[ply]);
    for (const ScoredMove& move : moves_[ply]) {
        if (move.step != killer && search(state, move.step)) {
            killer = move.step;
            return;
        }
    }
}

/// The seat's own turn, unless the game or its part in it is over.
int BestReplySearch::maxNode(const State& state, int depth, int alpha, int beta, int ply) {
    // Step 1. Stop at the end of the game, of the seat's turns, or of the search.
    const bool isTooDeep = depth < -kQuiescenceDepth || ply + 2 >= kMostPlies;
    if (!visit() || state.turn() != seat_ || isTooDeep) {
        return leafScore(state, ply);
    }
    // Step 2. In quiescence the seat may stand pat, unless it is in check or has the very last move.
    const bool inCheck =
        std::ranges::any_of(std::array{Wei, Shu, Wu}, [&](Seat rival) { return state.realm(rival).checks[seat_]; });
    const bool mustMove = depth > 0 || (inCheck && depth > 1 - kQuiescenceDepth) || state.turnsToCount() == 1;
    int best = mustMove ? -kWon - 1 : leafScore(state, ply);
    const auto isCutOff = [&] { return best >= beta || isSpent(); };
    const auto search = [&](const State& from, Step step) {
        best = std::max(best, minNode(after(from, step), depth - 1, std::max(alpha, best), beta, ply + 1));
        return isCutOff();
    };
    // Step 3. Search its attacks, the most promising first.
    if (!isCutOff()) {
        picker_.listAttacks(state, kNoSeat, moves_[ply]);
        for (auto move = moves_[ply].begin(); move != moves_[ply].end() && !isCutOff(); ++move) {
            search(state, move->step);
        }
    }
    // Step 4. If it must move, search a few quiet moves: all of some 200 would cost too much depth.
    if (mustMove && !isCutOff()) {
        forEachQuietMove(state, kOwnWidth, ply, search);
    }
    return best < -kWon ? leafScore(state, ply) : best;
}

/// The turn of both rivals, of whom only one chooses a move.
int BestReplySearch::minNode(const State& state, int depth, int alpha, int beta, int ply) {
    // Step 1. Stop at the end. If no rival has a turn, the seat moves again.
    if (!visit() || state.turn() == kNoSeat || !state.isLeft(seat_)) {
        return leafScore(state, ply);
    }
    if (state.turn() == seat_) {
        return maxNode(state, depth - 1, alpha, beta, ply + 1);
    }
    // Step 2. In quiescence the rivals may stand pat, since each has the other to think of.
    int best = depth > 0 ? kWon + 1 : leafScore(state, ply);
    const auto isCutOff = [&] { return best <= alpha || isSpent(); };
    if (isCutOff()) {
        return best;
    }
    // Step 3. Find the position in which each rival would reply.
    State later = state;
    letTurnGoBy(later, depth);
    const std::array<const State*, 2> both{&state, &later};
    const bool areTwo = later.turn() != kNoSeat && later.turn() != seat_ && later.turn() != state.turn();
    const std::span turns = std::span(both).first(areTwo ? 2 : 1);
    const auto search = [&](const State& from, Step step) {
        State next = after(from, step);
        if (areTwo && &from == &state && next.turn() == later.turn()) {
            letTurnGoBy(next, depth);
        }
        best = std::min(best, maxNode(next, depth - 1, alpha, std::min(beta, best), ply + 1));
        return isCutOff();
    };
    // Step 4. Search their attacks on the seat, until one holds it to alpha.
    for (auto from = turns.begin(); from != turns.end() && !isCutOff(); ++from) {
        picker_.listAttacks(**from, seat_, moves_[ply]);
        for (auto move = moves_[ply].begin(); move != moves_[ply].end() && !isCutOff(); ++move) {
            search(**from, move->step);
        }
    }
    // Step 5. Outside quiescence, search a few quiet moves of each.
    for (auto from = turns.begin(); from != turns.end() && depth > 0 && !isCutOff(); ++from) {
        forEachQuietMove(**from, kRivalWidth, ply, search);
    }
    return best > kWon ? leafScore(state, ply) : best;
}

} // namespace zhanqi::sanguo
