#pragma once

#include "core/sanguo/sanguo_events.h"
#include "views/board/ply_animation.h"

namespace zhanqi::sanguo {

/// Adds hops, shots, surroundings and the call of check.
class SanguoAnimation final : public PlyAnimation {
public:
    SanguoAnimation(BoardScene& scene, const Ply& ply, const Snapshot& after, Timing timing);

private:
    void showJourney(qreal progress) override;
    void beginSequel() override;
    void showSequel(qreal progress) override;
    QPointF clashPoint() const override;
    void showSurrounding(const Surrounded& surrounded);

    Gait gait_;
    /// Both are among the effects.
    PaintedItem* missile_ = nullptr;
    std::vector<PaintedItem*> nooses_;
};

} // namespace zhanqi::sanguo
