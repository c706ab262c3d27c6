#include "core/session/coach.h"

namespace zhanqi {

void Coach::consider(const Game& game, const Observation& known, const Move& move) {
    constexpr double kCostPerLevel = 0.2;
    // A first look is rough, so it doubts a move sooner than it would object.
    constexpr double kDoubtedShare = 0.7;
    const double least = ReviewedMove::kBlunder + kCostPerLevel * pupilsLevel_;
    job_.start([critic = &game.critic(), known, move,
                least](const std::stop_token& stop) { return critic->judge(known, move, kDoubtedShare * least, stop); },
               [this, move, least](std::optional<ReviewedMove> verdict) {
                   if (verdict && verdict->cost >= least) {
                       objection_ = std::move(verdict);
                       emit objected();
                   } else {
                       emit passed(move);
                   }
               },
               // A coach that fails must not hold the game up.
               [this, move](const Reason& /*reason*/) { emit passed(move); });
}

void Coach::dropMove() {
    job_.cancel();
    objection_.reset();
}

} // namespace zhanqi
