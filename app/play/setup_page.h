#pragma once

#include "dialogs/page.h"
#include "views/formation/army_workbench.h"
#include "views/library/formation_list.h"

namespace zhanqi {

/// Setting up one's army on the board, before a game.
class SetupPage : public Page {
    Q_OBJECT

public:
    SetupPage();

    void begin(FormationLibrary& library, const Framing& framing, const std::vector<Seat>& seats,
               const std::vector<Participant>& players, const Formation& formation);

    bool mayLeave() override;
    QString menuTitle() const override { return Tr::tr("Formation"); }
    QList<QAction*> menuActions() const override { return actions() + tools_->actions(); }

signals:
    void ready(const zhanqi::Formation& formation);

private:
    void start();
    bool saveToLibrary();

    FormationLibrary* library_ = nullptr;
    ArmyWorkbench* tools_ = new ArmyWorkbench;
    FormationDraft& draft_ = tools_->draft();
    /// The formation when it was last given, picked or saved: one that nothing is lost by leaving.
    Formation kept_;
    FormationBoard* board_ = &tools_->board();
    FormationList* list_ = new FormationList;
};

} // namespace zhanqi
