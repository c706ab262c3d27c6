#pragma once

#include "views/formation/formation_board.h"
#include "views/formation/workbench.h"
#include "views/style/widgets.h"

namespace zhanqi {

/// Edits an army, with advice on it.
class ArmyWorkbench : public Workbench {
public:
    /// Keeps both references. It starts out showing the first seat's own area.
    ArmyWorkbench(const GameLook& look, const ArmySetUp& setUp);

    FormationBoard& board() override { return *board_; }
    void setStage(const Framing& framing, const Snapshot& start) override { board_->setUp(framing, start); }
    void load(const Formation& formation) override { draft_.reset(formation); }
    void replace(const Formation& formation) override { draft_.change(formation); }
    Formation formation() const override { return draft_.formation(); }

private:
    void refresh();

    FormationDraft draft_;
    FormationBoard* board_;
    QLabel* advice_ = withName("advice", makeLabel());
    QAction* fill_ = nullptr;
};

} // namespace zhanqi
