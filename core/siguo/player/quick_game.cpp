#include "core/siguo/player/quick_game.h"

#include "core/siguo/player/information_set.h"

namespace zhanqi::siguo {
namespace {

/// Odd, so that it favours no seat.
constexpr int kPliesPerDeduction = 19;

} // namespace

QuickGame::QuickGame(const Model& model, Rules rules, const Snapshot& start, Visibility visibility, SeatSet people,
                     Seat exposed)
    : model_(model), visibility_(visibility), people_(people), exposed_(exposed), history_(rules, start) {
    deduce(State(rules, start));
}

Ply QuickGame::play(Step step) {
    Ply ply{.move = moveOf(step), .seat = position_->state().turn()};
    if (step == kSkip) {
        position_->skip(&ply.events);
    } else {
        position_->play(step, &ply.events);
    }
    history_.record(ply);
    if (history_.plies() % kPliesPerDeduction == 0 && !isOver()) {
        deduce(position_->state());
    }
    return ply;
}

void QuickGame::deduce(State state) {
    PieceEstimates* common = &estimates_.emplace(
        state.field().rules(), visibility_ == Visibility::Open ? Beliefs{} : publicBeliefs(model_, history_, people_));
    position_.emplace(state, history_, visibility_, people_, std::array{common, common, common, common, common});
    if (exposed_ != kNoSeat) {
        position_->expose(exposed_);
    }
    position_->assignRanks(kNoRanks, history_);
}

} // namespace zhanqi::siguo
