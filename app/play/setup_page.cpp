#include "app/play/setup_page.h"

#include "dialogs/prompts.h"
#include "views/style/widgets.h"

namespace zhanqi {

SetupPage::SetupPage() {
    QAction* save =
        makeAction(this, Tr::later("Save to the library…"), QKeySequence::Save, [this] { saveToLibrary(); });
    start_ = makeAction(this, Tr::later("Start the battle"), {"Ctrl+Return"}, [this] { start(); });
    passOn_ = makeAction(this, Tr::later("Done: next player"), {"Ctrl+Return"}, [this] { start(); });

    QVBoxLayout* panel = besideBoard(this, board_);
    panel->addWidget(makeLabel(Tr::later("Set up your army"), "title"));
    panel->addWidget(tools_, 4);
    panel->addWidget(list_, 5);
    panel->addWidget(makeButton(save));
    panel->addWidget(makeButton(start_, "primary"));
    panel->addWidget(makeButton(passOn_, "primary"));

    connect(curtain_, &Curtain::lifted, board_, qOverload<>(&QWidget::setFocus));
    connect(tools_, &Workbench::changed, this, &Page::workChanged);
    connect(list_, &FormationList::chosen, this, [this](int row) {
        kept_ = library_->record(row).formation;
        draft_.change(kept_);
    });
}

void SetupPage::begin(FormationLibrary& library, const Framing& framing, const std::vector<Seat>& seats,
                      const std::vector<Participant>& players, const Formation& formation) {
    library_ = &library;
    rules_ = framing.rules;
    passOn_->setVisible(std::ranges::any_of(players.begin() + framing.bottom + 1, players.end(), &Participant::person));
    start_->setVisible(!passOn_->isVisible());
    kept_ = formation;
    list_->setLibrary(library);
    list_->highlight(-1);
    board_->setUp(lookOf(library.game()), framing, seats);
    board_->board().setPlayers(players);
    draft_.reset(*library.game().formationRules(), formation);
    curtain_->takeAway();
    board_->setFocus();
    if (std::ranges::count_if(players, &Participant::person) > 1) {
        curtain_->lowerFor(lookOf(library.game()), framing.bottom);
    }
}

void SetupPage::start() {
    if (!draft_.isComplete()) {
        const std::size_t unplaced = draft_.rules().missing(draft_.formation()).size();
        tools_->message().warn(Reason(Code::FormationUnfinished, {std::to_string(unplaced)}));
        return;
    }
    keep();
    emit ready(draft_.formation());
}

bool SetupPage::saveToLibrary() {
    const auto name = askName(this, Tr::tr("Name of the formation"), Tr::tr("My formation"));
    return name && trySaving(this, {}, [&] {
               list_->highlight(library_->add({&library_->game(), draft_.formation(), *name}));
               keep();
               tools_->message().say(Tr::later("Saved to the library."));
           });
}

void SetupPage::keep() {
    kept_ = draft_.formation();
    emit workSettled();
}

std::optional<Draft> SetupPage::unsavedWork() const {
    if (draft_.formation() == kept_) {
        return std::nullopt;
    }
    return draftOf(FormationRecord{&library_->game(), draft_.formation(), Tr::tr("My formation")});
}

bool SetupPage::mayLeave() {
    if (draft_.formation() != kept_ &&
        !settleUnsaved(this, Tr::tr("Save this formation to the library?"), [this] { return saveToLibrary(); })) {
        return false;
    }
    keep();
    return true;
}

} // namespace zhanqi
