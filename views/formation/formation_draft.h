#pragma once

#include "core/army/formation_rules.h"

#include <QUndoStack>

namespace zhanqi {

/// A formation being edited, with its undo history. It may be unfinished, but never breaks a set-up rule.
class FormationDraft : public QObject {
    Q_OBJECT

public:
    /// Keeps the reference.
    explicit FormationDraft(const FormationRules& rules) : rules_(rules), formation_(rules.empty()) {}

    /// Forgets the history.
    void reset(const Formation& formation);

    const FormationRules& rules() const { return rules_; }
    const Formation& formation() const { return formation_; }
    bool isComplete() const { return formation_.find(kEmptyPlace) == Formation::npos; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Each of these is one step to undo.
    void change(const Formation& formation);
    void mirror() { change(rules_.mirrored(formation_)); }
    void clear() { change(rules_.empty()); }
    void fillTheRest();
    void shuffle();

signals:
    void changed();

private:
    const FormationRules& rules_;
    Formation formation_;
    QUndoStack undoStack_;
};

} // namespace zhanqi
