#include "views/siguo/siguo_workbench.h"

#include "core/siguo/siguo_game.h"
#include "views/siguo/trial_dialog.h"

namespace zhanqi::siguo {

SiguoWorkbench::SiguoWorkbench(const GameLook& look) : ArmyWorkbench(look, setUp()) {
    QAction* action = makeAction(this, Tr::later("Test this formation"), {"Ctrl+T"}, [this] { test(); });
    layout()->addWidget(makeButton(action));
    const auto enable = [this, action] { action->setEnabled(!setUp().rules().unfinished(formation())); };
    connect(this, &Workbench::changed, this, enable);
    enable();
    compose_ = makeAction(this, Tr::later("Set up a position…"), {"Ctrl+P"}, [this] { compose(); });
    addToMenu({compose_});
}

void SiguoWorkbench::setStage(const Framing& framing, const Snapshot& start) {
    ArmyWorkbench::setStage(framing, start);
    rules_ = framing.options.rules();
    // A game is about to begin as it is.
    compose_->setVisible(false);
}

void SiguoWorkbench::compose() {
    if (position_ == nullptr) {
        position_ = new PositionDialog(formation(), this);
        // The next question waits until this dialog has gone.
        connect(
            position_, &QDialog::accepted, this, [this] { emit playWanted(position_->position()); },
            Qt::QueuedConnection);
    }
    position_->open();
}

void SiguoWorkbench::test() {
    auto* dialog = new TrialDialog(formation(), rules_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &TrialDialog::swapped, this, &SiguoWorkbench::replace);
    connect(dialog, &QDialog::finished, this, [this, dialog] { rules_ = dialog->rules(); });
    dialog->open();
}

} // namespace zhanqi::siguo
