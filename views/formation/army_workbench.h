#pragma once

#include "views/formation/formation_board.h"
#include "views/formation/workbench.h"

namespace zhanqi {

/// Edits an army, with advice on it. Set up the board before loading.
class ArmyWorkbench : public Workbench {
public:
    ArmyWorkbench();

    FormationBoard& board() override { return *board_; }
    FormationDraft& draft() { return draft_; }
    void load(const FormationRecord& record) override {
        draft_.reset(*record.game->formationRules(), record.formation);
    }
    void store(FormationRecord& record) const override { record.formation = draft_.formation(); }

private:
    void refresh();

    FormationDraft draft_;
    FormationBoard* board_ = new FormationBoard(draft_);
    QLabel* advice_;
    QAction* fill_ = nullptr;
};

} // namespace zhanqi
