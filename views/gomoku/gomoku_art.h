#pragma once

#include "core/gomoku/grid.h"
#include "views/game/board_art.h"

namespace zhanqi::gomoku {

/// The crossings that carry a dot.
std::vector<Point> starPoints(int size);

/// The board is the same way up for both seats.
class GomokuArt final : public BoardArt {
public:
    explicit GomokuArt(const Framing& framing);

    QRectF bounds() const override { return bounds_; }
    std::vector<Point> points() const override { return Grid(Rules::Freestyle, size_).points(); }
    QPointF centre(Point point) const override;
    QPainterPath route(std::span<const Point> path) const override;
    void paintBoard(QPainter& painter) const override;
    QPainterPath pieceOutline() const override;
    void paintPiece(QPainter& painter, Seat seat, Kind kind) const override;

private:
    void paintSurface(QPainter& painter) const;

    Framing framing_;
    int size_;
    QRectF bounds_;
};

} // namespace zhanqi::gomoku
