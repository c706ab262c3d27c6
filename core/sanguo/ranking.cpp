#include "core/sanguo/ranking.h"

#include "core/sanguo/territory.h"

namespace zhanqi::sanguo {
namespace {

std::array<int, 4> merit(const Standing& standing, const State& state) {
    const bool limited = state.rounds() > 0;
    if (!state.field().mode().mobile) {
        // Until the first count, the territory as it stands says who leads.
        return {standing.counted, limited && standing.counted > 0 ? 0 : standing.territory, standing.netCaptures};
    }
    const int earliness = standing.finishedAs == 0 ? 0 : kSeatCount + 1 - standing.finishedAs;
    return {limited ? standing.home : standing.pieces, standing.netCaptures, earliness,
            limited ? standing.pieces : standing.home};
}

} // namespace

std::array<Standing, kSeatCount> standingsOf(const State& state) {
    const Field& field = state.field();
    const bool mobile = field.mode().mobile;
    const std::array<int, kSeatCount> territory = mobile ? std::array<int, kSeatCount>{} : Territory(field).sizes();
    std::array<Standing, kSeatCount> standings{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        standings[seat] = {.territory = territory[seat],
                           .counted = state.realm(seat).counted,
                           .netCaptures = state.realm(seat).netCaptures,
                           .finishedAs = state.realm(seat).finishedAs,
                           .turns = state.realm(seat).turns};
    }
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (field.point(piece) != kNoPoint) {
            ++standings[seatOf(piece)].pieces;
            standings[seatOf(piece)].home += field.isHome(seatOf(piece), field.point(piece)) ? 1 : 0;
        }
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        for (Seat other = 0; other < kSeatCount && state.isLeft(seat); ++other) {
            const bool ahead = state.isLeft(other) && merit(standings[other], state) > merit(standings[seat], state);
            standings[seat].place += other == seat || ahead ? 1 : 0;
        }
    }
    return standings;
}

std::optional<Outcome> outcomeOf(const State& state) {
    if (state.turn() != kNoSeat) {
        return std::nullopt;
    }
    Outcome outcome{state.ending(), {}};
    if (isRanked(outcome.ending) || outcome.ending == Ending::EnemiesDefeated) {
        const auto standings = standingsOf(state);
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (standings[seat].place == 1) {
                outcome.winners.push_back(seat);
            }
        }
    }
    outcome.isShared = outcome.winners.size() > 1;
    return outcome;
}

} // namespace zhanqi::sanguo
