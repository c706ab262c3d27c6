#pragma once

#include "core/siguo/player/piece_estimate.h"
#include "core/siguo/siguo_position.h"

namespace zhanqi::siguo {

/// What a seat did with its last move.
struct LastMove {
    enum Deed : std::uint8_t { None, Quiet, Won, Lost, Traded };
    /// From a point to itself if the seat has not moved.
    Step step{};
    Deed deed = None;
    /// The seat that it attacked, or kNoSeat.
    Seat against = kNoSeat;
};

/// A game with every rank filled in, real or sampled, together with what each seat thinks of the others' pieces.
/// Cheap to copy. A seat's choice of move must rest on `estimate` for every piece that is not its own.
class Determinization {
public:
    /// As a viewer: someone who is shown no more than everyone is.
    static constexpr Seat kOnlooker = kSeatCount;
    static constexpr int kViewers = kSeatCount + 1;

    /// Keeps the pointers: each viewer's estimates as of the end of the history.
    Determinization(const State& state, const PublicHistory& history, Visibility visibility, SeatSet people,
                    const std::array<PieceEstimates*, kViewers>& estimates);

    /// Sets the ranks that are not Unknown, and lets each seat recall what its own fallen pieces lost to.
    void assignRanks(const Ranks& ranks, const PublicHistory& history);
    /// From now on its enemies see the ranks of that army.
    void expose(Seat owner);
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
    /// What everyone thinks of the piece, and what either of its enemies has found out besides. It rests on their
    /// ranks, so it may judge play but not steer it.
    const PieceEstimate& estimateByEnemies(PieceId piece) const;

    // Everyone knows these.
    bool isPerson(Seat seat) const { return people_[seat]; }
    bool isShown(PieceId piece) const { return shown_[piece]; }
    bool hasMoved(PieceId piece) const { return moves_[piece] > 0; }
    int moves(PieceId piece) const { return moves_[piece]; }
    /// Of a piece that has moved.
    int pliesSinceMove(PieceId piece) const { return plies_ - lastMovePlies_[piece]; }
    int wins(PieceId piece) const { return wins_[piece]; }
    const LastMove& lastMove(Seat seat) const { return lastMoves_[seat]; }
    /// The step of the seat to move undoes its last, and neither is an attack.
    bool goesStraightBack(Step step) const {
        const LastMove& last = lastMoves_[state_.turn()];
        return last.deed == LastMove::Quiet && step == Step{last.step.to, last.step.from} && field().isEmpty(step.to);
    }
    /// The seat that it last fought, or kNoSeat.
    Seat lastFoe(Seat seat) const { return lastFoes_[seat]; }

private:
    void recall(const Fight& fight, const PublicHistory& history);
    void noteBattle(PieceId attacker, PieceId defender);
    void noteWin(Seat viewer, PieceId winner, PieceId loser);
    void noteShown(PieceId piece);

    State state_;
    Visibility visibility_;
    SeatSet people_;
    std::array<PieceEstimates*, kViewers> estimates_;
    const PieceEstimate* known_;
    int plies_;
    std::array<std::array<bool, kSeatCount>, kViewers> seesArmy_{};
    std::array<Ranks, kViewers> least_{};
    std::array<bool, kPieceCount> shown_{};
    std::array<bool, kPieceCount> exposed_{};
    std::array<std::uint8_t, kPieceCount> wins_{};
    std::array<std::uint16_t, kPieceCount> moves_{};
    std::array<std::uint16_t, kPieceCount> lastMovePlies_{};
    std::array<LastMove, kSeatCount> lastMoves_{};
    std::array<Seat, kSeatCount> lastFoes_{kNoSeat, kNoSeat, kNoSeat, kNoSeat};
};

} // namespace zhanqi::siguo
