#pragma once

#include "core/game/position.h"
#include "core/siguo/state.h"

namespace zhanqi::siguo {

/// The referee's side of the rules: what is legal and why not, and who may see what.
class SiguoPosition final : public Position {
public:
    /// `start` shows every rank.
    SiguoPosition(Rules rules, const Snapshot& start, Visibility visibility);

    std::unique_ptr<Position> clone() const override { return std::make_unique<SiguoPosition>(*this); }
    Seat turn() const override { return state_.turn(); }
    std::vector<Move> legalMoves() const override;
    std::optional<Reason> objection(const Move& move) const override;
    std::vector<Event> play(const Move& move) override;
    Snapshot snapshot(Viewpoint viewpoint) const override;

private:
    std::optional<Reason> objectionToPiece(Point from) const;
    std::optional<Reason> objectionToTarget(Point to) const;
    std::optional<Reason> objectionToRoute(Point from, Point to) const;
    bool sees(Viewpoint viewpoint, PieceId piece) const;

    State state_;
    Visibility visibility_;
    std::array<Point, kPieceCount> origins_{};
};

} // namespace zhanqi::siguo
