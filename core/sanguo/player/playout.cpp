#include "core/sanguo/player/playout.h"

#include "core/game/random.h"

namespace zhanqi::sanguo {
namespace {

/// Of more moves than this, so many are drawn by lot, beside those that attack, give check or come home.
constexpr int kPlayoutWidth = 80;
/// How much of a position's score comes from the later ones, as in TD(λ).
constexpr float kShareOfLater = 0.75F;

constexpr std::array kKingdoms{Wei, Shu, Wu};

bool isInCheck(const State& state, Seat seat) {
    return std::ranges::any_of(kKingdoms, [&](Seat rival) { return state.realm(rival).checks[seat]; });
}

/// On its next turn, if it has one and nothing changes until then.
bool canTakeState(const State& state, Seat seat, Seat victim) {
    if (!state.realm(seat).checks[victim] || state.turn() == kNoSeat ||
        (state.rounds() > 0 && state.turnsLeftTo(seat) == 0)) {
        return false;
    }
    bool can = false;
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        if (isPerson(state.field().rank(piece))) {
            state.field().forEachTarget(piece, PieceSet(1) << stateOf(victim), [&can](Point) { can = true; });
        }
    }
    return can;
}

} // namespace

Playout::Playout(const Network& network, const State& root, SearchBudget& budget, int movesPlayed, float rivalry)
    : evaluators_{Evaluator(network, root, Wei, movesPlayed, rivalry),
                  Evaluator(network, root, Shu, movesPlayed, rivalry),
                  Evaluator(network, root, Wu, movesPlayed, rivalry)},
      budget_(budget) {}

/// Whether no move of the seat's own answers the check that has just been called.
bool Playout::isMated(State state, Seat seat, Seat by) {
    if (state.turn() != seat) {
        state.skip();
    }
    if (state.turn() != seat) {
        return false;
    }
    parries_.clear();
    state.addSteps(seat, parries_);
    const auto isLost = [&](const State& after) { return canTakeState(after, by, seat); };
    if (parries_.empty()) {
        state.pass();
        return isLost(state);
    }
    return std::ranges::all_of(parries_, [&](Step parry) {
        State after = state;
        after.play(parry);
        return isLost(after);
    });
}

/// The network seldom sees a State left to be taken, and cannot tell a mate from a check. So the rules decide those.
int Playout::scoreOfMove(const State& before, const State& after) {
    constexpr int kCostOfDelay = 300;
    // More than any level's noise. A mate that is only kept up looks as good as one that is carried out.
    constexpr int kCostOfSparing = 8000;
    const Seat mover = before.turn();
    budget_.countNode();
    if (std::ranges::any_of(kKingdoms, [&](Seat rival) { return canTakeState(after, rival, mover); })) {
        return kCostOfDelay - kWon;
    }
    for (Seat rival = 0; rival < kSeatCount && after.turn() != kNoSeat; ++rival) {
        if (canTakeState(before, mover, rival) && after.isLeft(rival)) {
            return std::max(-kWon, evaluators_[mover](after) - kCostOfSparing);
        }
        if (after.realm(mover).checks[rival] && isMated(after, rival, mover)) {
            State without = after;
            without.withdraw(rival, SanguoDefeat::StateLost);
            return evaluators_[mover](without) - kCostOfDelay;
        }
    }
    return evaluators_[mover](after);
}

void Playout::playGreedily(State& state, std::uint64_t seed) {
    const Seat seat = state.turn();
    const bool inDanger = isInCheck(state, seat) || state.isCornered(seat);
    steps_.clear();
    state.addSteps(seat, steps_);
    std::optional<std::pair<int, Step>> best;
    for (const Step step : steps_) {
        State after = state;
        after.play(step);
        const bool isForcing = inDanger || !state.field().isEmpty(step.to) || after.quietTurns() == 0 ||
                               after.realm(seat).checks != std::array<bool, kSeatCount>{};
        if (!best || isForcing ||
            Random(seed + step.from * kCellCount + step.to).below(steps_.size()) < kPlayoutWidth) {
            const int score = scoreOfMove(state, after);
            best = best && best->first >= score ? best : std::pair(score, step);
        }
    }
    if (best) {
        state.play(best->second);
    } else {
        state.pass();
    }
}

int Playout::playOn(const State& root, Step step, int plies, std::uint64_t seed) {
    const Seat seat = root.turn();
    State state = root;
    state.play(step);
    Random random(seed);
    int latest = scoreOfMove(root, state);
    auto score = static_cast<float>(latest);
    float share = 1;
    for (int ply = 0; ply < plies && state.turn() != kNoSeat && state.isLeft(seat); ++ply) {
        const State before = state;
        playGreedily(state, random.next());
        const int next = before.turn() == seat ? scoreOfMove(before, state) : evaluators_[seat](state);
        share *= kShareOfLater;
        score += share * static_cast<float>(next - std::exchange(latest, next));
    }
    return static_cast<int>(score);
}

} // namespace zhanqi::sanguo
