#pragma once

#include "core/session/new_match.h"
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

    /// Sets up the seat that sees the start so: behind a curtain at first, if there are several people. The first of
    /// the armies is its own, and a second is that of a computer partner, which it may arrange too.
    void begin(const MatchHeader& match, const Snapshot& start, const std::vector<OwnedFormation>& armies,
               const ArmySources& sources);
    /// For the computers whose armies are not on this page.
    const ArmySources& sources() const { return sources_; }

    bool mayLeave() override;
    std::string rulesInForce() const override { return match_.options.rules(); }
    QStringList ruleTopics() const override { return {"set-up"}; }
    std::optional<Draft> unsavedWork() const override;

signals:
    void ready(const std::vector<zhanqi::OwnedFormation>& armies);

protected:
    /// Whoever comes back to the page need not be the person who left it.
    void showEvent(QShowEvent* /*event*/) override { drawCurtain(); }

private:
    struct Army {
        OwnedFormation owned;
        /// The formation when it was last given, picked or saved: one that nothing is lost by leaving.
        Formation kept;

        bool isEdited() const { return owned.formation != kept; }
    };

    void showArmy();
    /// False, with a message, while the army on show is unfinished.
    bool isArmyComplete();
    void switchArmies();
    void chooseSources();
    void drawCurtain();
    void showTerms();
    void start();
    void markSettled();
    bool saveToLibrary();

    FormationLibrary& library_;
    Library matches_;
    MatchHeader match_;
    Snapshot seen_;
    /// The one on show is first.
    std::vector<Army> armies_;
    ArmySources sources_;
    /// The seat that is setting up, if other people must not see it.
    Seat secretOf_ = kNoSeat;
    QLabel* title_ = makeLabel({}, "title");
    QLabel* terms_ = makeLine("quiet");
    Workbench* tools_ = lookOf(library_.game()).makeWorkbench();
    QAction* switchArmies_;
    QAction* chooseSources_;
    QAction* start_;
    /// Takes the place of `start_` while another person has yet to set up.
    QAction* passOn_;
    BoardView* board_ = &tools_->board();
    FormationList* list_;
    Curtain* curtain_ = new Curtain(this);
};

} // namespace zhanqi
