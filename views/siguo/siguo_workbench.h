#pragma once

#include "views/formation/army_workbench.h"
#include "views/siguo/position_dialog.h"

namespace zhanqi::siguo {

/// Edits an army, and can try it out or compose a position from it.
class SiguoWorkbench : public ArmyWorkbench {
public:
    explicit SiguoWorkbench(const GameLook& look);

    void setStage(const Framing& framing, const Snapshot& start) override;

private:
    void test();
    void compose();

    /// Those of the game that is being set up, or else the last that a formation was tried under.
    std::string rules_ = "online";
    QAction* compose_;
    /// It keeps its position from one opening to the next.
    PositionDialog* position_ = nullptr;
};

} // namespace zhanqi::siguo
