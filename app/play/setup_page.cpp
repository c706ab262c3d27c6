#include "app/play/setup_page.h"

#include "views/library/other_armies_dialog.h"
#include "views/prompts/prompts.h"
#include "views/style/side_panel.h"

namespace zhanqi {

SetupPage::SetupPage(FormationLibrary& library, Library matches)
    : library_(library), matches_(std::move(matches)), list_(new FormationList(library, matches_)) {
    QAction* save =
        makeAction(this, Tr::later("Save this formation…"), QKeySequence::Save, [this] { saveToLibrary(); });
    start_ = makeAction(this, Tr::later("Start the battle"), {"Ctrl+Return"}, [this] { start(); });
    passOn_ = makeAction(this, Tr::later("Done: next player"), {"Ctrl+Return"}, [this] { start(); });
    switchArmies_ = makeToggle(this, Tr::later("Arrange my partner's army"), {}, [this] { switchArmies(); });
    chooseSources_ = makeAction(this, Tr::later("The computer's armies…"), {}, [this] { chooseSources(); });

    QBoxLayout* panel = besideBoard(this, board_);
    QToolButton* more = makeMoreButton(QList<QAction*>{save, chooseSources_, nullptr} + tools_->menuActions());
    addCells(panel, {vbox({title_, terms_}, 0),
                     makeButton(switchArmies_),
                     {tools_, 2},
                     {list_, 3},
                     hbox({makeButton(start_, "primary"), makeButton(passOn_, "primary"), more})});

    whenRestyled(this, [this] { showTerms(); });
    connect(curtain_, &Curtain::lifted, board_, qOverload<>(&QWidget::setFocus));
    connect(tools_, &Workbench::changed, this, [this] {
        if (!armies_.empty()) {
            armies_.front().owned.formation = tools_->formation();
            emit workChanged();
        }
    });
    connect(list_, &FormationList::chosen, this,
            [this](int row) { tools_->replace(armies_.front().kept = library_.record(row).formation); });
}

void SetupPage::begin(const MatchHeader& match, const Snapshot& start, const std::vector<OwnedFormation>& armies,
                      const ArmySources& sources) {
    const Seat seat = start.viewpoint.value();
    match_ = match;
    seen_ = start;
    sources_ = sources;
    armies_.clear();
    for (const OwnedFormation& army : armies) {
        armies_.push_back({army, army.formation});
    }
    passOn_->setVisible(seat != match.people().back());
    start_->setVisible(!passOn_->isVisible());
    switchArmies_->setVisible(armies.size() > 1);
    chooseSources_->setVisible(!match.rated && match.people().size() == 1);
    secretOf_ = match.people().size() > 1 ? seat : kNoSeat;
    drawCurtain();
    showArmy();
}

void SetupPage::showArmy() {
    const auto [seat, formation] = armies_.front().owned;
    for (const Army& other : std::span(armies_).subspan(1)) {
        for (const SeenPiece& piece :
             library_.game().setUp().picture(other.owned.formation, other.owned.owner).pieces) {
            seen_.pieces[seen_.pieceAt(piece.point)].kind = piece.kind;
        }
    }
    switchArmies_->setChecked(seat != seen_.viewpoint);
    showTerms();
    list_->highlight(-1);
    tools_->setStage(framingOf(match_, seat), seen_);
    board_->board().setPlayers(match_.players);
    tools_->load(formation);
}

bool SetupPage::isArmyComplete() {
    const std::optional<Reason> unfinished = library_.game().setUp().unfinished(tools_->formation());
    if (unfinished) {
        tools_->message().warn(*unfinished);
    }
    return !unfinished;
}

void SetupPage::switchArmies() {
    if (isArmyComplete()) {
        std::ranges::reverse(armies_);
        showArmy();
    } else {
        switchArmies_->toggle();
    }
}

void SetupPage::chooseSources() {
    std::vector<Seat> seats = match_.seats;
    std::erase_if(seats, [this](Seat seat) {
        return std::ranges::any_of(armies_, [seat](const Army& army) { return army.owned.owner == seat; });
    });
    OtherArmiesDialog dialog(seats, seen_, library_, matches_, sources_, this);
    if (dialog.exec() == QDialog::Accepted) {
        sources_ = dialog.sources();
        showTerms();
    }
}

void SetupPage::drawCurtain() {
    curtain_->takeAway();
    board_->setFocus();
    if (secretOf_ != kNoSeat) {
        curtain_->lowerFor(lookOf(library_.game()), secretOf_);
    }
}

void SetupPage::showTerms() {
    title_->setText(switchArmies_->isChecked() ? Tr::tr("Set up your partner's army") : Tr::tr("Set up your army"));
    if (armies_.empty()) {
        return;
    }
    const GameLook& look = lookOf(library_.game());
    QStringList terms{look.rulesName(rulesInForce()), match_.rated ? Tr::tr("Rated game") : QString()};
    for (const auto& [seat, source] : sources_) {
        terms += Tr::tr("%1: %2").arg(look.seatLabel(seen_, seat), source.name);
    }
    terms_->setText(joinParts(terms));
}

void SetupPage::start() {
    if (isArmyComplete()) {
        std::vector<OwnedFormation> armies;
        for (Army& army : armies_) {
            army.kept = armies.emplace_back(army.owned).formation;
        }
        emit workSettled();
        emit ready(armies);
    }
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
    armies_.front().kept = tools_->formation();
    emit workSettled();
    emit workChanged();
}

std::optional<Draft> SetupPage::unsavedWork() const {
    const auto edited = std::ranges::find_if(armies_, &Army::isEdited);
    if (edited == armies_.end()) {
        return std::nullopt;
    }
    return draftOf(FormationRecord{&library_.game(), edited->owned.formation, Tr::tr("My formation")});
}

bool SetupPage::mayLeave() {
    while (std::ranges::any_of(armies_, &Army::isEdited)) {
        if (!armies_.front().isEdited()) {
            std::ranges::reverse(armies_);
            showArmy();
        }
        if (!settleUnsaved(this, Tr::tr("Keep this formation for later games?"), [this] { return saveToLibrary(); })) {
            return false;
        }
        markSettled();
    }
    return true;
}

} // namespace zhanqi
