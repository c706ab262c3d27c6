#include "views/gomoku/stone_workbench.h"

#include "core/gomoku/formats/position_text.h"
#include "core/gomoku/gomoku_game.h"
#include "views/formation/swap_command.h"
#include "views/gomoku/gomoku_look.h"

#include <QFormLayout>

namespace zhanqi::gomoku {
namespace {

Snapshot snapshotOf(const Start& position) {
    return setUp().picture(formationOf(position), Black);
}

} // namespace

StoneWorkbench::StoneWorkbench() {
    board_->setInput(this);
    const QList<QAction*> history = makeUndoActions(this, history_);
    QAction* clear = makeAction(this, Tr::later("Clear"), {}, [this] { change(Stones(), Black); });
    QAction* mirror = makeAction(this, Tr::later("Mirror"), {"Ctrl+M"},
                                 [this] { transform([](int x, int y, int last) { return pointAt(last - x, y); }); });
    QAction* rotate = makeAction(this, Tr::later("Rotate"), {"Ctrl+R"},
                                 [this] { transform([](int x, int y, int last) { return pointAt(y, last - x); }); });
    addToMenu({history.last(), clear});
    addCopyAction(Tr::later("Copy the moves"), QKeySequence::Copy, [this] { return positionAsText(position_); });
    addPasteAction([this](const QString& text) { change(positionFromText(text, sizeOf(position_))); });

    setLayoutOf(this, vbox({makeChoices(), buttonRow({history.first(), mirror, rotate}), &message(), {}}));
}

QLayout* StoneWorkbench::makeChoices() {
    bindText(colour_, "accessibleName", Tr::later("Place"));
    bindText(first_, "accessibleName", Tr::later("To move"));
    bindText(size_, "accessibleName", Tr::later("Board"));
    addChoice(colour_, Tr::later("Black and White in turn"));
    for (const Seat seat : {Black, White}) {
        for (QComboBox* box : {colour_, first_}) {
            addChoice(box, [seat] { return look().seatName(seat); });
        }
    }
    for (int size = kSmallestSize; size <= kLargestSize; ++size) {
        size_->addItem(QString("%1×%1").arg(size), size);
    }
    for (QComboBox* box : {first_, size_}) {
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            Start chosen = position_;
            chosen.first = first_->currentIndex();
            chosen.options.set(kSize, size_->currentData().toInt());
            change(chosen);
        });
    }
    auto* form = new QFormLayout;
    form->addRow(makeLabel(Tr::later("Place")), colour_);
    form->addRow(makeLabel(Tr::later("To move")), first_);
    form->addRow(makeLabel(Tr::later("Board")), size_);
    return form;
}

void StoneWorkbench::load(const Formation& formation) {
    position_ = *setUp().startOf(formation);
    history_.clear();
    refresh();
}

std::optional<Seat> StoneWorkbench::seatToPlace() const {
    return colour_->currentIndex() == 0 ? position_.first : colour_->currentIndex() - 1;
}

void StoneWorkbench::place(Point point) {
    Stones stones = stonesOf(position_);
    stones[*seatToPlace()].push_back(point);
    change(stones, colour_->currentIndex() == 0 ? 1 - position_.first : position_.first);
}

void StoneWorkbench::rightClick(Point point) {
    Stones stones = stonesOf(position_);
    Seat first = position_.first;
    for (const Seat seat : {Black, White}) {
        if (std::erase(stones[seat], point) > 0 && colour_->currentIndex() == 0) {
            first = seat;
        }
    }
    change(stones, first);
}

void StoneWorkbench::transform(const std::function<Point(int, int, int)>& moved) {
    Stones stones = stonesOf(position_);
    for (std::vector<Point>& points : stones) {
        for (Point& point : points) {
            point = moved(xOf(point), yOf(point), sizeOf(position_) - 1);
        }
    }
    change(stones, position_.first);
}

void StoneWorkbench::change(const Stones& stones, Seat first) {
    Start next = position_;
    setStones(next, stones);
    next.first = first;
    change(next);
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
    if (!board_->board().hasStage() || board_->board().framing().options != position_.options) {
        board_->setStage(look(), framingOf(game(), position_.options));
    }
    board_->showPosition(snapshotOf(position_));
    const QSignalBlocker firstQuietly(first_);
    const QSignalBlocker sizeQuietly(size_);
    first_->setCurrentIndex(position_.first);
    size_->setCurrentIndex(size_->findData(sizeOf(position_)));
    message().say(Tr::later("Click to place a stone. Right-click to take one off."));
    emit changed();
}

} // namespace zhanqi::gomoku
