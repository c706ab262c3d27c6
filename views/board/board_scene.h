#pragma once

#include "core/match/tree_notes.h"
#include "views/board/advice_signs.h"
#include "views/board/game_overlays.h"
#include "views/board/painted_item.h"
#include "views/board/signs.h"
#include "views/board/tray.h"
#include "views/game/game_look.h"
#include "views/style/appearance.h"

#include <QGraphicsScene>

#include <map>
#include <set>

namespace zhanqi {

/// Signs that come and go, each painted by whoever sets it. The later lie on top, but a trace lies under the pieces.
enum class Overlay { Frame, Plan, Trace, Explored, LeftOut, Appraisals, Line, Hint, Destinations, Preview, Cursor };

/// Any game's board, showing a snapshot. It knows no rules, and nothing that its viewpoint cannot see.
class BoardScene : public QGraphicsScene {
public:
    explicit BoardScene(QObject* parent = nullptr);

    /// Starts afresh with an empty board.
    void setStage(const GameLook& look, const Framing& framing);
    bool hasStage() const { return art_ != nullptr; }
    const GameLook& look() const { return *look_; }
    Seat bottomSeat() const { return framing_.bottom; }
    const Framing& framing() const { return framing_; }
    /// The user's, as far as the framing allows them.
    BoardOptions options() const;
    GameOverlays& gameOverlays() const { return *gameOverlays_; }
    const BoardArt& art() const { return *art_; }

    /// Also puts back any piece that was moved, faded or lifted.
    void show(const Snapshot& snapshot);
    const Snapshot& snapshot() const { return snapshot_; }
    PaintedItem* pieceItem(PieceId piece) const { return pieces_[piece]; }

    /// The plies that led to the snapshot. Each seat's last move is marked.
    void setHistory(std::span<const Ply> history);
    std::span<const Ply> history() const { return history_; }
    /// Draws the way that a piece has come; kNoPiece for none.
    void setTraced(PieceId piece);
    /// By the point on which the piece started. If they are `graded`, a piece that is face up shows whether its guess
    /// was right.
    void setGuesses(const std::map<Point, Kind>& guesses, bool graded = false, const std::set<PieceId>& disproved = {});
    const std::map<Point, Kind>& guesses() const { return guesses_; }
    /// kHiddenKind for none.
    Kind markOn(PieceId piece) const;
    bool isMarkDisproved(PieceId piece) const { return disproved_.contains(piece); }
    /// Whose it is, what is known of it, and its mark.
    QString describePiece(PieceId piece) const;
    /// An empty function for none. A new stage clears them all.
    void setOverlay(Overlay overlay, const PaintedItem::Painting& painting);
    bool hasOverlay(Overlay overlay) const {
        return overlays_.contains(overlay) && !overlays_.at(overlay)->boundingRect().isEmpty();
    }
    void setAppraisals(const std::vector<Appraisal>& moves);
    /// A line of play, which hides the appraisals until it is empty again.
    void setLine(const std::vector<Move>& line, const QColor& colour = kOtherMove);
    void setLeftOut(const std::vector<Move>& moves);
    void setHint(const std::optional<Move>& move);
    /// The ways open to a piece.
    void setDestinations(const std::vector<Move>& moves);
    void setNotes(const std::vector<Label>& labels, const std::vector<Markup>& markup,
                  const std::vector<Point>& continuations);
    /// Who plays each seat.
    void setPlayers(const std::vector<Participant>& players);
    /// On the plate of the seat to move. Empty for none.
    void setClock(const QString& clock);
    const Plate& plate(Seat seat) const { return platesShown_[seat]; }
    bool hasPlates() const { return !art_->plateRect(framing_.bottom).isEmpty(); }
    void setTray(const Tray& tray);
    const Tray& tray() const { return tray_; }
    void setBanner(const Banner& banner);

    /// The nearest point, or kNoPoint if none is near.
    Point pointNear(QPointF position) const;

private:
    PaintedItem* addPainted(Layer layer);
    void repaintPiece(PieceId piece);
    void showPlates();
    void showLastMoves();
    void restyle();

    const GameLook* look_ = nullptr;
    Framing framing_;
    std::unique_ptr<BoardArt> art_;
    std::unique_ptr<GameOverlays> gameOverlays_;
    Snapshot snapshot_;
    std::vector<Ply> history_;
    PieceId traced_ = kNoPiece;
    std::map<Point, Kind> guesses_;
    bool gradesGuesses_ = false;
    std::set<PieceId> disproved_;
    std::vector<Participant> players_;
    QString clock_;
    Tray tray_;

    std::vector<PaintedItem*> pieces_;
    std::vector<PaintedItem*> plates_;
    /// What each plate shows, so that only one that changes is painted again.
    std::vector<Plate> platesShown_;
    /// For each seat its trail, and then its brackets.
    std::vector<PaintedItem*> lastMoves_;
    std::vector<std::vector<Point>> pathsShown_;
    PaintedItem* board_ = addPainted(Layer::Board);
    PaintedItem* trayItem_ = addPainted(Layer::Trails);
    PaintedItem* notes_ = addPainted(Layer::Signs);
    std::map<Overlay, PaintedItem*> overlays_;
    PaintedItem* banner_ = addPainted(Layer::Banner);
};

} // namespace zhanqi
