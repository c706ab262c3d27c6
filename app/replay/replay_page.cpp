#include "app/replay/replay_page.h"

#include "app/navigator.h"
#include "app/open_files.h"
#include "app/replay/edit_actions.h"
#include "app/replay/training_commands.h"
#include "app/review/story_text.h"
#include "core/formats/files.h"
#include "core/session/new_match.h"
#include "dialogs/animation_dialog.h"
#include "dialogs/details_dialog.h"
#include "dialogs/take_over_dialog.h"
#include "views/board/board_picture.h"
#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/print/printed_game.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/replay/note_bar.h"
#include "views/style/side_panel.h"
#include "views/style/theme.h"
#include "views/text/advice_text.h"
#include "views/text/reason_text.h"

#include <QActionGroup>
#include <QFileInfo>

namespace zhanqi {

namespace {

/// At most one of them is checked. Any that was in another group leaves it.
void makeExclusive(const QList<QAction*>& toggles, QObject* owner) {
    auto* group = new QActionGroup(owner);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (QAction* toggle : toggles) {
        group->addAction(toggle);
    }
}

} // namespace

ReplayPage::ReplayPage(Navigator& navigator, EditedMatch match, const QString& path)
    : navigator_(navigator), document_(navigator.workspace(), std::move(match), path),
      study_(new StudyPanel(editor_, *board_, navigator.workspace().preferences(), makeGamePanels())) {
    layOut(makeEditActions(*board_, document_, editor_, *message_));

    const auto warn = [this](const Reason& reason) { message_->warn(reason); };
    board_->setPace(playback_->pace());
    connect(playback_, &PlaybackBar::paceChanged, board_, &ReplayBoard::setPace);
    connect(annotations_, &Annotations::commentStarted, playback_, &PlaybackBar::stop);
    connect(board_, &ReplayBoard::refused, this, warn);
    connect(&editor_, &ReplayEditor::refused, this, warn);
    connect(viewpoints_, &QComboBox::currentIndexChanged, this, [this] {
        const Seat seat = viewpoints_->currentData().toInt();
        line_.setViewpoint(seat == kNoSeat ? kReferee : Viewpoint(seat));
        drawCurtain();
    });
    connect(choices_, &ChoiceBar::chosen, &editor_, &ReplayEditor::play);
    connect(curtain_, &Curtain::lifted, board_, qOverload<>(&QWidget::setFocus));
    connect(&line_, &ReplayLine::moved, this, &ReplayPage::showPlace);
    connect(board_, &BoardView::animationEnded, this, &ReplayPage::showSeats);
    connect(&line_, &ReplayLine::lineChanged, this, &ReplayPage::showHeading);
    connect(&document_, &MatchDocument::changed, this, &ReplayPage::showHeading);
    connect(&document_, &MatchDocument::changed, this, &Page::workChanged);
    connect(this, &Page::stayed, &reviewer_, &Reviewer::resume);
    whenRestyled(this, [this] { showHeading(); });
    showOpened();
}

StudioContext ReplayPage::context() {
    return {line_, *board_, *message_, navigator_.workspace().library(), navigator_};
}

QList<StudioPanel> ReplayPage::makeGamePanels() {
    QList<StudioPanel> panels;
    for (const auto makePanel : look_.info().studioPanels) {
        panels += makePanel(context());
    }
    return panels;
}

void ReplayPage::layOut(const QList<QAction*>& editActions) {
    bindText(viewpoints_, "accessibleName", Tr::later("Viewpoint"));
    viewpoints_->setFocusPolicy(Qt::NoFocus);
    bindText(title_, "text", [this] { return look_.title(); });
    QToolButton* more = makeMenu(editActions);
    saveButton_ = makeButton(save_, "choice");
    saveButton_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setLayoutOf(
        editTools_,
        vbox({makeNoteBar(*board_), buttonRow({editActions[0], editActions[2], editActions[3]}, Widths::ByText)}, 4));

    edit_ = makeToggle(this, Tr::later("Edit"), {});
    const QList<QAction*> small{reviewBar_->toggle(), edit_};
    const QList<QAction*> tools = QList{small.first(), study_->analysis().toggle()} + study_->toggles() + QList{edit_};
    QBoxLayout* toolRow = hbox({}, 4);
    for (QAction* tool : tools) {
        QToolButton* button = makeButton(tool, "tool");
        treeButton_ = tool == study_->toggles().first() ? button : treeButton_;
        toolRow->addWidget(button);
        connect(tool, &QAction::toggled, this, &ReplayPage::showTools);
    }
    makeExclusive(study_->toggles(), this);
    makeExclusive(hasStudyColumn_ ? small : tools, this);

    QBoxLayout* panel = besideBoard(this, board_);
    panel->setSpacing(4);
    addCells(panel, {hbox({{title_, 1}, {viewpoints_, 1}, saveButton_, more}),
                     result_,
                     seats_,
                     {annotations_, 5},
                     message_,
                     choices_,
                     reviewBar_,
                     editTools_});
    if (hasStudyColumn_) {
        setScaledWidth(study_, 270);
        study_->layout()->setContentsMargins(10, 8, 8, 10);
        qobject_cast<QBoxLayout*>(layout())->insertWidget(0, study_);
    } else {
        study_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        whenRestyled(this, [this] { study_->setMinimumHeight(scaled(140)); });
        panel->addWidget(study_, 2);
    }
    addCells(panel, {playback_, toolRow});
}

void ReplayPage::showTools() {
    const bool isCrowded = !hasStudyColumn_ && (!study_->isHidden() || reviewBar_->toggle()->isChecked());
    using Mode = Annotations::Mode;
    annotations_->setMode(edit_->isChecked() ? Mode::Editing : isCrowded ? Mode::MovesOnly : Mode::Watching);
    result_->setVisible(!isCrowded);
    editTools_->setVisible(edit_->isChecked());
    treeButton_->setVisible(hasStudyColumn_ || treeButton_->isChecked());
    seats_->setVisible(!isCrowded && !(edit_->isChecked() && !hasStudyColumn_) &&
                       (seats_->hasStandings() || !board_->board().hasPlates()));
    showMessage();
}

QAction* ReplayPage::addCommand(const Text& text, const QKeySequence& keys, const std::function<void()>& run) {
    return makeAction(this, text, keys, [this, run] {
        playback_->stop();
        run();
    });
}

QToolButton* ReplayPage::makeMenu(const QList<QAction*>& editActions) {
    takeOver_ = addCommand(Tr::later("Play on from here…"), {"Ctrl+P"}, [this] { takeOver(); });
    suggest_ = addCommand(Tr::later("Hint"), {"H"}, [this] { suggest(); });
    QAction* keep = addCommand([this] { return look_.formationWords().keep; }, {"Ctrl+L"}, [this] { keepFormation(); });
    turn_ = makeAction(this, Tr::later("Turn the board"), {"T"}, [this] { board_->turn(); });
    nextViewpoint_ = makeAction(this, Tr::later("Next viewpoint"), {"V"}, [this] {
        viewpoints_->setCurrentIndex((viewpoints_->currentIndex() + 1) % viewpoints_->count());
    });
    pass_ = makeAction(this, Tr::later("Pass this turn"), {"P"}, [this] {
        if (const auto objection = editor_.play(Move::pass())) {
            message_->warn(*objection);
        }
    });
    save_ = addCommand(Tr::later("Save"), QKeySequence::Save, [this] { save(); });
    reread_ = makeAction(this, Tr::later("Reopen with other rules or encoding…"), {}, [this] {
        // Copies, since the answer replaces the document.
        openFile(navigator_, QString(document_.readFrom()), ReadOptions(document_.source().options), true);
    });
    makeProblem_ = addCommand(Tr::later("Make a problem…"), {"Ctrl+M"},
                              [this] { makeProblem(navigator_, document_, line_, *message_); });
    QAction* drill = addCommand(Tr::later("Drill this tree…"), {"D"},
                                [this] { drillTree(navigator_, document_, line_, *message_); });
    read_ = addCommand(Tr::later("Read this game"), {}, [this] {
        const MatchRecord& record = document_.disclosure().whole(document_.record());
        navigator_.showReading(look_.game(),
                               std::make_unique<Reading>(record.match.withOnly(line_.movesTo(line_.length())),
                                                         line_.chartedSeat(), record.header().humans()));
    });
    return makeMoreButton(
        {takeOver_, suggest_, keep, makeProblem_, drill, read_, nullptr, turn_, nextViewpoint_, playback_->speedMenu(),
         nullptr, makeSubmenu(this, Tr::later("Review"), reviewBar_->commands()),
         makeSubmenu(this, Tr::later("Variations"), annotations_->actions() + study_->menuActions()),
         makeSubmenu(this, Tr::later("Edit"), editActions + QList{pass_}), nullptr, save_,
         addCommand(Tr::later("Save as…"), {"Ctrl+Shift+S"}, [this] { saveAs(); }), makeExportMenu(), reread_});
}

QAction* ReplayPage::makeLessonsCommand() {
    return addCommand(Tr::later("Lessons"), {"L"}, [this] { navigator_.showReview(*this, line_.chartedSeat()); });
}

QAction* ReplayPage::makeExportMenu() {
    QList<QAction*> exports{addCommand(Tr::later("Picture…"), {"Ctrl+E"}, [this] { exportPicture(); })};
    exports += addCommand(Tr::later("Animated GIF…"), {"Ctrl+Shift+E"}, [this] {
        if (AnimationDialog(line_, board_->board().bottomSeat(), this).run()) {
            message_->say(Tr::later("Exported."));
        }
    });
    exports += addCommand(Tr::later("PDF with the notes…"), {"Ctrl+Shift+P"}, [this] {
        const auto make = [this] {
            return printedGame(line_, detailsOf(document_.record()), board_->board().bottomSeat());
        };
        if (savePdf(this, "game", make)) {
            message_->say(Tr::later("Exported."));
        }
    });
    for (const auto& command : look_.info().studioCommands) {
        exports += addCommand(command.name, command.keys, [this, &command] { command.run(context()); });
    }
    for (const TextNotation& notation : pluginOf(look_.game()).notations) {
        exports += makeAction(this, Tr::later("Copy the moves"), QKeySequence::Copy, [this, &notation] {
            message_->copy([&] {
                return notation.write(MatchRecord(document_.record().match.withOnly(line_.place()))).trimmed();
            });
        });
    }
    return makeSubmenu(this, Tr::later("Export"), exports);
}

void ReplayPage::open(EditedMatch match, const QString& path) {
    document_.open(std::move(match), path);
    collection_.clear();
    emit workSettled();
    showOpened();
}

void ReplayPage::showOpened() {
    const MatchHeader match = line_.header();
    viewpoints_->setVisible(match.hidesPieces);
    title_->setVisible(!match.hidesPieces);
    nextViewpoint_->setVisible(match.hidesPieces);
    read_->setVisible(match.hidesPieces && canBeRead(look_.game()));
    turn_->setVisible(look_.bottomSeats(match.seats).size() > 1);
    pass_->setVisible(!look_.passName(rulesInForce()).isEmpty());
    reread_->setVisible(gameOfFormat(document_.readFrom()) != nullptr);
    curtain_->takeAway();
    reviewBar_->toggle()->setChecked(false);
    edit_->setChecked(false);
    showPlace();
    showTools();
    board_->setFocus();
    drawCurtain();
}

void ReplayPage::recordInto(const QString& collection) {
    collection_ = collection;
    edit_->setChecked(true);
}

void ReplayPage::watchAs(Seat seat) {
    if (line_.header().hidesPieces) {
        viewpoints_->setCurrentIndex(viewpoints_->findData(seat));
    }
    for (QAction* toggle : study_->toggles()) {
        toggle->setChecked(false);
    }
    line_.withholdResult();
}

void ReplayPage::drawCurtain() {
    const MatchRecord& record = document_.record();
    const Viewpoint seat = line_.viewpoint();
    if (record.people().size() > 1 && record.holdsSecrets() && seat != kReferee && record.players[*seat].person) {
        playback_->stop();
        curtain_->lowerFor(look_, *seat);
    }
}

void ReplayPage::showHeading() {
    const MatchRecord& record = document_.record();
    // A file of the library has a number for a name.
    const QString name =
        document_.isInLibrary() ? record.origin().simplified() : QFileInfo(document_.path()).fileName();
    // A title takes "[*]" for a placeholder, unless it is doubled.
    setWindowTitle(name.left(kLongestName).replace("[*]", "[*][*]"));
    const Snapshot end = document_.ending();
    const QString result = end.outcome ? resultText(look_, end.outcome->result(), record.header().playersBySeat(end))
                                       : Tr::tr("Unfinished");
    QStringList facts{look_.status().openingName(*line_.snapshotAt(line_.length())),
                      line_.isResultWithheld() ? Tr::tr("Result hidden") : result, look_.rulesName(rulesInForce()),
                      record.shownDate().dayText(), record.assisted ? Tr::tr("assisted") : QString()};
    result_->setText(joinParts(facts));
    save_->setEnabled(document_.hasUnsavedWork() || !document_.hasOwnFile());
    saveButton_->setVisible(document_.hasUnsavedWork());

    const QSignalBlocker quietly(viewpoints_);
    viewpoints_->clear();
    viewpoints_->addItem(Tr::tr("Referee's view"), kNoSeat);
    for (const Seat seat : line_.header().seats) {
        viewpoints_->addItem(Tr::tr("%1's view").arg(look_.seatName(seat)), seat);
    }
    viewpoints_->setCurrentIndex(viewpoints_->findData(line_.viewpoint().value_or(kNoSeat)));
}

void ReplayPage::showPlace() {
    suggesting_.cancel();
    takeOver_->setEnabled(!line_.snapshot().outcome);
    makeProblem_->setEnabled(takeOver_->isEnabled());
    const std::vector<Move> moves = line_.legalMoves();
    suggest_->setEnabled(!moves.empty());
    pass_->setEnabled(!moves.empty());
    choices_->offer(look_, moves);
    showMessage();
    if (!board_->isAnimating()) {
        showSeats();
    }
}

void ReplayPage::showSeats() {
    const MatchHeader match = line_.header();
    const bool wasTimed = std::ranges::any_of(match.players, &Participant::timeUsed);
    // The players have the colours that they ended up with, as the result has.
    Snapshot seated = line_.snapshot();
    for (std::size_t seat = 0; seat < seated.seats.size(); ++seat) {
        seated.seats[seat].holder = line_.snapshotAt(line_.length())->seats[seat].holder;
    }
    seats_->setSeats(match, seated, wasTimed && line_.node() == document_.openedEnd());
}

void ReplayPage::showMessage() {
    const MatchRecord& record = document_.record();
    const ReviewedMove* reviewed = line_.reviewAt(line_.ply());
    const auto turn = std::ranges::find(line_.turningPoints(), line_.ply(), &TurningPoint::ply);
    const bool hasRoom = hasStudyColumn_ || reviewBar_->toggle()->isChecked() ||
                         (study_->isHidden() && seats_->isHidden() && !annotations_->showsComment());
    if (record.damage && line_.node() == document_.openedEnd()) {
        message_->warn([reason = *record.damage] {
            return Tr::tr("The file is damaged from here on. %1").arg(reasonText(reason));
        });
    } else if (reviewed != nullptr && reviewed->isMarked() && hasRoom) {
        const Text text = [game = &look_.game(), move = line_.explainedReviewAt(line_.ply()),
                           before = line_.snapshotAt(line_.ply() - 1),
                           later = line_.snapshotAt(line_.isResultWithheld() ? line_.ply() : line_.length())] {
            return Tr::tr("%1: %2", "a verdict, and why").arg(markText(move), reviewText(*game, move, *before, *later));
        };
        reviewed->isOnlyMove() ? message_->praise(text) : message_->warn(text);
    } else if (turn != line_.turningPoints().end() && hasRoom) {
        message_->say([this, point = *turn] { return turningPointText(line_, point); });
    } else if (line_.ply() == 0 && !record.warnings.empty()) {
        message_->warn(record.warnings.front());
    } else if (line_.ply() == 0 && edit_->isChecked()) {
        message_->say(collection_.isEmpty()
                          ? Tr::later("Play on the board to add a variation. Right-click a point to label it.")
                          : Tr::later("Play the game's moves on the board, and then save it."));
    } else if (PreviewTree::isPreviewed(line_.node())) {
        message_->say(line_.page().twins.empty()
                          ? Tr::later("Left and Right step through this line; Up and Down show other replies. Add it "
                                      "to the tree to keep it.")
                          : Tr::later("The book has this position, rotated or in another move order."));
    } else {
        message_->say([look = &look_, seen = line_.snapshot()] {
            return look->status().instruction(seen, StatusText::Task::Watch);
        });
    }
}

bool ReplayPage::mayLeave() {
    reviewer_.suspend();
    const QString question =
        document_.isModified() ? Tr::tr("Save your comments and variations?") : Tr::tr("Save this review?");
    if (document_.hasUnsavedWork() &&
        !settleUnsaved(this, question, [this] { return save() && !document_.hasUnsavedWork(); })) {
        return false;
    }
    emit workSettled();
    return true;
}

std::optional<Draft> ReplayPage::unsavedWork() const {
    return document_.isModified() ? std::optional(document_.draft()) : std::nullopt;
}

bool ReplayPage::save() {
    if (!collection_.isEmpty()) {
        return saveInCollection();
    }
    if (document_.wasChangedElsewhere()) {
        complain(this, Tr::tr("The change could not be saved."),
                 fileProblemText(document_.path(), Code::ChangedElsewhere));
        return saveAs();
    }
    return document_.savesToOwnFile() ? saveTo(QString(document_.path())) : saveAs();
}

bool ReplayPage::saveInCollection() {
    const std::optional<MatchDetails> details = askResult(this, document_.record());
    if (!details) {
        return false;
    }
    editor_.setDetails(*details);
    const Library library = navigator_.workspace().library();
    QString path;
    const auto add = [&, record = document_.record()](const Progress& /*progress*/) {
        path = library.add(record, collection_);
    };
    if (!trySaving(this, {}, [&] { runWithProgress(this, Tr::tr("Saving…"), add, Cancelling::NotOffered); })) {
        return false;
    }
    const QString title = std::exchange(collection_, {});
    if (!saveTo(library.folder().filePath(path))) {
        return false;
    }
    message_->say([title] { return Tr::tr("Saved in “%1”, which is under Replays.").arg(title); });
    return true;
}

bool ReplayPage::saveAs() {
    const QString path = askMatchPath(this, look_.game(), document_.record().shownDate());
    if (path.isEmpty() || !saveTo(path)) {
        return false;
    }
    navigator_.workspace().preferences().noteRecentFile(path);
    if (document_.hasOwnFile()) {
        collection_.clear();
    }
    return true;
}

bool ReplayPage::saveTo(const QString& path) {
    const auto withProgress = [this](const std::function<void()>& write) {
        runWithProgress(
            this, Tr::tr("Saving…"), [&](const Progress& /*progress*/) { write(); }, Cancelling::NotOffered);
    };
    Losses losses;
    if (!trySaving(this, path, [&] { losses = document_.saveAs(path, withProgress); })) {
        return false;
    }
    message_->say(losses.empty() ? Tr::later("Saved.") : Tr::later("Exported."));
    warnOfLosses(this, losses);
    return true;
}

void ReplayPage::suggest() {
    message_->say(Tr::later("Thinking…"));
    suggesting_.start(
        [adviser = study_->analysis().adviser(),
         known = line_.positionForAdvice().value()](const std::stop_token& stop) {
            return adviser(known, {.limits = {.time = std::chrono::seconds(1)}}, stop);
        },
        [this](const Analysis& analysis) {
            const Appraisal best = analysis.moves.front();
            board_->board().setHint(best.move);
            message_->say([look = &look_, best, seen = line_.snapshot()] {
                return Tr::tr("Suggested move: %1")
                    .arg(best.foreignScore ? moveName(*look, best.move) : adviceText(look->game(), best, seen));
            });
        },
        [this](const Reason& reason) { message_->warn(reason); });
}

void ReplayPage::takeOver() {
    const TakeOver suggestion{line_.viewpoint().value_or(line_.snapshot().turn),
                              navigator_.workspace().preferences().choices(look_.game()).level};
    if (const auto choice = askTakeOver(this, look_, line_.snapshot(), suggestion)) {
        navigator_.playOf(look_.game())
            .playOn(takenOver(document_.disclosure().whole(document_.record()), line_.place(), choice->seat,
                              choice->level));
    }
}

void ReplayPage::keepFormation() {
    FormationRecord kept{.game = &look_.game()};
    const std::vector<Seat> owners = line_.formationOwners();
    if (owners.front() != kNoSeat) {
        QStringList names;
        std::ranges::transform(owners, std::back_inserter(names), [this](Seat owner) { return look_.seatName(owner); });
        const int chosen = choose(this, Tr::tr("Whose formation do you want to save?"), names);
        if (chosen < 0) {
            return;
        }
        const Participant player = line_.header().players[owners[chosen]];
        kept.name = Tr::tr("%1's formation").arg(player.name.isEmpty() ? names[chosen] : participantName(player));
        kept.formation = line_.formationOf(owners[chosen]);
    } else if (const auto name = askName(this, look_.formationWords().nameQuestion, Tr::tr("My position"))) {
        kept.name = *name;
        kept.formation = line_.formationOf(kNoSeat);
    } else {
        return;
    }
    trySaving(this, {}, [&] {
        // A finished position is refused.
        kept.snapshot();
        navigator_.workspace().formations(look_.game()).add(kept);
        message_->say([look = &look_, name = kept.name] { return look->formationWords().kept.arg(name); });
    });
}

void ReplayPage::exportPicture() {
    board_->settle();
    const QString path = askSavePath(this, QString("position-%1").arg(line_.ply()), pictureTypes());
    if (!path.isEmpty() && trySaving(this, path, [&] { writeBytes(path, pictureBytes(board_->board(), path)); })) {
        message_->say(Tr::later("Exported."));
    }
}

} // namespace zhanqi
