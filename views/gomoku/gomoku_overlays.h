#pragma once

#include "core/storage/board_options.h"
#include "views/board/board_scene.h"
#include "views/board/game_overlays.h"

namespace zhanqi::gomoku {

inline constexpr Switch kMoveNumbers{"moveNumbers"};

/// Fouls, the winning row, what an opening rule allows, and the numbers on the stones.
class GomokuOverlays final : public GameOverlays {
public:
    explicit GomokuOverlays(BoardScene& scene);

    void snapshotChanged(const Snapshot& /*before*/) override;
    /// Shows the rows that make that point a foul, if it is one.
    void hover(Point point) override;
    QStringList describe(Point point, const std::vector<Move>& moves) const override;
    void paintOnPiece(QPainter& painter, PieceId piece) const override;
    QRectF placeBanner(const QRectF& centred) const override;

private:
    void paintAllowedArea(QPainter& painter, int reach) const;
    void paintOffers(QPainter& painter) const;
    std::optional<Reason> foulShownAt(Point point) const;
    void showFoulsAndRows();
    void paintFoulsAndRows(QPainter& painter) const;

    std::unique_ptr<PaintedItem> foulsAndRows_ = makeItem(zhanqi::Layer::Signs);
    std::unique_ptr<PaintedItem> opening_ = makeItem(zhanqi::Layer::Trails);
    Point explained_ = kNoPoint;
};

} // namespace zhanqi::gomoku
