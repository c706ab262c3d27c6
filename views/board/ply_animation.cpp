#include "views/board/ply_animation.h"

#include "views/board/signs.h"

#include <QEasingCurve>

namespace zhanqi {
namespace {

/// The share of a battle for which the fallen stay in full view, crossed out.
constexpr qreal kVerdictShare = 0.65;

} // namespace

PlyAnimation::PlyAnimation(BoardScene& scene, const Ply& ply, const Snapshot& after, Timing timing)
    : scene_(scene), timing_(timing), reveals_(ply.all<Revealed>()) {
    const Snapshot& before = scene.snapshot();
    for (PieceId piece = 0; piece < std::ssize(before.pieces); ++piece) {
        if (before.pieces[piece].point != kNoPoint && after.pieces[piece].point == kNoPoint) {
            leaving_.push_back(piece);
        }
    }
    const auto* moved = ply.find<Moved>();
    if (moved != nullptr && moved->path.size() > 1) {
        mover_ = moved->piece;
        route_ = scene.art().route(moved->path);
    } else {
        timing_.travel = 0;
    }
    if (const auto* battle = ply.find<Battle>()) {
        battle_ = *battle;
        const QRectF tile = scene.art().pieceOutline().boundingRect();
        const bool sideways = std::abs(std::cos(qDegreesToRadians(route_.angleAtPercent(1)))) > 0.5;
        contact_ = route_.percentAtLength(route_.length() - 0.9 * (sideways ? tile.width() : tile.height()));
    } else if (leaving_.empty()) {
        timing_.battle = 0;
    }
}

PlyAnimation::~PlyAnimation() {
    qDeleteAll(effects_);
}

void PlyAnimation::updateCurrentTime(int milliseconds) {
    if (milliseconds < timing_.travel) {
        const qreal progress =
            QEasingCurve(QEasingCurve::InOutSine).valueForProgress(1.0 * milliseconds / timing_.travel);
        scene_.pieceItem(mover_)->setLayer(Layer::Moving);
        scene_.pieceItem(mover_)->setPos(route_.pointAtPercent(progress * contact_));
    } else if (timing_.battle > 0) {
        if (!std::exchange(battleBegun_, true)) {
            beginBattle();
        }
        showBattle(1.0 * (milliseconds - timing_.travel) / timing_.battle);
    }
}

void PlyAnimation::beginBattle() {
    Snapshot shown = scene_.snapshot();
    for (const Revealed& reveal : reveals_) {
        shown.pieces[reveal.piece].kind = reveal.kind;
    }
    scene_.show(shown);
    if (!battle_) {
        return;
    }
    const auto addEffect = [&](Layer layer, QPointF position, const PaintedItem::Painting& painting) {
        auto* effect = effects_.emplace_back(new PaintedItem(layer));
        effect->setPainting({-52, -52, 104, 104}, painting);
        effect->setPos(position);
        scene_.addItem(effect);
    };
    const QPointF attacker = route_.pointAtPercent(contact_);
    const QPointF defender = route_.pointAtPercent(1);
    addEffect(Layer::Signs, (attacker + defender) / 2, [](QPainter& painter) { paintBurst(painter, 50); });
    for (const auto& [fell, position] :
         {std::pair(battle_->attackerFell, attacker), {battle_->defenderFell, defender}}) {
        if (fell) {
            addEffect(Layer::Clash, position, [](QPainter& painter) { paintCross(painter, 10); });
        }
    }
    scene_.pieceItem(battle_->defender)->setLayer(Layer::Moving);
}

void PlyAnimation::showBattle(qreal progress) {
    const qreal fade = std::clamp((progress - kVerdictShare) / (1 - kVerdictShare), 0.0, 1.0);
    for (const PieceId piece : leaving_) {
        scene_.pieceItem(piece)->setOpacity(1 - fade);
    }
    for (PaintedItem* effect : effects_) {
        effect->setOpacity(1 - fade);
    }
    if (mover_ != kNoPiece) {
        const bool advances = battle_ && !battle_->attackerFell && battle_->defenderFell;
        scene_.pieceItem(mover_)->setLayer(Layer::Moving);
        scene_.pieceItem(mover_)->setPos(route_.pointAtPercent(contact_ + (advances ? fade * (1 - contact_) : 0)));
    }
}

} // namespace zhanqi
