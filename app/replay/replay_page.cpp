#include "app/replay/replay_page.h"

#include "app/play/new_match.h"
#include "core/formats/files.h"
#include "dialogs/prompts.h"
#include "dialogs/take_over_dialog.h"
#include "views/board/board_picture.h"
#include "views/narration.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

namespace zhanqi {

ReplayPage::ReplayPage(Workspace& workspace)
    : workspace_(workspace), title_(makeLabel({}, "title")), result_(makeLabel({}, "quiet")) {
    makeAction(this, Tr::later("Next viewpoint"), {"V"},
               [this] { viewpoints_->setCurrentIndex((viewpoints_->currentIndex() + 1) % viewpoints_->count()); });
    QAction* turn = makeAction(this, Tr::later("Turn the board"), {"T"}, [this] { board_->turn(); });
    takeOver_ = makeAction(this, Tr::later("Play on from here…"), {"Ctrl+P"}, [this] { takeOver(); });
    QAction* lift = makeAction(this, Tr::later("Keep a formation…"), {"Ctrl+L"}, [this] { liftFormation(); });
    QAction* picture = makeAction(this, Tr::later("Export a picture…"), {"Ctrl+E"}, [this] { exportPicture(); });
    save_ = makeAction(this, Tr::later("Save"), QKeySequence::Save, [this] { save(); });
    makeAction(this, Tr::later("Save as…"), {"Ctrl+Shift+S"}, [this] { saveAs(); });
    viewpoints_->setObjectName("viewpoint");
    viewpoints_->setFocusPolicy(Qt::NoFocus);

    QVBoxLayout* panel = besideBoard(this, board_);
    panel->addWidget(title_);
    panel->addWidget(result_);
    auto* viewRow = new QHBoxLayout;
    viewRow->addWidget(viewpoints_, 3);
    viewRow->addWidget(makeButton(turn), 2);
    panel->addLayout(viewRow);
    panel->addWidget(message_);
    panel->addWidget(annotations_, 1);
    panel->addWidget(transport_);
    panel->addLayout(buttonRow({takeOver_, lift}));
    panel->addLayout(buttonRow({picture, save_}));

    board_->setPace(transport_->pace());
    connect(transport_, &Transport::paceChanged, board_, &ReplayBoard::setPace);
    connect(annotations_, &Annotations::commentStarted, transport_, &Transport::stop);
    connect(board_, &ReplayBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(viewpoints_, &QComboBox::currentIndexChanged, this, [this] {
        const Seat seat = viewpoints_->currentData().toInt();
        notePeekUnless(seat == document_->record().personSeat());
        document_->setViewpoint(seat == kNoSeat ? kReferee : Viewpoint(seat));
    });
    whenRestyled(this, [this] { showHeading(); });
}

void ReplayPage::open(const MatchRecord& record, const QString& path) {
    path_ = path.endsWith(".zqm", Qt::CaseInsensitive) && !record.damage ? path : QString();
    unfinished_ = !record.match.refereeAtEnd().isOver();
    const Seat person = record.personSeat();
    const Viewpoint viewpoint = unfinished_ && person != kNoSeat ? Viewpoint(person) : kReferee;
    const auto previous = std::exchange(document_, std::make_unique<ReplayDocument>(record, viewpoint));
    board_->setDocument(*document_);
    transport_->setDocument(*document_);
    annotations_->setDocument(*document_);
    connect(document_.get(), &ReplayDocument::moved, this, &ReplayPage::showPlace);
    connect(document_.get(), &ReplayDocument::lineChanged, this,
            [this] { notePeekUnless(document_->nodeAt(document_->length()) == openedEnd_); });
    connect(document_.get(), &ReplayDocument::edited, this, &ReplayPage::showHeading);
    openedEnd_ = document_->nodeAt(document_->length());
    showHeading();
    showPlace();
    board_->setFocus();
}

void ReplayPage::notePeekUnless(bool ownKnowledge) {
    if (!ownKnowledge && unfinished_ && document_->record().personSeat() != kNoSeat) {
        emit peeked(document_->record().match);
    }
}

void ReplayPage::showHeading() {
    if (!document_) {
        return;
    }
    const MatchRecord& record = document_->record();
    title_->setText(look().title() + " · " + look().rulesName(record.match.start.rules));
    QStringList facts{resultText(look(), record.match.refereeAtEnd().snapshot(kReferee).outcome)};
    if (record.date.isValid()) {
        facts += record.date.toLocalTime().toString("yyyy-MM-dd HH:mm");
    }
    if (record.assisted) {
        facts += Tr::tr("assisted");
    }
    result_->setText(facts.join(" · "));
    save_->setEnabled(document_->isModified() || path_.isEmpty());

    const QSignalBlocker quietly(viewpoints_);
    viewpoints_->clear();
    viewpoints_->addItem(Tr::tr("As the referee sees it"), kNoSeat);
    for (const Seat seat : record.match.start.seats()) {
        viewpoints_->addItem(Tr::tr("As %1 saw it").arg(look().seatName(seat)), seat);
    }
    viewpoints_->setCurrentIndex(viewpoints_->findData(document_->viewpoint().value_or(kNoSeat)));
}

void ReplayPage::showPlace() {
    takeOver_->setEnabled(!document_->snapshot().outcome);
    const auto& damage = document_->record().damage;
    if (damage && document_->nodeAt(document_->ply()) == openedEnd_) {
        message_->warn([reason = *damage] { return Tr::tr("The file breaks here. %1").arg(reasonText(reason)); });
    } else if (document_->ply() == 0) {
        message_->say(Tr::later("Step with the arrow keys. Move a piece to try a variation."));
    } else {
        message_->say([look = &look(), ply = document_->history().back(), seen = document_->snapshot()] {
            return narrate(*look, ply, seen);
        });
    }
}

bool ReplayPage::mayLeave() {
    return !document_->isModified() ||
           settleUnsaved(this, Tr::tr("Save the comments and variations of this replay?"), [this] { return save(); });
}

bool ReplayPage::save() {
    return path_.isEmpty() ? saveAs() : saveTo(path_);
}

bool ReplayPage::saveAs() {
    const QString path = askMatchPath(this, document_->record());
    if (path.isEmpty() || !saveTo(path)) {
        return false;
    }
    emit fileSaved(path);
    return true;
}

bool ReplayPage::saveTo(const QString& path) {
    return trySaving(this, path, [&] {
        writeDocument(path, document_->record());
        path_ = path;
        document_->markSaved();
        message_->say(Tr::later("Saved."));
    });
}

void ReplayPage::takeOver() {
    transport_->stop();
    const MatchRecord& record = document_->record();
    const TakeOver suggestion{document_->viewpoint().value_or(document_->snapshot().turn),
                              workspace_.preferences().choices(record.game()).level};
    if (const auto choice = askTakeOver(this, look(), document_->snapshot(), suggestion)) {
        notePeekUnless(false);
        emit playWanted(takenOver(record, document_->node(), choice->seat, choice->level));
    }
}

void ReplayPage::liftFormation() {
    const MatchRecord& record = document_->record();
    const std::vector<Seat> seats = record.match.start.seats();
    QStringList names;
    for (const Seat seat : seats) {
        names += look().seatName(seat);
    }
    const int chosen = choose(this, Tr::tr("Whose formation goes into the library?"), names);
    if (chosen < 0) {
        return;
    }
    const Seat seat = seats[chosen];
    notePeekUnless(seat == record.personSeat());
    const QString player = record.players[seat].name.isEmpty() ? names[chosen] : participantName(record.players[seat]);
    const QString name = Tr::tr("%1's formation").arg(player);
    trySaving(this, {}, [&] {
        const Formation formation = record.game().formationRules().parse(record.match.start.formations[seat]);
        workspace_.formations(record.game()).add({&record.game(), formation, name});
        message_->say([name] { return Tr::tr("“%1” is now in the formation library.").arg(name); });
    });
}

void ReplayPage::exportPicture() {
    transport_->stop();
    board_->settle();
    const QString path = askSavePath(this, QString("position-%1").arg(document_->ply()), pictureTypes());
    if (!path.isEmpty() && trySaving(this, path, [&] { savePicture(board_->board(), path); })) {
        message_->say(Tr::later("Exported."));
    }
}

} // namespace zhanqi
