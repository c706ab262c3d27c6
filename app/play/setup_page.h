#pragma once

#include "views/formation/workbench.h"
#include "views/library/formation_list.h"
#include "views/panels/curtain.h"
#include "views/panels/page.h"
#include "views/style/widgets.h"

namespace zhanqi {

/// Setting up one's army on the board, before a game.
class SetupPage : public Page {
    Q_OBJECT

public:
    /// For the game of that library, which must outlive the page.
    SetupPage(FormationLibrary& library, Library matches);

    /// Sets up the seat that sees the start so: behind a curtain at first, if there are several people.
    void begin(const MatchHeader& match, const Snapshot& start, const Formation& formation);

    bool mayLeave() override;
    std::string rulesInForce() const override { return rules_; }
    std::optional<Draft> unsavedWork() const override;

signals:
    void ready(const zhanqi::Formation& formation);

protected:
    /// Whoever comes back to the page need not be the person who left it.
    void showEvent(QShowEvent* /*event*/) override { drawCurtain(); }

private:
    void drawCurtain();
    void showTerms();
    void start();
    void markSettled();
    bool saveToLibrary();

    FormationLibrary& library_;
    std::string rules_;
    bool isRated_ = false;
    /// The seat that is setting up, if other people must not see it.
    Seat secretOf_ = kNoSeat;
    QLabel* terms_ = makeLine("quiet");
    Workbench* tools_ = lookOf(library_.game()).makeWorkbench();
    /// The formation when it was last given, picked or saved: one that nothing is lost by leaving.
    Formation kept_;
    QAction* start_;
    /// Takes the place of `start_` while another person has yet to set up.
    QAction* passOn_;
    BoardView* board_ = &tools_->board();
    FormationList* list_;
    Curtain* curtain_ = new Curtain(this);
};

} // namespace zhanqi
