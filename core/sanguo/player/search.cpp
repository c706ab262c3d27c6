#include "core/sanguo/player/search.h"

#include "core/sanguo/player/evaluation.h"

namespace zhanqi::sanguo {
namespace {

using Clock = std::chrono::steady_clock;

/// How many attacks in a row are followed past the nominal depth.
constexpr int kExchangeDepth = 4;
/// How many moves that are no attacks are tried, for each kingdom.
constexpr std::size_t kOwnWidth = 8;
constexpr std::size_t kRivalWidth = 5;

void sortByPromise(std::vector<Pick>& picks) {
    std::ranges::stable_sort(picks, std::greater(), &Pick::promise);
}

State after(State state, const Pick& pick) {
    state.skipTo(pick.seat);
    state.play(pick.step);
    return state;
}

} // namespace

Search::Search(Seat seat, int haste, const SearchLimits& limits, std::stop_token stop)
    : seat_(seat), haste_(haste), stop_(std::move(stop)),
      deadline_(limits.time ? Clock::now() + *limits.time : Clock::time_point::max()),
      nodeLimit_(limits.nodes.value_or(std::numeric_limits<std::int64_t>::max())) {}

int Search::value(const State& state, int depth, int floor) {
    if (depth < 0) {
        visit();
        return evaluate(state, seat_, haste_);
    }
    return reply(state, depth, floor, kWon, 0);
}

bool Search::visit() {
    constexpr int kNodesPerLook = 32;
    if (++nodes_ % kNodesPerLook == 0 && mayStop_) {
        spent_ = spent_ || nodes_ >= nodeLimit_ || stop_.stop_requested() || Clock::now() >= deadline_;
    }
    return !spent_;
}

/// A win is better the sooner it comes, and a loss the later.
int Search::judge(const State& state, int ply) const {
    constexpr int kCostOfDelay = 50;
    const int score = evaluate(state, seat_, haste_);
    return std::abs(score) == kWon ? score - score / kWon * kCostOfDelay * ply : score;
}

int Search::ownTurn(const State& state, int depth, int alpha, int beta, int ply) {
    if (!visit() || state.turn() == kNoSeat || !state.isActive(seat_) || depth < -kExchangeDepth ||
        ply + 2 >= kMostPlies) {
        return judge(state, ply);
    }
    const bool inCheck =
        std::ranges::any_of(std::array{Wei, Shu, Wu}, [&](Seat rival) { return state.realm(rival).checks[seat_]; });
    const bool mustMove = depth > 0 || (inCheck && depth > 1 - kExchangeDepth);
    int best = mustMove ? -kWon : judge(state, ply);
    if (best >= beta) {
        return best;
    }
    std::vector<Pick>& picks = picks_[ply];
    picks.clear();
    picker_.addAttacks(state, seat_, kNoSeat, picks);
    if (mustMove) {
        picker_.addQuiet(state, seat_, kOwnWidth, picks);
        best = picks.empty() ? judge(state, ply) : best;
    }
    sortByPromise(picks);
    for (auto pick = picks.begin(); pick != picks.end() && best < beta && !spent_; ++pick) {
        best = std::max(best, reply(after(state, *pick), depth - 1, std::max(alpha, best), beta, ply + 1));
    }
    return best;
}

int Search::reply(const State& state, int depth, int alpha, int beta, int ply) {
    // The rivals may always leave things as they are, since each has the other to think of.
    int best = judge(state, ply);
    if (!visit() || state.turn() == kNoSeat || !state.isLeft(seat_) || (best <= alpha && depth <= 1)) {
        return best;
    }
    std::vector<Pick>& picks = picks_[ply];
    picks.clear();
    for (Seat rival = 0; rival < kSeatCount; ++rival) {
        if (rival != seat_ && state.isActive(rival)) {
            picker_.addAttacks(state, rival, seat_, picks);
            if (depth > 0) {
                picker_.addQuiet(state, rival, kRivalWidth, picks);
            }
        }
    }
    if (depth > 1) {
        best = picks.empty() ? ownTurn(state, depth - 1, alpha, beta, ply + 1) : kWon;
    }
    sortByPromise(picks);
    for (auto pick = picks.begin(); pick != picks.end() && best > alpha && !spent_; ++pick) {
        best = std::min(best, ownTurn(after(state, *pick), depth - 1, alpha, std::min(beta, best), ply + 1));
    }
    return best;
}

} // namespace zhanqi::sanguo
