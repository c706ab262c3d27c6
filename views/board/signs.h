#pragma once

#include "core/game/event.h"
#include "views/game/board_art.h"

/// What is drawn on top of any game's board to help the player.
namespace zhanqi {

inline constexpr QColor kSignGold(0xf2, 0xb7, 0x05);

QPen roundPen(const QColor& colour, qreal width);
/// A piece's outline on that point, enlarged.
QPainterPath outlineAt(const BoardArt& art, Point point, qreal scale);

/// The way that a move went, for beneath the pieces.
void paintTrail(QPainter& painter, const BoardArt& art, std::span<const Point> path, const QColor& colour);
/// Around the piece or the point that a question is about.
void paintRing(QPainter& painter, const BoardArt& art, Point point);
/// Corner marks around the point where a move ended.
void paintBrackets(QPainter& painter, const BoardArt& art, Point point, const QColor& colour);
/// Every move that the piece has made, from a ring where it started, with a burst where it fought.
void paintTrace(QPainter& painter, const BoardArt& art, std::span<const Ply> history, PieceId piece);
/// Around a board that shows an earlier position than the present.
void paintLookBackFrame(QPainter& painter, const QRectF& board);
/// It points that many degrees anticlockwise from the right.
void paintArrowhead(QPainter& painter, QPointF tip, qreal angle, qreal size, const QColor& colour);
/// A mark on its tag, struck out once it is disproved.
void paintGuess(QPainter& painter, const QRectF& tag, const QString& sign, bool isDisproved);
/// These four paint around the origin.
void paintGrade(QPainter& painter, const BoardArt& art, bool isRight);
void paintCross(QPainter& painter, qreal radius);
void paintBurst(QPainter& painter, qreal radius);
void paintMissile(QPainter& painter, qreal angle);

void paintEmblem(QPainter& painter, const QRectF& rect, const QString& emblem, const QColor& colour);

/// In the largest size up to that one at which it fits.
void paintWrapped(QPainter& painter, const QRectF& rect, const QString& words, int size, const QColor& colour,
                  bool isBold);

struct Plate {
    QString title;
    QString detail;
    QString emblem;
    QColor colour;
    bool hasTurn = false;
    bool defeated = false;
    /// Shown in place of the detail, and loudly.
    QString alarm;
    /// The time left for the move.
    QString clock;
    /// The id of the character whose face it bears, if any.
    QString character;
    bool operator==(const Plate&) const = default;
};

void paintPlate(QPainter& painter, const QRectF& rect, const Plate& plate);
void paintCallOut(QPainter& painter, const QRectF& rect, const QString& words);

struct Banner {
    /// Empty for no banner.
    QString title;
    QString detail;
    /// The first row holds the headings.
    QList<QStringList> table;
    /// The one that stands out, if any.
    qsizetype ownRow = -1;

    QSizeF size() const;
};
void paintBanner(QPainter& painter, const QRectF& rect, const Banner& banner);

} // namespace zhanqi
