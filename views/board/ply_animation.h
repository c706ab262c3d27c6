#pragma once

#include "views/board/board_scene.h"

#include <QAbstractAnimation>

namespace zhanqi {

/// Acts out a ply's events on a scene that shows the position before it: the journey, then the battle and who fell.
/// It leaves the scene as it is when it stops; its owner then shows the position after.
class PlyAnimation : public QAbstractAnimation {
public:
    struct Timing {
        int travel = 0;
        int battle = 0;
    };

    PlyAnimation(BoardScene& scene, const Ply& ply, const Snapshot& after, Timing timing);
    ~PlyAnimation() override;

    int duration() const override { return timing_.travel + timing_.battle; }

protected:
    void updateCurrentTime(int milliseconds) override;

private:
    void beginBattle();
    void showBattle(qreal progress);

    BoardScene& scene_;
    Timing timing_;
    std::optional<Battle> battle_;
    std::vector<Revealed> reveals_;
    PieceId mover_ = kNoPiece;
    QPainterPath route_;
    /// How far along the route the mover stops to fight, so that both pieces can be seen.
    qreal contact_ = 1;
    std::vector<PieceId> leaving_;
    bool battleBegun_ = false;
    std::vector<PaintedItem*> effects_;
};

} // namespace zhanqi
