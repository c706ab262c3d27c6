#pragma once

#include "views/formation/army_workbench.h"

namespace zhanqi::siguo {

/// Edits an army, and can try it out.
class SiguoWorkbench : public ArmyWorkbench {
public:
    explicit SiguoWorkbench(const GameLook& look);

    void setStage(const Framing& framing, const Snapshot& start) override;

private:
    void test();

    /// Those of the game that is being set up, or else the last that a formation was tried under.
    std::string rules_ = "online";
};

} // namespace zhanqi::siguo
