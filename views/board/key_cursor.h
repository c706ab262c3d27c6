#pragma once

#include "views/board/board_scene.h"

namespace zhanqi {

/// The keyboard's pointer. It stands on a point of the board, or on a piece in the tray.
class KeyCursor {
public:
    explicit KeyCursor(BoardScene& scene) : scene_(scene) {}

    /// Nothing while it is hidden.
    std::optional<QPointF> position() const { return shown_ ? position_ : std::nullopt; }
    /// To the nearest stop that way. A hidden cursor only comes back where it was, or else appears near `start`.
    void step(QPointF direction, QPointF start);
    void hide();
    /// For a board with other points.
    void forget();

private:
    std::vector<QPointF> stops() const;

    BoardScene& scene_;
    std::optional<QPointF> position_;
    bool shown_ = false;
};

} // namespace zhanqi
