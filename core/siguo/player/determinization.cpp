#include "core/siguo/player/determinization.h"

#include "core/siguo/player/material.h"

namespace zhanqi::siguo {
namespace {

constexpr float kSeatWorth = 250;
constexpr float kVictoryWorth = 500;
/// Both sides would rather play on.
constexpr float kDrawWorth = -200;

Rank above(Rank rank) {
    return rank < Marshal ? static_cast<Rank>(rank + 1) : Engineer;
}

int countPlaying(const State& state) {
    return static_cast<int>(
        std::ranges::count_if(state.seats(), [](const SeatState& seat) { return seat.present && !seat.defeated; }));
}

} // namespace

bool seesArmy(const Field& field, Visibility visibility, Seat seat, Seat owner) {
    return seat == owner || visibility == Visibility::Open ||
           (visibility == Visibility::Partners && !field.areEnemies(seat, owner));
}

Determinization::Determinization(const State& state, const PublicHistory& history, Visibility visibility,
                                 const std::array<PieceEstimates*, kSeatCount>& estimates)
    : state_(state), visibility_(visibility), estimates_(estimates),
      known_(&PieceEstimates::onKnown(state.field().rules(), Engineer)) {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        lastSteps_[seat] = history.lastStep(seat);
        for (Seat owner = 0; owner < kSeatCount; ++owner) {
            seesArmy_[seat][owner] = seesArmy(field(), visibility, seat, owner);
        }
    }
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        shown_[piece] = history.shown()[piece];
        moved_[piece] = exposed_[piece] = history.pieceHistory(piece).moves > 0;
        wins_[piece] = static_cast<std::uint8_t>(history.pieceHistory(piece).wins);
    }
    for (const Fight& fight : history.fights()) {
        lastFoes_[seatOf(fight.attacker)] = seatOf(fight.defender);
        lastFoes_[seatOf(fight.defender)] = seatOf(fight.attacker);
    }
    recount();
}

void Determinization::assignRanks(const Ranks& ranks, const PublicHistory& history) {
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (ranks[piece] != Unknown) {
            state_.setRank(piece, ranks[piece]);
        }
    }
    for (const Fight& fight : history.fights()) {
        if (fight.result == Clash::BothFall) {
            continue;
        }
        const bool attackerWon = fight.result == Clash::AttackerWins;
        const PieceId winner = attackerWon ? fight.attacker : fight.defender;
        const PieceId loser = attackerWon ? fight.defender : fight.attacker;
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (seesArmy_[seat][seatOf(loser)]) {
                least_[seat][winner] = std::max(least_[seat][winner], above(field().rank(loser)));
            }
        }
    }
    recount();
}

void Determinization::play(Step step, State::Events* events) {
    const PieceId piece = field().occupant(step.from);
    const PieceId defender = field().occupant(step.to);
    lastSteps_[state_.turn()] = step;
    moved_[piece] = exposed_[piece] = true;
    state_.play(step, events);
    if (defender != kNoPiece) {
        noteBattle(piece, defender);
    }
    if (defender != kNoPiece || !field().isFree(piece) || countPlaying(state_) != seatsPlaying_) {
        recount();
    }
}

void Determinization::skip(State::Events* events) {
    state_.skip(events);
    recount();
}

float Determinization::pointLead(int side) const {
    const float lead = points_[side] - points_[1 - side];
    if (state_.turn() != kNoSeat) {
        return lead;
    }
    if (points_[0] > 0 && points_[1] > 0) {
        return kDrawWorth;
    }
    return lead + (lead > 0 ? kVictoryWorth : -kVictoryWorth);
}

float Determinization::mostToGain(int side) const {
    return points_[1 - side] + kVictoryWorth;
}

void Determinization::noteBattle(PieceId attacker, PieceId defender) {
    lastFoes_[seatOf(attacker)] = seatOf(defender);
    lastFoes_[seatOf(defender)] = seatOf(attacker);
    noteShown(defender);
    for (const auto& [piece, other] : {std::pair(attacker, defender), std::pair(defender, attacker)}) {
        if (field().point(piece) != kNoPoint) {
            noteWin(piece, other);
        }
        const auto headquarters = headquartersOf(seatOf(piece));
        for (const int which : {0, 1}) {
            const PieceId holder = field().occupant(headquarters[which]);
            const PieceId twin = field().occupant(headquarters[1 - which]);
            if (holder != kNoPiece && state_.isShown(holder) && field().rank(holder) == Flag) {
                noteShown(holder);
                exposed_[twin == kNoPiece ? holder : twin] = true;
            }
        }
    }
}

void Determinization::noteWin(PieceId winner, PieceId loser) {
    ++wins_[winner];
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (state_.isPlaying(seat)) {
            const bool seen = seesArmy_[seat][seatOf(loser)];
            const PieceEstimate& guess = estimate(seat, loser);
            const Rank beaten = seen ? field().rank(loser) : guess.lowerQuartileRank;
            if (seen || guess.mine.value == 0) {
                least_[seat][winner] = std::max(least_[seat][winner], above(beaten));
            }
        }
    }
}

void Determinization::noteShown(PieceId piece) {
    shown_[piece] = shown_[piece] || state_.isShown(piece);
}

void Determinization::recount() {
    const Board& board = Board::get();
    points_ = {};
    seatsPlaying_ = countPlaying(state_);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        float points = state_.isPlaying(seat) ? kSeatWorth : 0;
        for (PieceId piece = seat * kArmySize; piece < (seat + 1) * kArmySize; ++piece) {
            const Point point = field().point(piece);
            if (point != kNoPoint && field().rank(piece) != Unknown && board.terrain(point) != Terrain::Headquarters) {
                points += kWorth[field().rank(piece)];
            }
        }
        points_[field().side(seat)] += points;
    }
}

} // namespace zhanqi::siguo
