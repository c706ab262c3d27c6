#pragma once

#include "core/siguo/player/piece_estimate.h"
#include "core/siguo/siguo_position.h"

namespace zhanqi::siguo {

/// Whether the seat is shown the ranks of the owner's army.
bool seesArmy(const Field& field, Visibility visibility, Seat seat, Seat owner);

/// A game with every rank filled in, real or sampled, together with what each seat thinks of the others' pieces.
/// Cheap to copy. A seat's choice of move must rest on `estimate` for every piece that is not its own.
class Determinization {
public:
    /// Keeps the pointers: each seat's estimates as of the end of the history.
    Determinization(const State& state, const PublicHistory& history, Visibility visibility,
                    const std::array<PieceEstimates*, kSeatCount>& estimates);

    /// Sets the ranks that are not Unknown, and lets each seat recall what its own fallen pieces lost to.
    void assignRanks(const Ranks& ranks, const PublicHistory& history);
    void play(Step step, State::Events* events = nullptr);
    void skip(State::Events* events = nullptr);

    const State& state() const { return state_; }
    const Field& field() const { return state_.field(); }
    Visibility visibility() const { return visibility_; }
    const PieceEstimate& estimate(Seat viewer, PieceId piece) const {
        if (shown_[piece] || seesArmy_[viewer][seatOf(piece)]) {
            return known_[field().rank(piece)];
        }
        return estimates_[viewer]->on(piece, least_[viewer][piece], exposed_[piece]);
    }

    // Everyone knows these.
    bool isShown(PieceId piece) const { return shown_[piece]; }
    bool hasMoved(PieceId piece) const { return moved_[piece]; }
    int wins(PieceId piece) const { return wins_[piece]; }
    Step lastStep(Seat seat) const { return lastSteps_[seat]; }
    /// The seat that it last fought, or kNoSeat.
    Seat lastFoe(Seat seat) const { return lastFoes_[seat]; }

    /// The side's lead in points: pieces, seats still playing, and the result once there is one. It rests on every
    /// rank, so it may judge play but not steer it.
    float pointLead(int side) const;
    /// What the side would add to its point lead by winning without another loss.
    float mostToGain(int side) const;

private:
    void noteBattle(PieceId attacker, PieceId defender);
    void noteWin(PieceId winner, PieceId loser);
    void noteShown(PieceId piece);
    void recount();

    State state_;
    Visibility visibility_;
    std::array<PieceEstimates*, kSeatCount> estimates_;
    const PieceEstimate* known_;
    std::array<std::array<bool, kSeatCount>, kSeatCount> seesArmy_{};
    std::array<Ranks, kSeatCount> least_{};
    std::array<bool, kPieceCount> shown_{};
    std::array<bool, kPieceCount> moved_{};
    std::array<bool, kPieceCount> exposed_{};
    std::array<std::uint8_t, kPieceCount> wins_{};
    std::array<Step, kSeatCount> lastSteps_{};
    std::array<Seat, kSeatCount> lastFoes_{kNoSeat, kNoSeat, kNoSeat, kNoSeat};
    std::array<float, 2> points_{};
    int seatsPlaying_ = 0;
};

} // namespace zhanqi::siguo
