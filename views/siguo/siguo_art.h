#pragma once

#include "core/siguo/board.h"
#include "views/game/board_art.h"
#include "views/style/theme.h"

namespace zhanqi::siguo {

QString emblemOf(Seat seat);

class SiguoArt final : public BoardArt {
public:
    explicit SiguoArt(Framing framing) : framing_(std::move(framing)) {}

    QRectF bounds() const override;
    std::vector<Point> points() const override;
    QPointF centre(Point point) const override;
    QPainterPath route(std::span<const Point> path) const override;
    void paintBoard(QPainter& painter) const override;
    QPainterPath pieceOutline() const override;
    void paintPiece(QPainter& painter, Seat seat, Kind kind) const override;
    QString shortName(Kind kind) const override;
    qreal pieceScale(Point point) const override;
    /// Room for a seat's plate and, under it, its last move and its losses. Requires the whole board.
    QRectF cardRect(Seat seat) const;
    QRectF plateRect(Seat seat) const override;
    QRectF trayRect() const override;

private:
    /// The theme, as the board's material has it.
    Theme colours() const;
    /// Of posts and camps.
    QColor lineColour() const;
    bool isWhole() const { return framing_.extent == Framing::Extent::WholeBoard; }
    bool shows(Point point) const { return isWhole() || areaOf(point) == framing_.bottom; }
    QRectF areaRect(Seat seat) const;
    void paintPaper(QPainter& painter) const;
    void paintLinks(QPainter& painter) const;
    void paintPoint(QPainter& painter, Point point) const;
    void paintCoordinates(QPainter& painter) const;

    Framing framing_;
};

} // namespace zhanqi::siguo
