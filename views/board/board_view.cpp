#include "views/board/board_view.h"

#include "views/board/move_signs.h"
#include "views/game/narration.h"
#include "views/style/widgets.h"

#include <QAccessible>
#include <QApplication>
#include <QMouseEvent>
#include <QTimer>
#include <QToolTip>

namespace zhanqi {
namespace {

constexpr int kWayBackMilliseconds = 180;
constexpr qreal kLiftedScale = 1.12;

} // namespace

BoardView::BoardView(QWidget* parent) : ZoomView(parent) {
    setScene(scene_);
    scene_->addItem(hand_);
    hand_->setScale(kLiftedScale);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    setMouseTracking(true);
    setAcceptDrops(false);
    bindText(this, "accessibleName", Tr::later("Board"));

    connect(&wayBack_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& position) { hand_->setPos(position.toPointF()); });
    connect(&wayBack_, &QVariantAnimation::finished, this, &BoardView::emptyHand);
}

BoardView::~BoardView() = default;

void BoardView::setStage(const GameLook& look, const Framing& framing, bool keepsZoom) {
    animation_.reset();
    emptyHand();
    cursor_.forget();
    pointed_ = kNoPoint;
    scene_->setStage(look, framing);
    if (!keepsZoom) {
        resetZoom();
    }
}

void BoardView::showPosition(const Snapshot& snapshot, std::span<const Ply> history) {
    animation_.reset();
    emptyHand();
    scene_->show(snapshot);
    scene_->setHistory(history);
    refreshGhost();
}

void BoardView::refreshGhost() {
    if (input_ != nullptr) {
        placingHand_.refresh(*input_);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    pointed_ = kNoPoint;
    scene_->setTraced(kNoPiece);
    if (placesPieces()) {
        placingHand_.hover(*input_, std::nullopt);
    }
}

void BoardView::animateTo(const Snapshot& after, std::span<const Ply> history, Timing timing) {
    settle();
    afterAnimation_ = after;
    historyAfterAnimation_.assign(history.begin(), history.end());
    scene_->setTraced(kNoPiece);
    animation_ = scene_->look().animation(*scene_, history.back(), after, timing);
    const bool animated = animation_->duration() > 0 && isVisible() && scene_->options().isOn(kAnimations);
    if (const auto sound = soundOf(scene_->look(), history.back(), after, scene_->bottomSeat()); sound && isVisible()) {
        QTimer::singleShot(animated ? animation_->arrival() : 0, this, [sound] { playSound(*sound); });
    }
    if (!animated) {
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

void BoardView::hideEvent(QHideEvent* event) {
    ZoomView::hideEvent(event);
    emptyHand();
}

QString BoardView::describe(Point point) const {
    const PieceId piece = scene_->snapshot().pieceAt(point);
    QStringList words{QString::fromStdString(scene_->look().game().pointName(point)), scene_->look().terrainName(point),
                      piece == kNoPiece ? QString() : scene_->pieceItem(piece)->toolTip()};
    return (QStringList{joinParts(words)} + scene_->gameOverlays().describe(point, waysTo(point))).join('\n');
}

std::vector<Move> BoardView::waysTo(Point point) const {
    std::vector<Move> ways = destinations_;
    std::erase_if(ways, [&](const Move& move) { return move.to != point; });
    return ways;
}

bool BoardView::viewportEvent(QEvent* event) {
    // A tip would be in the way of the ghost, so only an overlay may have one.
    if (event->type() != QEvent::ToolTip || !scene_->hasStage() || placesPieces()) {
        return ZoomView::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Point point = scene_->pointNear(mapToScene(help->pos()));
    scene_->setTraced(grip_ || isAnimating() ? kNoPiece : scene_->snapshot().pieceAt(point));
    // The board itself tells what a move would bring.
    const bool isTold = !previewed_.empty() && !scene_->gameOverlays().describe(point, previewed_).isEmpty();
    QToolTip::showText(help->globalPos(), point == kNoPoint || isTold ? QString() : describe(point), viewport(),
                       QRect(-8, -8, 16, 16).translated(help->pos()));
    return true;
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    cursor_.hide();
    const bool wasCarrying = isCarrying();
    if (event->button() == Qt::LeftButton) {
        click(mapToScene(event->pos()));
    } else if (event->button() == Qt::RightButton) {
        rightClick(mapToScene(event->pos()));
    }
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && !wasCarrying && !isCarrying())) {
        beginPan(event->pos());
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    hover(mapToScene(event->pos()));
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    ZoomView::mouseReleaseEvent(event);
    const QPointF position = mapToScene(event->pos());
    const bool dragged = (event->pos() - pressedAt_).manhattanLength() > QApplication::startDragDistance();
    if (event->button() == Qt::LeftButton && grip_ && dragged && !isWhereItWasTaken(position)) {
        drop(position);
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const std::optional<QPointF> position = cursor_.position();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (scene_->hasStage() && (arrows.contains(key) || (enters && !position))) {
        moveCursor(arrows.value(key));
    } else if (enters && position) {
        click(*position);
    } else if (position && (key == Qt::Key_Menu || key == Qt::Key_Backspace)) {
        rightClick(*position);
    } else if (key == Qt::Key_Escape && grip_) {
        emptyHand();
    } else if (key == Qt::Key_Escape && position) {
        cursor_.hide();
    } else if (input_ == nullptr || pointed_ == kNoPoint || !input_->type(pointed_, *event)) {
        ZoomView::keyPressEvent(event);
    }
}

void BoardView::moveCursor(QPointF direction) {
    const QRectF bounds = scene_->sceneRect();
    cursor_.step(direction, bounds.center() + QPointF(0, placesPieces() ? 0 : bounds.height() / 5));
    const QPointF position = *cursor_.position();
    ensureVisible({position, QSizeF(1, 1)});
    hover(position);
    const Point point = scene_->pointNear(position);
    const Kind inTray = scene_->tray().kindAt(scene_->art(), position);
    setAccessibleDescription(inTray == kHiddenKind ? describe(point) : scene_->look().pieceName(inTray));
    scene_->setOverlay(Overlay::Caption, [this, text = accessibleDescription()](QPainter& painter) {
        const QRectF room = viewport()->rect() & mapFromScene(sceneRect()).boundingRect();
        painter.setWorldTransform({});
        paintCaption(painter, room, text);
    });
}

void BoardView::hover(QPointF position) {
    const Point point = scene_->hasStage() ? scene_->pointNear(position) : kNoPoint;
    if (std::exchange(pointed_, point) != point) {
        scene_->setTraced(kNoPiece);
    }
    if (grip_) {
        hand_->setPos(position);
        preview(waysTo(point));
    } else if (placesPieces()) {
        placingHand_.hover(*input_, position);
    }
}

void BoardView::preview(const std::vector<Move>& moves) {
    if (std::exchange(previewed_, moves) != moves) {
        scene_->setOverlay(Overlay::Preview, [this, moves](QPainter& painter) {
            for (const Move& move : moves) {
                scene_->gameOverlays().paintVariant(painter, move);
            }
            scene_->gameOverlays().paintOutlook(painter, moves);
        });
    }
}

void BoardView::click(QPointF position) {
    emit touched();
    if (input_ == nullptr || !scene_->hasStage()) {
        return;
    }
    if (placesPieces()) {
        placingHand_.click(*input_, position);
    } else if (grip_) {
        drop(position);
    } else {
        pickUp(position);
    }
}

void BoardView::rightClick(QPointF position) {
    if (grip_) {
        emptyHand();
    } else if (input_ != nullptr && scene_->hasStage() && scene_->pointNear(position) != kNoPoint) {
        settle();
        input_->rightClick(scene_->pointNear(position));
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
    showDestinations(*destinations);
    if (piece != kNoPiece) {
        scene_->pieceItem(piece)->setOpacity(0.3);
    }
    hand_->setPainting(scene_->art().pieceOutline().boundingRect().adjusted(-7, -7, 7, 7),
                       [this, seen](QPainter& painter) { scene_->art().paintPiece(painter, seen.seat, seen.kind); });
    hand_->setPos(position);
    hand_->setOpacity(0.92);
}

void BoardView::showDestinations(std::vector<Move> destinations) {
    destinations_ = std::move(destinations);
    preview({});
    scene_->setDestinations(destinations_);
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
    showDestinations({});
    const bool onTray = scene_->art().trayRect().contains(position);
    if (onTray ? input_->dropOnTray(grip) : input_->drop(grip, scene_->pointNear(position))) {
        hand_->erase();
        return;
    }
    wayBack_.setDuration(scene_->options().isOn(kAnimations) ? kWayBackMilliseconds : 0);
    wayBack_.setStartValue(position);
    wayBack_.setEndValue(grip.point == kNoPoint ? scene_->tray().slotCentre(scene_->art(), grip.trayKind)
                                                : scene_->art().centre(grip.point));
    wayBack_.start();
}

void BoardView::emptyHand() {
    wayBack_.stop();
    if (std::exchange(grip_, std::nullopt)) {
        showDestinations({});
    }
    if (!hand_->boundingRect().isEmpty()) {
        hand_->erase();
        scene_->show(Snapshot(scene_->snapshot()));
    }
}

} // namespace zhanqi
