#include "views/board/ply_animation.h"

#include "views/style/theme.h"

#include <QEasingCurve>
#include <QtMath>

namespace zhanqi {
namespace {

/// The share of a battle for which the fallen stay in full view, crossed out.
constexpr qreal kVerdictShare = 0.65;

} // namespace

std::unique_ptr<PlyAnimation> GameLook::animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                                  Timing timing) const {
    return std::make_unique<PlyAnimation>(scene, ply, after, timing);
}

PlyAnimation::PlyAnimation(BoardScene& scene, Ply ply, const Snapshot& after, Timing timing)
    : scene_(scene), ply_(std::move(ply)), timing_(timing) {
    const Snapshot& before = scene.snapshot();
    for (PieceId piece = 0; piece < std::ssize(before.pieces); ++piece) {
        if (before.pieces[piece].point != kNoPoint && after.pieces[piece].point == kNoPoint) {
            leaving_.push_back(piece);
        }
    }
    for (const Moved& moved : ply_.all<Moved>()) {
        if (moved.path.size() > 1) {
            journeys_.push_back({moved.piece, scene.art().route(moved.path)});
        }
    }
    timing_.travel = journeys_.empty() || timing.wasCarried ? 0 : timing_.travel;
    if (ply_.find<Battle>() != nullptr) {
        const QPainterPath& route = journeys_.front().route;
        const QRectF tile = scene.art().pieceOutline().boundingRect();
        const bool sideways = std::abs(std::cos(qDegreesToRadians(route.angleAtPercent(1)))) > 0.5;
        const qreal gap = 0.9 * (sideways ? tile.width() : tile.height());
        contact_ = route.percentAtLength(route.length() - gap);
    }
    hasSequel_ = ply_.find<Battle>() != nullptr || !leaving_.empty();
}

PlyAnimation::~PlyAnimation() {
    qDeleteAll(effects_);
}

PaintedItem* PlyAnimation::addEffect(Layer layer, QPointF position, const PaintedItem::Painting& painting) {
    auto* effect = effects_.emplace_back(new PaintedItem(layer));
    effect->setPainting({-52, -52, 104, 104}, painting);
    effect->setPos(position);
    scene_.addItem(effect);
    return effect;
}

void PlyAnimation::updateCurrentTime(int milliseconds) {
    if (milliseconds < timing_.travel) {
        showJourney(QEasingCurve(QEasingCurve::InOutSine).valueForProgress(1.0 * milliseconds / timing_.travel));
    } else if (hasSequel_ && timing_.battle > 0) {
        if (!std::exchange(sequelBegun_, true)) {
            beginSequel();
        }
        showSequel(1.0 * (milliseconds - timing_.travel) / timing_.battle);
    }
}

void PlyAnimation::moveAlong(qreal share) {
    for (const Journey& journey : journeys_) {
        scene_.pieceItem(journey.piece)->setLayer(Layer::Moving);
        scene_.pieceItem(journey.piece)->setPos(journey.route.pointAtPercent(share));
    }
}

void PlyAnimation::showJourney(qreal progress) {
    moveAlong(progress * contact_);
}

void PlyAnimation::beginSequel() {
    Snapshot shown = scene_.snapshot();
    for (const Revealed& reveal : ply_.all<Revealed>()) {
        shown.pieces[reveal.piece].kind = reveal.kind;
    }
    scene_.show(shown);
    if (const auto* battle = ply_.find<Battle>()) {
        showBattle(*battle);
    }
}

void PlyAnimation::showBattle(const Battle& battle) {
    const QPainterPath& route = journeys_.front().route;
    const QPointF attacker = route.pointAtPercent(contact_);
    const QPointF defender = route.pointAtPercent(1);
    const qreal size = scene_.art().pieceOutline().boundingRect().width();
    const QPointF middle = clashPoint();
    if (battle.isStandOff()) {
        addEffect(Layer::Clash, middle, [](QPainter& painter) {
            paintEmblem(painter, {-13, -13, 26, 26}, "icons/shield", QColor(0x5a6672));
        });
        callOutOverClash(Tr::tr("Stand-off"));
    } else {
        addEffect(Layer::Signs, middle, [size](QPainter& painter) { paintBurst(painter, 1.08 * size); });
    }
    for (const auto& [fell, position] : {std::pair(battle.attackerFell, attacker), {battle.defenderFell, defender}}) {
        if (fell) {
            // At its corner, so that what fell can be read.
            addEffect(Layer::Clash, position + scene_.art().pieceOutline().boundingRect().bottomRight(),
                      [](QPainter& painter) { paintCross(painter, 5.5); });
        }
    }
    scene_.pieceItem(battle.defender)->setLayer(Layer::Moving);
}

QPointF PlyAnimation::clashPoint() const {
    return (journey().route.pointAtPercent(contact_) + journey().route.pointAtPercent(1)) / 2;
}

void PlyAnimation::callOutOverClash(const QString& words) {
    callOut(words, clashPoint() - QPointF(0, 1.6 * scene_.art().pieceOutline().boundingRect().width()), 17);
}

void PlyAnimation::callOut(const QString& words, QPointF position, int height) {
    const QRectF rect(-3.6 * height, -0.85 * height, 7.2 * height, 1.7 * height);
    position.setY(std::max(position.y(), scene_.sceneRect().top() + rect.height()));
    addEffect(Layer::Banner, position, {})->setPainting(rect.adjusted(-2, -2, 2, 2), [=](QPainter& painter) {
        paintCallOut(painter, rect, words);
    });
}

void PlyAnimation::showSequel(qreal progress) {
    const qreal fade = std::clamp((progress - kVerdictShare) / (1 - kVerdictShare), 0.0, 1.0);
    for (const PieceId piece : leaving_) {
        scene_.pieceItem(piece)->setOpacity(1 - fade);
    }
    for (PaintedItem* effect : effects_) {
        effect->setOpacity(1 - fade);
    }
    const auto* battle = ply_.find<Battle>();
    qreal goal = contact_;
    if (battle != nullptr && !battle->attackerFell) {
        goal = battle->defenderFell ? 1 : 0;
    }
    moveAlong(std::lerp(contact_, goal, fade));
}

} // namespace zhanqi
