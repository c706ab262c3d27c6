#include "core/sanguo/player/evaluation.h"

#include "core/sanguo/ranking.h"

#include <cmath>
#include <numbers>

namespace zhanqi::sanguo {
namespace {

constexpr float kScoreOfMerit = 3000;

/// Without a limit, armies that stay out to fight could dodge each other for ever. So an urge to go home grows in a
/// quiet spell, and once the game has lasted as long as the way home takes.
int homewardUrgeIn(const State& state, int movesPlayed) {
    constexpr int kUrgeOfStep = 40;
    constexpr int kTurnsPerStep = 12;
    constexpr int kMostSteps = 30;
    const int overdue = std::max(0, movesPlayed - (state.field().mode().hidden ? 420 : 150));
    return costOfTurn(state) > 0
               ? kUrgeOfStep * std::min(kMostSteps, 1 + (state.quietTurns() + overdue) / kTurnsPerStep)
               : 0;
}

/// The moves that the army still needs, and one more for each piece that is out. One that has fallen counts as far from
/// home, so that no loss is a gain.
int movesOwed(const State& state, Seat seat, int movesHome) {
    const Field& field = state.field();
    const int farFromHome = field.mode().hidden ? 19 : 6;
    int owed = movesHome;
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        owed += field.point(piece) == kNoPoint ? farFromHome : field.isHome(seat, field.point(piece)) ? 0 : 1;
    }
    return owed;
}

/// The merit of one rival who would be as likely to win as these two together: their log-sum-exp, by a cubic.
float together(float first, float second, float spread) {
    constexpr float kSpreadsOfReach = 4;
    const float nearness = std::max(0.0F, 1 - std::abs(first - second) / (kSpreadsOfReach * spread));
    return std::max(first, second) + std::numbers::ln2_v<float> * spread * nearness * nearness * nearness;
}

/// Even a great lead must score less than the win itself, and yet more than a smaller one.
int bounded(float score) {
    return static_cast<int>(kWon * score / (kWon + std::abs(score)));
}

} // namespace

Evaluator::Evaluator(const Network& network, const State& root, Seat seat, int movesPlayed, float rivalry)
    : network_(network), inputsOf_(root), seat_(seat),
      rivalry_(root.isLeft(Wei) && root.isLeft(Shu) && root.isLeft(Wu) ? rivalry : 1),
      homewardUrge_(homewardUrgeIn(root, movesPlayed)) {
    merits(root);
    spread_ = network.spreads[inputs_[seat].output];
    urgeAtRoot_ = urgeIn(root);
}

/// The part of the score that is not merit, for the position last seen.
int Evaluator::urgeIn(const State& state) const {
    // For each part of a piece that is home early. In a walk it matters little to the result in which order the
    // journeys are made, and an army that puts them all off is no pleasure to play against.
    constexpr int kUrgeToSetOut = 10;
    // For each move of the State in open play without a limit, where nothing is gained by leaving it out.
    constexpr int kUrgeOfState = 400;
    const Mode mode = state.field().mode();
    const WayHome& way = inputsOf_.wayOf(seat_);
    const int toSetOut = mode.hidden ? kUrgeToSetOut * way.earliness() : -kUrgeOfState * way.stateMoves;
    return toSetOut - (homewardUrge_ > 0 ? homewardUrge_ * movesOwed(state, seat_, way.moves) : 0);
}

float Evaluator::rivalsIn(const State& state, const Merits& merits) const {
    const Seat next = (seat_ + 1) % kSeatCount;
    const Seat last = (seat_ + 2) % kSeatCount;
    return state.isLeft(next) && state.isLeft(last) ? together(merits[next], merits[last], spread_)
                                                    : merits[state.isLeft(next) ? next : last];
}

Merits Evaluator::merits(const State& state) {
    if (state.turn() == kNoSeat) {
        return finalMerits(state);
    }
    const std::array<Inputs, kSeatCount>& inputs = inputsOf_(state);
    Merits merits{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (state.isLeft(seat)) {
            network_.update(sums_[seat], inputs_[seat], inputs[seat]);
            inputs_[seat] = inputs[seat];
            merits[seat] = state.isActive(seat) ? network_.merit(sums_[seat], inputs[seat]) : inputs[seat].forecast;
        }
    }
    return merits;
}

int Evaluator::operator()(const State& state) {
    if (!state.isLeft(seat_)) {
        return -kWon;
    }
    if (state.turn() == kNoSeat && state.ending() == AnyEnum(Ending::EnemiesDefeated)) {
        return kWon;
    }
    const Merits all = merits(state);
    if (state.turn() == kNoSeat) {
        // The margin counts too, since the rivals may not play the moves that a search expects of them.
        constexpr float kFirstPlace = 1.5F;
        const float margin = all[seat_] - rivalsIn(state, all);
        return bounded(kScoreOfMerit * (margin + (standingsOf(state)[seat_].place == 1 ? kFirstPlace : -kFirstPlace)));
    }
    const float lead = all[seat_] - rivalry_ * rivalsIn(state, all);
    return bounded(kScoreOfMerit * lead + static_cast<float>(urgeIn(state) - urgeAtRoot_));
}

double Evaluator::chanceOf(int score) const {
    // People play less evenly than the network does, and an urge must not pass for a change in the odds.
    constexpr float kLeastSpread = 0.5F;
    constexpr int kUrgesOfLogit = 4;
    const double lead = 1.0 * kWon * score / std::max(1, kWon - std::abs(score));
    return 1 / (1 + std::exp(-lead /
                             (1.0 * kScoreOfMerit * std::max(kLeastSpread, spread_) + kUrgesOfLogit * homewardUrge_)));
}

} // namespace zhanqi::sanguo
