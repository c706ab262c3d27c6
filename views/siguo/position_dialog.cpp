#include "views/siguo/position_dialog.h"

#include "core/game/seeds.h"
#include "core/siguo/composition.h"
#include "core/siguo/formats/composition_file.h"
#include "core/siguo/siguo_game.h"
#include "views/formation/swap_command.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/prompts.h"
#include "views/siguo/siguo_look.h"
#include "views/siguo/text/siguo_names.h"
#include "views/style/side_panel.h"
#include "views/style/widgets.h"

#include <QFormLayout>

namespace zhanqi::siguo {
namespace {

/// The person is always south.
Snapshot tableOf(std::vector<SeenPiece> pieces) {
    Snapshot table{.viewpoint = South, .pieces = std::move(pieces)};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        table.seats.push_back({.present = true, .side = seat % 2, .holder = seat});
    }
    return table;
}

QComboBox* makeSeatBox(const char* name) {
    auto* box = withName(name, new QComboBox);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        addChoice(box, [seat] { return nameFor(tableOf({}), seat); });
    }
    return box;
}

} // namespace

PositionDialog::PositionDialog(const Formation& own, QWidget* parent)
    : QDialog(parent), army_(makeSeatBox("army")), first_(makeSeatBox("first")),
      visibility_(withName(kVisibility, new QComboBox)) {
    bindText(this, "windowTitle", Tr::later("Set up a position"));
    Random random(freshSeed());
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const Formation formation = seat == South ? own : setUp().rules().fill(setUp().blank(), random);
        std::ranges::copy(setUp().picture(formation, seat).pieces, std::back_inserter(pieces_));
    }
    for (const std::string& choice : game().info().option(kVisibility)->choices) {
        addChoice(visibility_, [choice] { return look().valueName(kVisibility, {{kVisibility, choice}}); });
    }
    auto* form = new QFormLayout;
    form->addRow(makeLabel(Tr::later("In the tray")), army_);
    form->addRow(makeLabel(Tr::later("To move")), first_);
    form->addRow(makeLabel([] { return look().optionLabel(kVisibility); }), visibility_);
    for (int row = 0; row < form->rowCount(); ++row) {
        qobject_cast<QLabel*>(form->itemAt(row, QFormLayout::LabelRole)->widget())
            ->setBuddy(form->itemAt(row, QFormLayout::FieldRole)->widget());
    }
    QAction* clearArmy = makeAction(this, Tr::later("Remove this army"), {}, [this] {
        removeIf([this](const SeenPiece& piece) { return piece.seat == army_->currentIndex(); });
    });
    QAction* clearAll = makeAction(this, Tr::later("Leave only Flags and Mines"), {}, [this] {
        removeIf([](const SeenPiece& piece) { return isMobile(rankOf(piece.kind)); });
    });
    QAction* save = makeAction(this, Tr::later("Save as…"), QKeySequence::Save, [this] { this->save(); });
    addCells(besideBoard(this, board_), {form,
                                         makeButton(clearAll),
                                         makeButton(clearArmy),
                                         buttonRow(makeUndoActions(this, history_) << save),
                                         message_,
                                         {},
                                         makeDialogButtons(*this, Tr::tr("Play from here…"))});

    board_->setInput(this);
    board_->setStage(look(), framingOf(game()));
    connect(army_, &QComboBox::currentIndexChanged, this, &PositionDialog::showTray);
    whenRestyled(this, [this] { refresh(); });
    resize(parent->window()->size() * 0.96);
}

Start PositionDialog::position() const {
    Start start =
        game().blankStart({{kVisibility, game().info().option(kVisibility)->choices[visibility_->currentIndex()]}});
    start.first = first_->currentIndex();
    compose(pieces_, start);
    return start;
}

bool PositionDialog::isPlayable() {
    const std::optional<Reason> objection = objectionToPlaying(position(), South);
    if (objection) {
        message_->warn(*objection);
    }
    return !objection;
}

void PositionDialog::accept() {
    if (isPlayable()) {
        QDialog::accept();
    }
}

void PositionDialog::reject() {
    if (history_.isClean() || settleUnsaved(this, Tr::tr("Save this position?"), [this] { return save(); })) {
        history_.setClean();
        QDialog::reject();
    }
}

bool PositionDialog::save() {
    const QString path = isPlayable() ? askMatchPath(this, game(), MatchDate::now()) : QString();
    if (path.isEmpty() || !trySaving(this, path, [&] { writeComposition(path, position()); })) {
        return false;
    }
    history_.setClean();
    message_->say(Tr::later("Saved. Open it like a game, and play on from there."));
    return true;
}

SeenPiece PositionDialog::pieceIn(const Grip& grip) const {
    return grip.point == kNoPoint ? SeenPiece{army_->currentIndex(), grip.trayKind}
                                  : *std::ranges::find(pieces_, grip.point, &SeenPiece::point);
}

/// Only a Mine or the Flag has its places marked, since any other piece can go anywhere.
std::optional<std::vector<Move>> PositionDialog::pickUp(const Grip& grip) {
    const SeenPiece piece = pieceIn(grip);
    army_->setCurrentIndex(piece.seat);
    std::vector<Move> allowed;
    for (Point to = 0; to < kPointCount && !isMobile(rankOf(piece.kind)); ++to) {
        if (to != grip.point && !objectionToStanding(piece.seat, rankOf(piece.kind), to)) {
            allowed.push_back(Move::play(grip.point, to));
        }
    }
    return allowed;
}

/// It takes the place of any piece that is there.
bool PositionDialog::drop(const Grip& grip, Point to) {
    SeenPiece piece = pieceIn(grip);
    if (to == kNoPoint) {
        return grip.point != kNoPoint && dropOnTray(grip);
    }
    if (const auto objection = objectionToStanding(piece.seat, rankOf(piece.kind), to)) {
        message_->warn(Reason(*objection));
        return false;
    }
    Pieces pieces = pieces_;
    std::erase_if(pieces, [&](const SeenPiece& other) { return other.point == to || other.point == grip.point; });
    piece.point = piece.origin = to;
    pieces.push_back(piece);
    change(pieces);
    return true;
}

bool PositionDialog::dropOnTray(const Grip& grip) {
    rightClick(grip.point);
    return true;
}

void PositionDialog::rightClick(Point point) {
    removeIf([point](const SeenPiece& piece) { return piece.point == point; });
}

void PositionDialog::removeIf(const std::function<bool(const SeenPiece&)>& goes) {
    if (Pieces pieces = pieces_; std::erase_if(pieces, goes) > 0) {
        change(pieces);
    }
}

void PositionDialog::change(const Pieces& pieces) {
    history_.push(new SwapCommand<Pieces>(pieces_, pieces, [this] { refresh(); }));
}

void PositionDialog::refresh() {
    board_->showPosition(tableOf(pieces_));
    showTray();
    message_->say(Tr::later("Move any piece anywhere, or take one from the tray. Right-click to take one off. With no "
                            "pieces to the left and right, it is one against one."));
}

void PositionDialog::showTray() {
    const Seat seat = army_->currentIndex();
    std::string spare(setUp().rules().army());
    for (const SeenPiece& piece : pieces_) {
        if (piece.seat == seat) {
            spare.erase(spare.find(piece.kind), 1);
        }
    }
    board_->board().setTray({nameFor(tableOf({}), seat), seat, game().info().kinds, spare, true});
}

} // namespace zhanqi::siguo
