#include "app/play/setup_page.h"

#include "views/prompts/prompts.h"
#include "views/style/side_panel.h"

namespace zhanqi {

SetupPage::SetupPage(FormationLibrary& library, Library matches)
    : library_(library), list_(new FormationList(library, std::move(matches))) {
    QAction* save =
        makeAction(this, Tr::later("Save this formation…"), QKeySequence::Save, [this] { saveToLibrary(); });
    start_ = makeAction(this, Tr::later("Start the battle"), {"Ctrl+Return"}, [this] { start(); });
    passOn_ = makeAction(this, Tr::later("Done: next player"), {"Ctrl+Return"}, [this] { start(); });

    QBoxLayout* panel = besideBoard(this, board_);
    QToolButton* more = makeMoreButton(QList<QAction*>{save, nullptr} + tools_->menuActions());
    addCells(panel, {vbox({makeLabel(Tr::later("Set up your army"), "title"), terms_}, 0),
                     {tools_, 2},
                     {list_, 3},
                     hbox({makeButton(start_, "primary"), makeButton(passOn_, "primary"), more})});

    whenRestyled(this, [this] { showTerms(); });
    connect(curtain_, &Curtain::lifted, board_, qOverload<>(&QWidget::setFocus));
    connect(tools_, &Workbench::changed, this, &Page::workChanged);
    connect(list_, &FormationList::chosen, this, [this](int row) {
        kept_ = library_.record(row).formation;
        tools_->replace(kept_);
    });
}

void SetupPage::begin(const MatchHeader& match, const Snapshot& start, const Formation& formation) {
    const Seat seat = start.viewpoint.value();
    rules_ = match.options.rules();
    isRated_ = match.rated;
    showTerms();
    passOn_->setVisible(seat != match.people().back());
    start_->setVisible(!passOn_->isVisible());
    kept_ = formation;
    list_->highlight(-1);
    secretOf_ = match.people().size() > 1 ? seat : kNoSeat;
    drawCurtain();
    tools_->setStage(framingOf(match, seat), start);
    board_->board().setPlayers(match.players);
    tools_->load(formation);
}

void SetupPage::drawCurtain() {
    curtain_->takeAway();
    board_->setFocus();
    if (secretOf_ != kNoSeat) {
        curtain_->lowerFor(lookOf(library_.game()), secretOf_);
    }
}

void SetupPage::showTerms() {
    const QString rules = rules_.empty() ? QString() : lookOf(library_.game()).rulesName(rules_);
    terms_->setText(isRated_ ? rules + " · " + Tr::tr("Rated game") : rules);
}

void SetupPage::start() {
    if (const std::optional<Reason> unfinished = library_.game().setUp().unfinished(tools_->formation())) {
        tools_->message().warn(*unfinished);
        return;
    }
    markSettled();
    emit ready(tools_->formation());
}

bool SetupPage::saveToLibrary() {
    const auto name = askName(this, Tr::tr("Name of the formation"), Tr::tr("My formation"));
    return name && trySaving(this, {}, [&] {
               list_->highlight(library_.add({&library_.game(), tools_->formation(), *name}));
               markSettled();
               tools_->message().say(Tr::later("Saved. It is in your list of formations."));
           });
}

void SetupPage::markSettled() {
    kept_ = tools_->formation();
    emit workSettled();
}

std::optional<Draft> SetupPage::unsavedWork() const {
    if (tools_->formation() == kept_) {
        return std::nullopt;
    }
    return draftOf(FormationRecord{&library_.game(), tools_->formation(), Tr::tr("My formation")});
}

bool SetupPage::mayLeave() {
    if (tools_->formation() != kept_ &&
        !settleUnsaved(this, Tr::tr("Keep this formation for later games?"), [this] { return saveToLibrary(); })) {
        return false;
    }
    markSettled();
    return true;
}

} // namespace zhanqi
