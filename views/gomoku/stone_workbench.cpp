#include "views/gomoku/stone_workbench.h"

#include "core/formats/files.h"
#include "core/formats/gomoku/move_text.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/grid.h"
#include "views/formation/swap_command.h"
#include "views/gomoku/gomoku_look.h"
#include "views/style/widgets.h"

#include <QFormLayout>

namespace zhanqi::gomoku {
namespace {

Snapshot snapshotOf(const Start& position) {
    return FormationRecord{.game = &game(), .position = position}.snapshot();
}

} // namespace

StoneWorkbench::StoneWorkbench() {
    board_->setInput(this);
    const QList<QAction*> history = makeHistoryActions(history_);
    QAction* clear = makeAction(this, Tr::later("Clear"), {}, [this] {
        Start empty = position_;
        empty.stones = {{}, {}};
        empty.first = Black;
        change(empty);
    });
    QAction* mirror = makeAction(this, Tr::later("Mirror"), {"Ctrl+M"},
                                 [this] { transform([](int x, int y, int last) { return pointAt(last - x, y); }); });
    QAction* rotate = makeAction(this, Tr::later("Rotate"), {"Ctrl+R"},
                                 [this] { transform([](int x, int y, int last) { return pointAt(y, last - x); }); });
    addCopyAction(Tr::later("Copy the moves"), QKeySequence::Copy, [this] {
        Start lenient = position_;
        lenient.rules = "standard";
        return QString(moveTextBytes({game(), lenient})).trimmed();
    });
    addPasteAction([this](const QString& text) { paste(text); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(&message());
    column->addLayout(makeChoices());
    column->addLayout(buttonRow(history));
    column->addLayout(buttonRow({mirror, rotate, clear}));
    column->addStretch();
}

QLayout* StoneWorkbench::makeChoices() {
    colour_->setObjectName("stoneColour");
    first_->setObjectName("first");
    size_->setObjectName("size");
    bindText(colour_, "accessibleName", Tr::later("Place"));
    bindText(first_, "accessibleName", Tr::later("To move"));
    bindText(size_, "accessibleName", Tr::later("Board"));
    colour_->addItems({"", "", ""});
    first_->addItems({"", ""});
    whenRestyled(this, [this] {
        colour_->setItemText(0, Tr::tr("By turns"));
        for (const Seat seat : {Black, White}) {
            colour_->setItemText(1 + seat, look().seatName(seat));
            first_->setItemText(seat, look().seatName(seat));
        }
    });
    for (int size = kSmallestSize; size <= kLargestSize; ++size) {
        size_->addItem(QString("%1×%1").arg(size), size);
    }
    for (QComboBox* box : {first_, size_}) {
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            Start chosen = position_;
            chosen.first = first_->currentIndex();
            chosen.size = size_->currentData().toInt();
            change(chosen);
        });
    }
    auto* form = new QFormLayout;
    form->addRow(makeLabel(Tr::later("Place")), colour_);
    form->addRow(makeLabel(Tr::later("To move")), first_);
    form->addRow(makeLabel(Tr::later("Board")), size_);
    return form;
}

void StoneWorkbench::load(const FormationRecord& record) {
    position_ = record.position;
    history_.clear();
    refresh();
}

std::optional<Seat> StoneWorkbench::stoneToPlace() const {
    return colour_->currentIndex() == 0 ? position_.first : colour_->currentIndex() - 1;
}

void StoneWorkbench::place(Point point) {
    Start next = position_;
    next.stones[*stoneToPlace()].push_back(point);
    next.first = colour_->currentIndex() == 0 ? 1 - next.first : next.first;
    change(next);
}

void StoneWorkbench::rightClick(Point point) {
    Start next = position_;
    for (const Seat seat : {Black, White}) {
        if (std::erase(next.stones[seat], point) > 0 && colour_->currentIndex() == 0) {
            next.first = seat;
        }
    }
    change(next);
}

void StoneWorkbench::transform(const std::function<Point(int, int, int)>& moved) {
    Start next = position_;
    for (std::vector<Point>& stones : next.stones) {
        for (Point& point : stones) {
            point = moved(xOf(point), yOf(point), next.size - 1);
        }
    }
    change(next);
}

void StoneWorkbench::paste(const QString& text) {
    const MatchRecord pasted = parseMatch(sourceOfText(text, {.rules = "standard", .size = position_.size}));
    if (pasted.damage) {
        throw Refusal(*pasted.damage);
    }
    Start board = position_;
    board.size = pasted.match.start.size;
    change(positionOf(board, pasted.match.refereeAtEnd().snapshot(kReferee)));
}

void StoneWorkbench::change(const Start& position) {
    try {
        snapshotOf(position);
        if (position != position_) {
            history_.push(new SwapCommand<Start>(position_, position, [this] { refresh(); }));
        }
    } catch (const Refusal& refusal) {
        refresh();
        message().warn(refusal.reason());
    }
}

void StoneWorkbench::refresh() {
    if (!board_->board().hasStage() || board_->board().snapshot().size != position_.size) {
        board_->setStage(look(), framingOf(game(), position_));
    }
    board_->showPosition(snapshotOf(position_));
    const QSignalBlocker firstQuietly(first_);
    const QSignalBlocker sizeQuietly(size_);
    first_->setCurrentIndex(position_.first);
    size_->setCurrentIndex(size_->findData(position_.size));
    message().say(Tr::later("Click to place a stone. Right-click takes one off."));
    emit changed();
}

} // namespace zhanqi::gomoku
