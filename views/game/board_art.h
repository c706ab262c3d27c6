#pragma once

#include "core/game/snapshot.h"

#include <QPainter>
#include <QPainterPath>

#include <span>

namespace zhanqi {

/// How a board is put before the user.
struct Framing {
    enum class Extent { WholeBoard, OwnArea, OwnAreaAndTray };

    /// The seat at the bottom of the screen.
    Seat bottom = 0;
    /// By seat.
    std::vector<QColor> colours;
    Extent extent = Extent::WholeBoard;
    /// Those of the start, for a board that depends on them. One that is left out has its default.
    Options options;
    /// If there are any, a board may be cut down to the part around these points, and must then be painted clipped.
    std::vector<Point> closeUp;
    /// The id of a BoardStyle; empty for the one that the user has chosen.
    std::string style;
    /// Or else those that the user has turned on are left off.
    bool allowsAids = true;
};

/// One game's geometry and drawing for one framing. A unit is about a pixel in a 1280×720 window.
class BoardArt {
public:
    virtual ~BoardArt() = default;

    virtual QRectF bounds() const = 0;
    /// Those within the framing.
    virtual std::vector<Point> points() const = 0;
    virtual QPointF centre(Point point) const = 0;
    /// The line that a piece follows through these points.
    virtual QPainterPath route(std::span<const Point> path) const = 0;
    virtual void paintBoard(QPainter& painter) const = 0;

    /// Around the origin, as paintPiece draws it.
    virtual QPainterPath pieceOutline() const = 0;
    virtual void paintPiece(QPainter& painter, Seat seat, Kind kind) const = 0;
    /// Less than 1 where a piece would hide what it stands on.
    virtual qreal pieceScale(Point /*point*/) const { return 1; }
    /// A piece's name at its shortest, for a guess.
    virtual QString shortName(Kind kind) const { return QChar(kind); }

    /// Room beside a seat for its name and the turn token; empty if there is none.
    virtual QRectF plateRect(Seat /*seat*/) const { return {}; }
    /// Room for pieces that are off the board; empty if there is none.
    virtual QRectF trayRect() const { return {}; }
};

} // namespace zhanqi
