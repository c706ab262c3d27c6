#include "core/sanguo/ranking.h"

#include "core/sanguo/territory.h"

namespace zhanqi::sanguo {
namespace {

std::array<int, kSeatCount> territorySizes(const State& state) {
    const Claims& claims = state.claims();
    return state.field().mode().isByNearest()
               ? Territory(state.field()).sizes()
               : std::array{claims.of(Wei).size(), claims.of(Shu).size(), claims.of(Wu).size()};
}

int scoreOf(const Standing& standing, const State& state, Seat seat) {
    const Field& field = state.field();
    if (!field.mode().mobile) {
        // Where counts are added up, the territory as it stands says who leads until the first.
        return state.realm(seat).counted > 0 ? standing.counted : standing.territory;
    }
    const Point point = field.point(stateOf(seat));
    const bool isEscorted = field.mode().scoring == Scoring::Escort && point != kNoPoint && field.isHome(seat, point);
    return state.rounds() == 0 ? standing.pieces : standing.home + (isEscorted ? kEscortedStateWorth - 1 : 0);
}

std::array<int, 4> merit(const Standing& standing, const State& state) {
    if (!state.field().mode().mobile) {
        return {standing.score, standing.netCaptures};
    }
    const int earliness = standing.finishedAs == 0 ? 0 : kSeatCount + 1 - standing.finishedAs;
    return {standing.score, standing.netCaptures, earliness, state.rounds() > 0 ? standing.pieces : standing.home};
}

} // namespace

std::vector<std::pair<Point, Seat>> territoryOf(const State& state) {
    if (state.field().mode().isByNearest()) {
        return Territory(state.field()).holdings();
    }
    std::vector<std::pair<Point, Seat>> held;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        for (const Point point : state.claims().of(seat).points()) {
            held.emplace_back(point, seat);
        }
    }
    std::ranges::sort(held);
    return held;
}

std::array<Standing, kSeatCount> standingsOf(const State& state) {
    const Field& field = state.field();
    const std::array<int, kSeatCount> territory = territorySizes(state);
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
        standings[seat].score = scoreOf(standings[seat], state, seat);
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
