#pragma once

#include "core/sanguo/claims.h"
#include "core/sanguo/field.h"
#include "core/sanguo/sanguo_detail.h"

namespace zhanqi::sanguo {

/// The rules of play: turns, battles, check and the end. A plain value, cheap to copy for a search.
/// Each action requires that it is legal, and appends what happened to `events` unless that is null.
class State {
public:
    using Events = std::vector<Event>;

    struct Realm {
        bool present = false;
        bool out = false;
        int finishedAs = 0;
        int netCaptures = 0;
        /// As in Standing.
        int turns = 0;
        int counted = 0;
        /// The kingdoms whose State it may take on its next turn.
        std::array<bool, kSeatCount> checks{};
    };

    /// Takes the position that a snapshot shows, under the scoring of its count. Hidden pieces get the rank Unknown,
    /// but for the States, which everyone saw start. A snapshot with no count is the start of a game, with a limit of
    /// `rounds` unless that is 0.
    State(Mode mode, const Snapshot& snapshot, int rounds = 0);

    const Field& field() const { return field_; }
    const Claims& claims() const { return claims_; }
    void setRank(PieceId piece, Rank rank) { field_.setRank(piece, rank); }
    /// kNoSeat after the end.
    Seat turn() const { return turn_; }
    /// For a search that leaves a kingdom out: the turn goes by, and the calls of check stay as they are.
    void skip();
    const Realm& realm(Seat seat) const { return realms_[seat]; }
    bool isLeft(Seat seat) const { return realms_[seat].present && !realms_[seat].out; }
    bool isActive(Seat seat) const { return isLeft(seat) && realms_[seat].finishedAs == 0; }
    /// These four are as in Count.
    int quietTurns() const { return quietTurns_; }
    int turnsToCount() const;
    int rounds() const { return rounds_; }
    int round() const;
    /// Under a limit of rounds; else 0.
    int turnsLeftTo(Seat seat) const { return rounds_ - realms_[seat].turns; }
    /// How many more times territory will be added up, if no kingdom goes out.
    int countsLeft() const;
    /// Only after the end.
    AnyEnum ending() const { return ending_; }
    /// Whether the seat's State is in the Plain, in a group with one empty neighbour.
    bool isCornered(Seat seat) const;

    /// What would come of an attack.
    Clash clashOf(Step attack) const;
    void addAttacks(Seat seat, std::vector<Step>& steps) const;
    /// Appends all the seat's legal moves, the attacks first.
    void addSteps(Seat seat, std::vector<Step>& steps) const;

    /// Those of the seat to move, or else a lone pass. Only before the end.
    std::vector<Move> legalMoves() const;

    void play(Step step, Events* events = nullptr);
    void pass(Events* events = nullptr);
    void withdraw(Seat seat, AnyEnum cause, Events* events = nullptr);
    void end(AnyEnum ending);

private:
    void announceMove(Step step, Events& events) const;
    void fight(Step step, Events* events);
    void travel(Step step, Events* events);
    void claim(PieceId piece, bool hasMoved, bool hasCaptured, Events* events);
    void capture(PieceSet surrounded, Events* events);
    void fell(PieceId piece, Seat by);
    void knockOut(Seat seat, AnyEnum cause, Events* events);
    void settle(Events* events);
    void callCheck(Events* events);
    void endTurn(Events* events);
    void countTurn();
    void findNextTurn(Seat first);
    Seat activeFrom(Seat first) const;

    Field field_;
    Claims claims_;
    std::array<Realm, kSeatCount> realms_{};
    Seat turn_;
    int rounds_;
    /// Turns since a piece last fell or came home.
    int quietTurns_ = 0;
    /// Whether one has done so in this turn.
    bool eventful_ = false;
    AnyEnum ending_ = Ending::Abandoned;
};

/// Of a legal move.
Gait gaitOf(const Field& field, Step step);

} // namespace zhanqi::sanguo
