#include "core/siguo/player/material.h"

#include "core/siguo/state.h"

#include "core/siguo/siguo_detail.h"
#include <numeric>

namespace zhanqi::siguo {
namespace {

std::vector<double> strengths(const Snapshot& snapshot, const Beliefs& beliefs) {
    const double army = std::inner_product(kCopies.begin(), kCopies.end(), kWorth.begin(), 0.0);
    const auto armiesPerSide = static_cast<double>(std::ranges::count_if(snapshot.seats, &SeatState::present)) / 2;
    std::vector<double> bySide(2);
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (snapshot.pieces[piece].point != kNoPoint) {
            bySide[snapshot.seats[seatOf(piece)].side] += expectedWorth(beliefs[piece]) / (army * armiesPerSide);
        }
    }
    return bySide;
}

} // namespace

float expectedWorth(const Odds& odds) {
    return std::inner_product(odds.begin(), odds.end(), kWorth.begin(), 0.0F);
}

std::vector<double> materialShares(const Snapshot& snapshot) {
    // The rule sets differ only in moves and battles, and a history of no plies has neither.
    const PublicHistory noHistory(Rules::Classic, snapshot);
    return strengths(snapshot, evenBeliefs(deduceKnowledge(noHistory, ranksIn(snapshot))));
}

bool wouldAcceptDraw(const Model& model, const Observation& observation) {
    const Snapshot& snapshot = observation.snapshot;
    const auto bySide = strengths(snapshot, BeliefState(model, observation).beliefs);
    const int side = snapshot.seats[observation.seat].side;
    const bool stalled = detailOf(snapshot).movesToDraw < kQuietMovesToDraw / 2;
    return bySide[side] < bySide[1 - side] * (stalled ? 1.1 : 0.85);
}

} // namespace zhanqi::siguo
