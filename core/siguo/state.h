#pragma once

#include "core/siguo/field.h"
#include "core/siguo/siguo_detail.h"
#include "core/siguo/siguo_events.h"

#include <bitset>

namespace zhanqi::siguo {

/// The rules of play: turns, battles, defeats and the end. A plain value, cheap to copy for a search.
/// Each action requires that it is legal, and appends what happened to `events` unless that is null.
class State {
public:
    using Events = std::vector<Event>;

    /// Takes the position that a snapshot shows; its hidden pieces get the rank Unknown.
    State(Rules rules, const Snapshot& snapshot);

    void play(Step step, Events* events = nullptr);
    void skip(Events* events = nullptr);
    void withdraw(Seat seat, AnyEnum cause, Events* events = nullptr);
    void end(AnyEnum ending, Events* events = nullptr);

    const Field& field() const { return field_; }
    void setRank(PieceId piece, Rank rank) { field_.setRank(piece, rank); }
    /// kNoSeat after the end.
    Seat turn() const { return turn_; }
    bool isPlaying(Seat seat) const { return seats_[seat].active; }
    const std::array<SeatState, kSeatCount>& seats() const { return seats_; }
    bool isShown(PieceId piece) const { return shown_[piece]; }
    int movesToDraw() const { return detail_.movesToDraw; }
    int skips(Seat seat) const { return detail_.skips[seat]; }
    const Detail& detail() const { return detail_; }
    std::optional<Outcome> outcome() const;

private:
    void fight(PieceId attacker, PieceId defender, Events* events);
    void reveal(PieceId piece, Reveal cause, Events* events);
    void showFlag(Seat seat, Events* events);
    void defeat(Seat seat, AnyEnum cause, Events* events);
    void passTurn(Events* events);
    void settleTurn(Events* events);

    Field field_;
    std::array<SeatState, kSeatCount> seats_;
    std::bitset<kPieceCount> shown_;
    Seat turn_;
    Detail detail_;
    AnyEnum ending_ = Ending::Abandoned;
};

} // namespace zhanqi::siguo
