#pragma once

#include "views/board/board_scene.h"

#include <QAbstractAnimation>

namespace zhanqi {

/// Acts out a ply's events on a scene that shows the position before it: the journey, then what came of it.
/// It leaves the scene as it is when it stops; its owner then shows the position after.
class PlyAnimation : public QAbstractAnimation {
public:
    struct Timing {
        int travel = 0;
        int battle = 0;
    };

    PlyAnimation(BoardScene& scene, Ply ply, const Snapshot& after, Timing timing);
    ~PlyAnimation() override;

    int duration() const override { return timing_.travel + timing_.battle; }
    /// When the piece gets there.
    int arrival() const { return timing_.travel; }

protected:
    void updateCurrentTime(int milliseconds) override;

private:
    struct Journey {
        PieceId piece;
        QPainterPath route;
    };

    PaintedItem* addEffect(Layer layer, QPointF position, const PaintedItem::Painting& painting);
    void moveAlong(qreal share);
    void showJourney(qreal progress);
    void beginSequel();
    void showBattle(const Battle& battle);
    void showSurrounding(const Surrounded& surrounded);
    void callOut(const QString& words, QPointF position, int height);
    void showSequel(qreal progress);

    BoardScene& scene_;
    Ply ply_;
    Timing timing_;
    Gait gait_ = Gait::Plain;
    std::vector<Journey> journeys_;
    /// How far along its route the mover stops to fight, so that both pieces can be seen.
    qreal contact_ = 1;
    std::vector<PieceId> leaving_;
    bool sequelBegun_ = false;
    std::vector<PaintedItem*> effects_;
    /// Both are among the effects.
    PaintedItem* missile_ = nullptr;
    std::vector<PaintedItem*> nooses_;
};

} // namespace zhanqi
