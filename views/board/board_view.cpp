#include "views/board/board_view.h"

#include <QApplication>
#include <QMouseEvent>

namespace zhanqi {
namespace {

constexpr int kWayBackMilliseconds = 180;
constexpr qreal kLiftedScale = 1.12;

} // namespace

BoardView::BoardView(QWidget* parent) : QGraphicsView(parent) {
    setScene(scene_);
    scene_->addItem(hand_);
    hand_->setScale(kLiftedScale);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setAcceptDrops(false);

    wayBack_.setDuration(kWayBackMilliseconds);
    connect(&wayBack_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& position) { hand_->setPos(position.toPointF()); });
    connect(&wayBack_, &QVariantAnimation::finished, this, &BoardView::emptyHand);
}

BoardView::~BoardView() = default;

void BoardView::setStage(const GameLook& look, const Framing& framing) {
    animation_.reset();
    emptyHand();
    scene_->setStage(look, framing);
    fit();
}

void BoardView::showPosition(const Snapshot& snapshot, std::span<const Ply> history) {
    animation_.reset();
    emptyHand();
    scene_->show(snapshot);
    scene_->setLastMoves(history);
    refreshGhost();
}

void BoardView::refreshGhost() {
    if (input_ != nullptr) {
        stoneHand_.refresh(*input_);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    if (placesStones()) {
        stoneHand_.hover(*input_, std::nullopt);
    }
}

void BoardView::animateTo(const Snapshot& after, std::span<const Ply> history, PlyAnimation::Timing timing) {
    settle();
    afterAnimation_ = after;
    // Each seat's last move lies well within this many plies.
    const auto recent = history.last(std::min(history.size(), 4 * after.seats.size()));
    historyAfterAnimation_.assign(recent.begin(), recent.end());
    animation_ = std::make_unique<PlyAnimation>(*scene_, history.back(), after, timing);
    if (animation_->duration() == 0 || !isVisible()) {
        endAnimation();
        return;
    }
    connect(animation_.get(), &PlyAnimation::finished, this, [this] {
        animation_.release()->deleteLater();
        endAnimation();
    });
    animation_->start();
}

void BoardView::endAnimation() {
    showPosition(afterAnimation_, historyAfterAnimation_);
    emit animationEnded();
}

void BoardView::settle() {
    emptyHand();
    if (isAnimating()) {
        endAnimation();
    }
}

void BoardView::fit() {
    if (scene_->hasStage()) {
        fitInView(scene_->sceneRect(), Qt::KeepAspectRatio);
    }
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void BoardView::hideEvent(QHideEvent* event) {
    QGraphicsView::hideEvent(event);
    emptyHand();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (input_ == nullptr || !scene_->hasStage()) {
        return;
    }
    const QPointF position = mapToScene(event->pos());
    pressedAt_ = event->pos();
    if (event->button() == Qt::LeftButton && placesStones()) {
        stoneHand_.click(*input_, position);
    } else if (event->button() == Qt::LeftButton && grip_) {
        drop(position);
    } else if (event->button() == Qt::LeftButton) {
        pickUp(position);
    } else if (event->button() == Qt::RightButton && grip_) {
        emptyHand();
    } else if (event->button() == Qt::RightButton && scene_->pointNear(position) != kNoPoint) {
        settle();
        input_->rightClick(scene_->pointNear(position), event->globalPosition().toPoint());
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (grip_) {
        hand_->setPos(mapToScene(event->pos()));
    } else if (placesStones()) {
        stoneHand_.hover(*input_, mapToScene(event->pos()));
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    const QPointF position = mapToScene(event->pos());
    const bool dragged = (event->pos() - pressedAt_).manhattanLength() > QApplication::startDragDistance();
    if (event->button() == Qt::LeftButton && grip_ && dragged && !isWhereItWasTaken(position)) {
        drop(position);
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && grip_) {
        emptyHand();
    } else {
        event->ignore();
    }
}

void BoardView::pickUp(QPointF position) {
    settle();
    Grip grip{.trayKind = scene_->tray().kindAt(scene_->art(), position)};
    SeenPiece seen{scene_->tray().seat, grip.trayKind};
    PieceId piece = kNoPiece;
    if (grip.trayKind == kHiddenKind) {
        grip.point = scene_->pointNear(position);
        piece = scene_->snapshot().pieceAt(grip.point);
        if (piece == kNoPiece) {
            return;
        }
        seen = scene_->snapshot().pieces[piece];
    }
    const auto destinations = input_->pickUp(grip);
    if (!destinations) {
        return;
    }
    grip_ = grip;
    scene_->setDestinations(*destinations);
    if (piece != kNoPiece) {
        scene_->pieceItem(piece)->setOpacity(0.3);
    }
    hand_->setPainting(scene_->art().pieceOutline().boundingRect().adjusted(-7, -7, 7, 7),
                       [this, seen](QPainter& painter) { scene_->art().paintPiece(painter, seen.seat, seen.kind); });
    hand_->setPos(position);
    hand_->setOpacity(0.92);
}

bool BoardView::isWhereItWasTaken(QPointF position) const {
    return grip_->point == kNoPoint ? scene_->art().trayRect().contains(position)
                                    : scene_->pointNear(position) == grip_->point;
}

void BoardView::drop(QPointF position) {
    const Grip grip = *grip_;
    if (isWhereItWasTaken(position)) {
        emptyHand();
        return;
    }
    grip_.reset();
    scene_->setDestinations({});
    const bool onTray = scene_->art().trayRect().contains(position);
    if (onTray ? input_->dropOnTray(grip) : input_->drop(grip, scene_->pointNear(position))) {
        hand_->erase();
        return;
    }
    wayBack_.setStartValue(position);
    wayBack_.setEndValue(grip.point == kNoPoint ? scene_->tray().slotCentre(scene_->art(), grip.trayKind)
                                                : scene_->art().centre(grip.point));
    wayBack_.start();
}

void BoardView::emptyHand() {
    wayBack_.stop();
    grip_.reset();
    if (!hand_->boundingRect().isEmpty()) {
        hand_->erase();
        scene_->setDestinations({});
        scene_->show(Snapshot(scene_->snapshot()));
    }
}

} // namespace zhanqi
