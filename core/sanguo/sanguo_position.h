#pragma once

#include "core/game/position.h"
#include "core/sanguo/state.h"

namespace zhanqi::sanguo {

/// The referee's side of the rules: what is legal, and who may see what.
class SanguoPosition final : public Position {
public:
    explicit SanguoPosition(const State& state) : state_(state) {}

    std::unique_ptr<Position> clone() const override { return std::make_unique<SanguoPosition>(*this); }
    const State& state() const { return state_; }
    Seat turn() const override { return state_.turn(); }
    std::vector<Move> legalMoves() const override;
    std::optional<Reason> objection(const Move& move) const override;
    std::vector<Event> play(const Move& move) override;
    Snapshot snapshot(Viewpoint viewpoint) const override;

private:
    bool sees(Viewpoint viewpoint, PieceId piece) const;
    std::vector<Cornered> cornered() const;

    State state_;
};

} // namespace zhanqi::sanguo
