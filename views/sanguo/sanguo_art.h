#pragma once

#include "core/sanguo/board.h"
#include "core/sanguo/sanguo_detail.h"
#include "views/game/board_art.h"
#include "views/style/theme.h"

namespace zhanqi::sanguo {

/// The board as a map, turned so that the bottom seat sets up at the bottom.
class SanguoArt final : public BoardArt {
public:
    explicit SanguoArt(Framing framing);

    QRectF bounds() const override;
    std::vector<Point> points() const override { return points_; }
    QPointF centre(Point point) const override;
    QPainterPath route(std::span<const Point> path) const override;
    void paintBoard(QPainter& painter) const override;
    QPainterPath pieceOutline() const override;
    void paintPiece(QPainter& painter, Seat seat, Kind kind) const override;
    QString shortName(Kind kind) const override;
    QRectF plateRect(Seat seat) const override;
    QRectF trayRect() const override;
    /// On the flank beneath a rival's plate.
    QRectF cardRect(Seat seat) const;

    /// Beneath the pieces.
    void paintTerritory(QPainter& painter, const Count& count) const;
    /// The points that a move of that kingdom would gain and give up.
    void paintLandChange(QPainter& painter, Seat seat, const std::vector<Point>& gained,
                         const std::vector<Point>& lost) const;
    /// Over the pieces: marks each State that must be saved at once.
    void paintAlarms(QPainter& painter, const Snapshot& snapshot) const;

private:
    /// The theme, as the board's material has it.
    Theme colours() const;
    bool isWhole() const { return framing_.extent == Framing::Extent::WholeBoard; }
    QRectF extentOfPoints() const;
    /// The land around the points on show that pass the test, with no seams.
    QPainterPath region(const std::function<bool(const Site&)>& test) const;
    void paintCountryside(QPainter& painter) const;
    void paintStrongholds(QPainter& painter, Seat seat) const;
    void paintPlain(QPainter& painter) const;
    void paintLattice(QPainter& painter) const;
    void paintLatticeOver(QPainter& painter, const std::vector<Point>& points) const;
    void paintLinesAndPoints(QPainter& painter, const QList<QLineF>& lines, const std::vector<Point>& points) const;
    void paintLegend(QPainter& painter) const;
    void paintBanners(QPainter& painter) const;
    QColor wallColour(Seat seat) const;
    QColor landColour(Seat seat) const;

    Framing framing_;
    Mode mode_;
    int sixthsTurned_;
    std::vector<Point> points_;
};

} // namespace zhanqi::sanguo
