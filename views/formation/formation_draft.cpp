#include "views/formation/formation_draft.h"

#include "core/game/seeds.h"
#include "views/formation/swap_command.h"

namespace zhanqi {

void FormationDraft::reset(const Formation& formation) {
    formation_ = formation;
    undoStack_.clear();
    emit changed();
}

void FormationDraft::change(const Formation& formation) {
    if (formation == formation_) {
        emit changed();
    } else {
        undoStack_.push(new SwapCommand<Formation>(formation_, formation, [this] { emit changed(); }));
    }
}

void FormationDraft::fillTheRest() {
    Random random(freshSeed());
    change(rules_.fill(formation_, random));
}

void FormationDraft::shuffle() {
    Random random(freshSeed());
    change(rules_.fill(rules_.empty(), random));
}

} // namespace zhanqi
