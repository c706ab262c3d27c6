#pragma once

#include "views/board/painted_item.h"
#include "views/game/board_art.h"

namespace zhanqi {

class BoardScene;

/// What one game draws on a scene beside its board and pieces. It lives as long as the scene keeps its stage, and this
/// base suits a game that has nothing of its own to draw.
class GameOverlays {
public:
    explicit GameOverlays(BoardScene& scene) : scene_(scene) {}
    virtual ~GameOverlays() = default;
    GameOverlays(const GameOverlays&) = delete;
    GameOverlays& operator=(const GameOverlays&) = delete;

    /// The scene has a new snapshot in place of this one.
    virtual void snapshotChanged(const Snapshot& /*before*/) {}
    /// The scene has been given the plies that led to its snapshot.
    virtual void historyChanged() {}
    /// The pieces that this seat has lost are to be on show. They go in the tray, under that title.
    virtual void showLosses(Seat seat, const QString& title);
    /// After a change of language, theme or board options.
    virtual void restyle() {}
    /// The pointer is over that point, or over none.
    virtual void hover(Point /*point*/) {}

    /// Around the origin, over the piece: any mark.
    virtual void paintOnPiece(QPainter& painter, PieceId piece) const;
    /// What a hidden piece is known to be or to have beaten, in a few words.
    virtual QString certainty(PieceId /*piece*/) const { return {}; }
    /// A piece with these ways open to it is in the hand; none if it has been put down. Returns what marks them.
    virtual PaintedItem::Painting takeInHand(const std::vector<Move>& moves);
    /// The line along which a piece would make the move.
    virtual QPainterPath wayOf(const Move& move) const;
    /// What would come of the moves to the point that is pointed at, or of the one that is being chosen among them.
    virtual void paintOutlook(QPainter& /*painter*/, const std::vector<Move>& /*moves*/) const {}
    /// The same in words or, without such moves, what the game has to say of any piece on the point: a line for each.
    virtual QStringList describe(Point /*point*/, const std::vector<Move>& /*moves*/) const { return {}; }
    /// These two are for telling apart the variants of a move between the same points.
    virtual void paintVariant(QPainter& /*painter*/, const Move& /*move*/) const {}
    virtual QString variantName(const Move& /*move*/) const { return {}; }
    /// Takes the rectangle in the middle of the board.
    virtual QRectF placeBanner(const QRectF& centred) const { return centred; }

protected:
    BoardScene& scene() const { return scene_; }
    const BoardArt& art() const;
    const Snapshot& snapshot() const;
    /// It leaves the scene when it is destroyed.
    std::unique_ptr<PaintedItem> makeItem(Layer layer) const;

private:
    BoardScene& scene_;
};

} // namespace zhanqi
