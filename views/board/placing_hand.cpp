#include "views/board/placing_hand.h"

#include "views/style/theme.h"

namespace zhanqi {

PlacingHand::PlacingHand(BoardScene& scene) : scene_(scene) {
    scene.addItem(ghost_);
}

void PlacingHand::hover(const BoardInput& input, std::optional<QPointF> position) {
    pointer_ = position;
    const std::optional<Seat> seat = input.seatToPlace();
    const bool pinned = awaitingConfirmation_ != kNoPoint;
    const Point under = position && scene_.hasStage() ? scene_.pointNear(*position) : kNoPoint;
    const Point point = pinned ? awaitingConfirmation_ : under;
    if (scene_.hasStage()) {
        scene_.gameOverlays().hover(point);
    }
    ghostPoint_ = seat && scene_.snapshot().pieceAt(point) == kNoPiece ? point : kNoPoint;
    if (ghostPoint_ == kNoPoint) {
        ghost_->erase();
        return;
    }
    ghost_->setPainting(scene_.art().pieceOutline().boundingRect().adjusted(-5, -5, 5, 5),
                        [this, seat, pinned](QPainter& painter) {
                            scene_.art().paintPiece(painter, *seat, scene_.look().game().info().kinds.front());
                            if (pinned) {
                                painter.strokePath(scene_.art().pieceOutline(), QPen(theme().allowed, 4, Qt::DotLine));
                            }
                        });
    ghost_->setOpacity(pinned ? 0.8 : 0.5);
    ghost_->setPos(scene_.art().centre(point));
}

void PlacingHand::click(BoardInput& input, QPointF position) {
    const Point point = scene_.pointNear(position);
    const bool isFree = point != kNoPoint && scene_.snapshot().pieceAt(point) == kNoPiece;
    const bool firstOfTwo =
        scene_.options().isOn(kConfirmClicks) && isFree && input.seatToPlace() && point != awaitingConfirmation_;
    awaitingConfirmation_ = firstOfTwo ? point : kNoPoint;
    hover(input, position);
    if (point != kNoPoint && !firstOfTwo) {
        input.place(point);
    }
}

void PlacingHand::refresh(const BoardInput& input) {
    awaitingConfirmation_ = kNoPoint;
    hover(input, pointer_);
}

} // namespace zhanqi
