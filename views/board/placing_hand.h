#pragma once

#include "views/board/board_input.h"
#include "views/board/board_scene.h"

namespace zhanqi {

/// A piece takes a second click on the same point.
inline constexpr Switch kConfirmClicks{"confirmClicks"};

/// Placing pieces: a ghost that snaps to the nearest point, and an optional second click to confirm.
class PlacingHand {
public:
    explicit PlacingHand(BoardScene& scene);

    /// `position` is in the scene; nothing when the pointer has left it.
    void hover(const BoardInput& input, std::optional<QPointF> position);
    void click(BoardInput& input, QPointF position);
    /// After the position has changed: forgets a click that awaits confirmation, and looks again under the pointer.
    void refresh(const BoardInput& input);
    /// kNoPoint while no ghost is shown.
    Point ghostPoint() const { return ghostPoint_; }

private:
    BoardScene& scene_;
    PaintedItem* ghost_ = new PaintedItem(Layer::Pieces);
    std::optional<QPointF> pointer_;
    Point ghostPoint_ = kNoPoint;
    Point awaitingConfirmation_ = kNoPoint;
};

} // namespace zhanqi
