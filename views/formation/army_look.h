#pragma once

#include "core/army/army_set_up.h"
#include "views/game/game_look.h"

namespace zhanqi {

/// What the looks of games of armies have in common: each seat sets up and watches from its own side.
class ArmyLook : public GameLook {
public:
    QString beginText() const override;
    Gesture gesture() const override { return Gesture::Carry; }
    std::vector<Seat> bottomSeats(const std::vector<Seat>& seats) const override { return seats; }
    std::unique_ptr<GameOverlays> overlays(BoardScene& scene) const override;
    std::unique_ptr<PlyAnimation> animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                            Timing timing) const override;
    Workbench* makeWorkbench() const override;

private:
    virtual const ArmySetUp& armies() const = 0;
};

} // namespace zhanqi
