#include "app/play/pacer.h"

namespace zhanqi {

Pacer::Pacer(const GameLook& look, const std::function<void(const Move&)>& play) : look_(look) {
    timer_.setSingleShot(true);
    timer_.callOnTimeout([this, play] { play(Move(waiting_)); });
}

void Pacer::schedule(const Move& move, std::span<const Ply> history, bool isMarching) {
    // A piece that is placed makes no journey, a march is routine and a battle takes longer to follow.
    const bool eventful = !history.empty() && look_.narrator().isEventful(history.back());
    const bool brisk = look_.gesture() == Gesture::Place || isMarching;
    const int pause = eventful ? pace_ * 3 / 2 : pace_ / (brisk ? 2 : 1);
    waiting_ = move;
    timer_.start(std::chrono::milliseconds(std::max<qint64>(0, pause - sinceShown_.elapsed())));
}

} // namespace zhanqi
