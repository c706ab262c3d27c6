#include "views/sanguo/sanguo_animation.h"

#include "views/style/theme.h"

#include <numbers>

namespace zhanqi::sanguo {

SanguoAnimation::SanguoAnimation(BoardScene& scene, const Ply& ply, const Snapshot& after, Timing timing)
    : PlyAnimation(scene, ply, after, {timing.travel, timing.battle, timing.wasCarried && gaitOf(ply) == Gait::Plain}),
      gait_(gaitOf(ply)) {
    if (gait_ == Gait::Shot) {
        fightAtRange();
    }
    if (ply.find<Check>() != nullptr) {
        requireSequel();
    }
}

void SanguoAnimation::showJourney(qreal progress) {
    PlyAnimation::showJourney(progress);
    const QPainterPath& route = journey().route;
    if (gait_ == Gait::Hop) {
        const qreal lift = std::abs(std::sin(std::numbers::pi * progress * (route.elementCount() - 1)));
        scene().pieceItem(journey().piece)->moveBy(0, -20 * lift);
    } else if (gait_ == Gait::Shot) {
        if (missile_ == nullptr) {
            missile_ = addEffect(Layer::Clash, {}, [angle = route.angleAtPercent(0)](QPainter& painter) {
                paintMissile(painter, angle);
            });
        }
        missile_->setPos(route.pointAtPercent(progress));
    }
}

QPointF SanguoAnimation::clashPoint() const {
    return gait_ == Gait::Shot ? journey().route.pointAtPercent(1) : PlyAnimation::clashPoint();
}

void SanguoAnimation::beginSequel() {
    PlyAnimation::beginSequel();
    if (missile_ != nullptr) {
        missile_->hide();
    }
    if (gait_ == Gait::Shot) {
        callOutOverClash(Tr::tr("Shot"));
    }
    if (const auto* surrounded = ply().find<Surrounded>()) {
        showSurrounding(*surrounded);
    }
    if (ply().find<Check>() != nullptr) {
        callOut(Tr::tr("Check!"), scene().sceneRect().center(), 46);
    }
}

void SanguoAnimation::showSurrounding(const Surrounded& surrounded) {
    QPolygonF fallen;
    for (const PieceId piece : surrounded.pieces) {
        fallen += scene().pieceItem(piece)->pos();
        addEffect(Layer::Clash, fallen.last(), [](QPainter& painter) { paintCross(painter, 8); });
        nooses_.push_back(addEffect(Layer::Clash, fallen.last(), [](QPainter& painter) {
            painter.setPen(roundPen(theme().danger, 7));
            painter.drawEllipse(QPointF(), 46, 46);
        }));
    }
    callOut(Tr::tr("Surrounded"), {fallen.boundingRect().center().x(), fallen.boundingRect().top() - 58}, 17);
}

void SanguoAnimation::showSequel(qreal progress) {
    PlyAnimation::showSequel(progress);
    for (PaintedItem* noose : nooses_) {
        noose->setScale(std::max(0.38, 1 - 1.5 * progress));
    }
}

} // namespace zhanqi::sanguo
