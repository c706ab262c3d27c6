#pragma once

#include "views/board/board_input.h"
#include "views/board/caption.h"
#include "views/board/key_cursor.h"
#include "views/board/placing_hand.h"
#include "views/board/ply_animation.h"
#include "views/board/zoom_view.h"

#include <QVariantAnimation>

namespace zhanqi {

/// Animates a board, and lets pieces be placed or carried: by two clicks, by a drag or from the keyboard.
/// Positions go through the view, not the scene, so that a piece in motion or in the hand is first put down.
class BoardView : public ZoomView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);
    ~BoardView() override;

    BoardScene& board() { return *scene_; }
    const BoardScene& board() const { return *scene_; }
    /// Null for a board that is only looked at.
    void setInput(BoardInput* input) { input_ = input; }

    void setStage(const GameLook& look, const Framing& framing, bool keepsZoom = false);
    void showPosition(const Snapshot& snapshot, std::span<const Ply> history = {});
    /// Acts out the last of `history`, which must follow the position shown.
    void animateTo(const Snapshot& after, std::span<const Ply> history, Timing timing);
    bool isAnimating() const { return animation_ != nullptr; }
    bool isCarrying() const { return grip_.has_value(); }
    /// The ways open to the piece in the hand.
    const std::vector<Move>& destinations() const { return destinations_; }
    /// kNoPoint while no ghost piece is shown.
    Point ghostPoint() const { return placingHand_.ghostPoint(); }
    /// Ends any animation, and puts back any piece in the hand.
    void settle();

    /// In the viewport's coordinates.
    QPoint positionOf(Point point) const { return mapFromScene(scene_->art().centre(point)); }
    /// Plain text, for the caption and for a screen reader. The first line names the point and what stands on it.
    virtual QString describe(Point point) const;

    // These take positions in the scene, and serve a screen reader as well as the mouse and the keys.
    const KeyCursor& keyCursor() const { return cursor_; }
    /// The first line of `describe`, or the piece in the tray, and what the piece in the hand has to do with it.
    QString nameAt(QPointF position) const;
    void putCursor(QPointF position);
    void click(QPointF position);
    void rightClick(QPointF position);

signals:
    void animationEnded();
    void cursorMoved();
    /// What stands on the points, or where the piece in the hand can go.
    void contentChanged();
    /// Any click on the board, or its equal from the keyboard. kNoPoint away from every point.
    void touched(zhanqi::Point point);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;

    /// For when it has changed who may place a piece, but not the position.
    void refreshGhost();
    /// Shows what sets apart these moves to one point, and what would come of them.
    void preview(const std::vector<Move>& moves);

private:
    bool placesPieces() const {
        return input_ != nullptr && scene_->hasStage() && scene_->look().gesture() == Gesture::Place;
    }
    /// Of the piece in the hand.
    std::vector<Move> waysTo(Point point) const;
    std::function<void()> actionAtPointer(const QKeyEvent& key) const {
        return input_ != nullptr && pointed_ != kNoPoint ? input_->actionOf(pointed_, key) : nullptr;
    }
    void endAnimation();
    QString nameOf(Point point) const;
    std::vector<Point> pointsToCycle() const;
    void showCursor();
    void showCaption(Point point, const QString& text);
    void showTip(Point point);
    void hover(QPointF position);
    void pickUp(QPointF position);
    void drop(QPointF position);
    bool isWhereItWasTaken(QPointF position) const;
    void showDestinations(std::vector<Move> destinations);
    void emptyHand();

    BoardScene* scene_ = new BoardScene(this);
    BoardInput* input_ = nullptr;

    std::unique_ptr<PlyAnimation> animation_;
    Snapshot afterAnimation_;
    std::vector<Ply> historyAfterAnimation_;

    PlacingHand placingHand_{*scene_};
    KeyCursor cursor_{*scene_};
    std::unique_ptr<Caption> caption_ = std::make_unique<Caption>(this);
    std::optional<Grip> grip_;
    std::vector<Move> destinations_;
    std::vector<Move> previewed_;
    PaintedItem* hand_ = new PaintedItem(Layer::Clash);
    /// Under the pointer or the cursor, whichever moved last.
    Point pointed_ = kNoPoint;
    QPoint pressedAt_;
    QVariantAnimation wayBack_;
};

} // namespace zhanqi
