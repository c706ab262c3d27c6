#pragma once

#include "views/board/game_overlays.h"

namespace zhanqi::gomoku {

/// Fouls, the winning row, and the numbers on the stones.
class GomokuOverlays final : public GameOverlays {
public:
    explicit GomokuOverlays(BoardScene& scene);

    void follow(const Snapshot& /*before*/) override { showFoulsAndRows(); }
    /// Shows the rows that make that point a foul, if it is one.
    void hover(Point point) override;
    void paintOnPiece(QPainter& painter, PieceId piece) const override;
    QRectF placeBanner(const QRectF& centred) const override;

private:
    void showFoulsAndRows();
    void paintFoulsAndRows(QPainter& painter) const;

    std::unique_ptr<PaintedItem> foulsAndRows_ = makeItem(Layer::Signs);
    Point explained_ = kNoPoint;
};

} // namespace zhanqi::gomoku
