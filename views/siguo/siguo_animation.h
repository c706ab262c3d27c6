#pragma once

#include "views/board/ply_animation.h"
#include "views/siguo/siguo_look.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {

/// Calls out the fall of a Marshal.
class SiguoAnimation final : public PlyAnimation {
public:
    using PlyAnimation::PlyAnimation;

private:
    void beginSequel() override {
        PlyAnimation::beginSequel();
        if (showsFlag(ply())) {
            callOut(Tr::tr("Marshal down"), scene().sceneRect().center(), 30);
        }
    }
};

} // namespace zhanqi::siguo
