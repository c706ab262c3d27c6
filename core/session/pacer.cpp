#include "core/session/pacer.h"

namespace zhanqi {

Pacer::Pacer(const std::function<void(const Move&)>& play) {
    timer_.setSingleShot(true);
    timer_.callOnTimeout([this, play] { play(Move(waiting_)); });
}

void Pacer::schedule(const Move& move, std::span<const Ply> history, int pace, bool isRoutine) {
    const bool makesNoJourney = move.from == kNoPoint && move.type != Move::Type::Pass;
    const bool followsEvent = !history.empty() && history.back().isEventful();
    const int pause = followsEvent ? pace * 3 / 2 : pace / (makesNoJourney || isRoutine ? 2 : 1);
    waiting_ = move;
    timer_.start(std::chrono::milliseconds(std::max<qint64>(0, pause - sinceShown_.elapsed())));
}

} // namespace zhanqi
