#include "views/board/board_view.h"

#include "views/board/accessible_board.h"
#include "views/board/move_signs.h"
#include "views/game/narration.h"
#include "views/style/announcement.h"
#include "views/style/widgets.h"

#include <QAccessible>
#include <QApplication>
#include <QMouseEvent>
#include <QTimer>

#include <set>

namespace zhanqi {
namespace {

constexpr int kWayBackMilliseconds = 180;
constexpr qreal kLiftedScale = 1.12;

} // namespace

BoardView::BoardView(QWidget* parent) : ZoomView(parent) {
    exposeBoards();
    setScene(scene_);
    scene_->addItem(hand_);
    hand_->setScale(kLiftedScale);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    setMouseTracking(true);
    setAcceptDrops(false);
    bindText(this, "accessibleName", Tr::later("Board"));
    bindText(
        this, "accessibleDescription",
        Tr::later("Arrow keys move the cursor, and Enter plays. The full stop and the comma go through your pieces."));
    whenRestyled(caption_.get(), [this] { caption_->hide(); });

    connect(&wayBack_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& position) { hand_->setPos(position.toPointF()); });
    connect(&wayBack_, &QVariantAnimation::finished, this, &BoardView::emptyHand);
}

BoardView::~BoardView() = default;

void BoardView::setStage(const GameLook& look, const Framing& framing, bool keepsZoom) {
    animation_.reset();
    emptyHand();
    cursor_.forget();
    caption_->hide();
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
    const Point point = cursor_.position() ? scene_->pointNear(*cursor_.position()) : kNoPoint;
    showCaption(point, point == kNoPoint ? QString() : describe(point));
    emit contentChanged();
}

void BoardView::refreshGhost() {
    if (input_ != nullptr) {
        placingHand_.refresh(*input_);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    pointed_ = kNoPoint;
    scene_->setTraced(kNoPiece);
    caption_->setVisible(caption_->isVisible() && cursor_.position());
    if (placesPieces()) {
        placingHand_.hover(*input_, std::nullopt);
    } else if (scene_->hasStage()) {
        scene_->gameOverlays().hover(kNoPoint);
    }
}

void BoardView::animateTo(const Snapshot& after, std::span<const Ply> history, Timing timing) {
    settle();
    afterAnimation_ = after;
    historyAfterAnimation_.assign(history.begin(), history.end());
    scene_->setTraced(kNoPiece);
    caption_->hide();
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
    announce(*this, spokenMove(scene_->look(), historyAfterAnimation_.back(), afterAnimation_));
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
    caption_->hide();
}

void BoardView::changeEvent(QEvent* event) {
    ZoomView::changeEvent(event);
    // A curtain has come down, which the caption would lie over.
    if (event->type() == QEvent::EnabledChange) {
        cursor_.hide();
        caption_->hide();
    }
}

QString BoardView::nameOf(Point point) const {
    const PieceId piece = scene_->snapshot().pieceAt(point);
    return joinParts({QString::fromStdString(scene_->look().game().pointName(point)), scene_->look().terrainName(point),
                      piece == kNoPiece ? QString() : scene_->describePiece(piece)},
                     Tr::tr(", ", "between clauses"));
}

QString BoardView::describe(Point point) const {
    return (QStringList{nameOf(point)} + scene_->gameOverlays().describe(point, waysTo(point))).join('\n');
}

QString BoardView::nameAt(QPointF position) const {
    if (const Kind kind = scene_->tray().kindAt(scene_->art(), position); kind != kHiddenKind) {
        return Tr::tr("%1 in the tray").arg(scene_->look().pieceName(kind));
    }
    const Point point = scene_->pointNear(position);
    const QString use = grip_ && grip_->point == point ? Tr::tr("picked up")
                        : waysTo(point).empty()        ? QString()
                                                       : Tr::tr("it can go here");
    return joinParts({nameOf(point), use}, Tr::tr(", ", "between clauses"));
}

std::vector<Move> BoardView::waysTo(Point point) const {
    std::vector<Move> ways = destinations_;
    std::erase_if(ways, [&](const Move& move) { return move.to != point; });
    return ways;
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && actionAtPointer(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return ZoomView::event(event);
}

bool BoardView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !scene_->hasStage()) {
        return ZoomView::viewportEvent(event);
    }
    if (!grip_ && !isAnimating()) {
        showTip(scene_->pointNear(mapToScene(static_cast<QHelpEvent*>(event)->pos())));
    }
    return true;
}

void BoardView::showTip(Point point) {
    if (point == kNoPoint) {
        return;
    }
    scene_->setTraced(placesPieces() ? kNoPiece : scene_->snapshot().pieceAt(point));
    // Where pieces are placed, they and the points' names are plain to see.
    showCaption(point, placesPieces() ? scene_->gameOverlays().describe(point, {}).join('\n') : describe(point));
}

void BoardView::showCaption(Point point, const QString& text) {
    constexpr int kInPlay = 2000;
    constexpr int kPiece = 100;
    if (text.isEmpty()) {
        caption_->hide();
        return;
    }
    std::vector<Caption::Obstacle> obstacles;
    const QRectF piece = scene_->art().pieceOutline().boundingRect().adjusted(-2, -2, 2, 2);
    for (const Point other : scene_->art().points()) {
        const bool isInPlay = other == point || !waysTo(other).empty() || (grip_ && grip_->point == other);
        const int weight = isInPlay ? kInPlay : scene_->snapshot().pieceAt(other) != kNoPiece ? kPiece : 1;
        obstacles.push_back({mapFromScene(piece.translated(scene_->art().centre(other))).boundingRect(), weight});
    }
    std::ranges::sort(obstacles, std::greater(), &Caption::Obstacle::weight);
    caption_->tell(text, positionOf(point), obstacles);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    cursor_.hide();
    caption_->hide();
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
        const QRectF bounds = scene_->sceneRect();
        cursor_.step(arrows.value(key), bounds.center() + QPointF(0, placesPieces() ? 0 : bounds.height() / 5));
        showCursor();
    } else if (scene_->hasStage() && (key == Qt::Key_Period || key == Qt::Key_Comma)) {
        cursor_.cycle(pointsToCycle(), key == Qt::Key_Period ? 1 : -1);
        showCursor();
    } else if (enters && position) {
        click(*position);
    } else if (position && (key == Qt::Key_Menu || key == Qt::Key_Backspace)) {
        rightClick(*position);
    } else if (key == Qt::Key_Escape && grip_) {
        emptyHand();
    } else if (key == Qt::Key_Escape && position) {
        cursor_.hide();
        caption_->hide();
    } else if (const std::function<void()> action = actionAtPointer(*event)) {
        action();
    } else {
        ZoomView::keyPressEvent(event);
    }
}

std::vector<Point> BoardView::pointsToCycle() const {
    std::vector<Point> points = input_ != nullptr && !grip_ ? input_->movablePieces() : std::vector<Point>();
    std::ranges::transform(destinations_, std::back_inserter(points), &Move::to);
    if (grip_ || !points.empty()) {
        return points;
    }
    const Snapshot& shown = scene_->snapshot();
    for (const SeenPiece& piece : shown.pieces) {
        if (piece.point != kNoPoint && shown.viewpoint.value_or(piece.seat) == piece.seat) {
            points.push_back(piece.point);
        }
    }
    return points;
}

void BoardView::putCursor(QPointF position) {
    cursor_.moveTo(position);
    showCursor();
}

void BoardView::showCursor() {
    if (const std::optional<QPointF> position = cursor_.position()) {
        ensureVisible({*position, QSizeF(1, 1)});
        hover(*position);
        showCaption(pointed_, pointed_ == kNoPoint ? QString() : describe(pointed_));
        emit cursorMoved();
    }
}

void BoardView::hover(QPointF position) {
    const Point point = scene_->hasStage() ? scene_->pointNear(position) : kNoPoint;
    if (std::exchange(pointed_, point) != point) {
        scene_->setTraced(kNoPiece);
        // A caption that is up goes straight on to the next piece.
        const bool goesOn =
            caption_->isVisible() && !grip_ && point != kNoPoint && scene_->snapshot().pieceAt(point) != kNoPiece;
        caption_->hide();
        showTip(goesOn ? point : kNoPoint);
    }
    if (grip_) {
        hand_->setPos(position);
        preview(waysTo(point));
    } else if (placesPieces()) {
        placingHand_.hover(*input_, position);
    } else if (scene_->hasStage()) {
        scene_->gameOverlays().hover(point);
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
        const Point to = moves.empty() ? kNoPoint : moves.front().to;
        showCaption(to, moves.empty() ? QString() : scene_->gameOverlays().describe(to, moves).join('\n'));
    }
}

void BoardView::click(QPointF position) {
    emit touched(scene_->hasStage() ? scene_->pointNear(position) : kNoPoint);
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
    std::set<Point> places;
    std::ranges::transform(destinations_, std::inserter(places, places.end()), &Move::to);
    announce(*this, Tr::tr("Picked up. It can go to %n place(s).", nullptr, static_cast<int>(places.size())));
}

void BoardView::showDestinations(std::vector<Move> destinations) {
    destinations_ = std::move(destinations);
    preview({});
    scene_->setDestinations(destinations_);
    emit contentChanged();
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
