#pragma once

#include "core/game/event.h"
#include "views/board/board_art.h"

/// What is drawn on top of any game's board to help the player.
namespace zhanqi {

/// The way that a move went, for beneath the pieces.
void paintTrail(QPainter& painter, const BoardArt& art, std::span<const Point> path, const QColor& colour);
/// Corner marks around the point where a move ended.
void paintBrackets(QPainter& painter, const BoardArt& art, Point point, const QColor& colour);
void paintHint(QPainter& painter, const BoardArt& art, const Move& move);
/// A dot on an empty point, a ring around a piece.
void paintDestination(QPainter& painter, const BoardArt& art, Point point, bool occupied, const QColor& colour);
/// These three paint around the origin.
void paintGuess(QPainter& painter, const BoardArt& art, Kind guess);
void paintCross(QPainter& painter, qreal radius);
void paintBurst(QPainter& painter, qreal radius);

void paintEmblem(QPainter& painter, const QRectF& rect, const QString& emblem, const QColor& colour);

struct Plate {
    QString title;
    QString detail;
    QString emblem;
    QColor colour;
    bool hasTurn = false;
    bool defeated = false;
    bool operator==(const Plate&) const = default;
};

void paintPlate(QPainter& painter, const QRectF& rect, const Plate& plate);
void paintBanner(QPainter& painter, const QRectF& rect, const QString& title, const QString& detail);

} // namespace zhanqi
