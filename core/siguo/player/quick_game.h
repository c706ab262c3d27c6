#pragma once

#include "core/siguo/player/playout.h"

namespace zhanqi::siguo {

/// A game that policy networks can play in a millisecond. Beliefs cost far more than moves, so all seats share those of
/// an onlooker, worked out now and then, and each narrows them as it does inside a search.
class QuickGame {
public:
    /// The snapshot shows every rank. The army of an `exposed` seat is known to its enemies. Keeps a reference to the
    /// model.
    QuickGame(const Model& model, Rules rules, const Snapshot& start, Visibility visibility, SeatSet people,
              Seat exposed = kNoSeat);

    const Determinization& position() const { return *position_; }
    const PublicHistory& history() const { return history_; }
    bool isOver() const { return position_->state().turn() == kNoSeat; }

    /// Takes kSkip too.
    Ply play(Step step);

private:
    void deduce(State state);

    const Model& model_;
    Visibility visibility_;
    SeatSet people_;
    Seat exposed_;
    PublicHistory history_;
    std::optional<PieceEstimates> estimates_;
    std::optional<Determinization> position_;
};

} // namespace zhanqi::siguo
