#include "views/formation/formation_draft.h"

#include <QRandomGenerator>

namespace zhanqi {

class FormationDraft::Change : public QUndoCommand {
public:
    Change(FormationDraft& draft, Formation other) : draft_(draft), other_(std::move(other)) {}

    void redo() override {
        std::swap(draft_.formation_, other_);
        emit draft_.changed();
    }

    void undo() override { redo(); }

private:
    FormationDraft& draft_;
    Formation other_;
};

void FormationDraft::reset(const FormationRules& rules, const Formation& formation) {
    rules_ = &rules;
    formation_ = formation;
    undoStack_.clear();
    emit changed();
}

void FormationDraft::change(const Formation& formation) {
    if (formation == formation_) {
        emit changed();
    } else {
        undoStack_.push(new Change(*this, formation));
    }
}

void FormationDraft::fillTheRest() {
    Random random(QRandomGenerator::global()->generate64());
    change(rules_->fill(formation_, random));
}

void FormationDraft::shuffle() {
    Random random(QRandomGenerator::global()->generate64());
    change(rules_->fill(rules_->empty(), random));
}

} // namespace zhanqi
