#include "views/formation/army_look.h"

#include "views/formation/army_workbench.h"

namespace zhanqi {

std::unique_ptr<GameOverlays> ArmyLook::overlays(BoardScene& scene) const {
    return std::make_unique<GameOverlays>(scene);
}

std::unique_ptr<PlyAnimation> ArmyLook::animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                                  Timing timing) const {
    return std::make_unique<PlyAnimation>(scene, ply, after, timing);
}

Workbench* ArmyLook::makeWorkbench() const {
    return new ArmyWorkbench(*this, armies_);
}

} // namespace zhanqi
