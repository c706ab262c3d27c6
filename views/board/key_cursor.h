#pragma once

#include "views/board/board_scene.h"

namespace zhanqi {

/// The keyboard's pointer.
class KeyCursor {
public:
    explicit KeyCursor(BoardScene& scene) : scene_(scene) {}

    /// Where it can stand: the points of the board, and then the pieces that can be taken from the tray.
    std::vector<QPointF> stops() const;
    /// Nothing while it is hidden.
    std::optional<QPointF> position() const { return shown_ ? position_ : std::nullopt; }
    /// To the next stop that way, in a straight line or, on a lattice, a zigzag along one. A hidden cursor only comes
    /// back where it was, or else appears near `start`.
    void step(QPointF direction, QPointF start);
    /// To the next of these points in reading order, or with -1 the one before. It goes round.
    void cycle(const std::vector<Point>& points, int direction);
    void moveTo(QPointF stop);
    void hide();
    /// For a board with other points.
    void forget();

private:
    BoardScene& scene_;
    std::optional<QPointF> position_;
    /// Where its present run of steps up and down began.
    qreal column_ = 0;
    bool shown_ = false;
};

} // namespace zhanqi
