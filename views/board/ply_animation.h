#pragma once

#include "views/board/board_scene.h"

#include <QAbstractAnimation>

namespace zhanqi {

/// Acts out a ply's events on a scene that shows the position before it: the journey, then what came of it.
/// It leaves the scene as it is when it stops; its owner then shows the position after.
class PlyAnimation : public QAbstractAnimation {
public:
    PlyAnimation(BoardScene& scene, Ply ply, const Snapshot& after, Timing timing);
    ~PlyAnimation() override;

    int duration() const override { return timing_.travel + (hasSequel_ ? timing_.battle : 0); }
    /// When the piece gets there.
    int arrival() const { return timing_.travel; }

protected:
    struct Journey {
        PieceId piece;
        QPainterPath route;
    };

    // A game with events of its own adds to these steps.

    /// Each `progress` runs from 0 to 1.
    virtual void showJourney(qreal progress);
    virtual void beginSequel();
    virtual void showSequel(qreal progress);
    /// Where the blow lands.
    virtual QPointF clashPoint() const;

    BoardScene& scene() const { return scene_; }
    const Ply& ply() const { return ply_; }
    /// That of the piece that the move names. Requires one that moves.
    const Journey& journey() const { return journeys_.front(); }
    /// The attacker fights from where it stands.
    void fightAtRange() { contact_ = 0; }
    /// Gives the sequel its time even if no piece fights or falls.
    void requireSequel() { hasSequel_ = true; }
    /// It fades with the sequel, and goes with the animation.
    PaintedItem* addEffect(Layer layer, QPointF position, const PaintedItem::Painting& painting);
    void callOut(const QString& words, QPointF position, int height);
    void callOutOverClash(const QString& words);

private:
    void updateCurrentTime(int milliseconds) override;
    void moveAlong(qreal share);
    void showBattle(const Battle& battle);

    BoardScene& scene_;
    Ply ply_;
    Timing timing_;
    std::vector<Journey> journeys_;
    /// How far along its route the mover stops to fight, so that both pieces can be seen.
    qreal contact_ = 1;
    std::vector<PieceId> leaving_;
    bool hasSequel_ = false;
    bool sequelBegun_ = false;
    std::vector<PaintedItem*> effects_;
};

} // namespace zhanqi
