#pragma once

#include "core/army/army_set_up.h"
#include "views/game/game_look.h"

namespace zhanqi {

/// What the looks of games of armies have in common.
class ArmyLook : public GameLook {
public:
    ArmyLook(LookInfo info, const ArmySetUp& armies) : GameLook(std::move(info)), armies_(armies) {}

    std::unique_ptr<GameOverlays> overlays(BoardScene& scene) const override;
    std::unique_ptr<PlyAnimation> animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                            Timing timing) const override;
    Workbench* makeWorkbench() const override;

private:
    const ArmySetUp& armies_;
};

} // namespace zhanqi
