#pragma once

#include "core/gomoku/stone_set_up.h"
#include "views/formation/workbench.h"
#include "views/style/widgets.h"

#include <QComboBox>

namespace zhanqi::gomoku {

/// Edits an opening or a position: its size, its stones and the side to move.
class StoneWorkbench : public Workbench, private BoardInput {
public:
    StoneWorkbench();

    BoardView& board() override { return *board_; }
    /// A position has the whole board, and is the same for both seats.
    void setStage(const Framing& /*framing*/, const Snapshot& /*start*/) override {}
    void load(const Formation& formation) override;
    void replace(const Formation& formation) override { change(*setUp().startOf(formation)); }
    Formation formation() const override { return formationOf(position_); }

private:
    std::optional<Seat> seatToPlace() const override;
    void place(Point point) override;
    void rightClick(Point point) override;

    QLayout* makeChoices();
    /// One step to undo, unless no rules allow the position.
    void change(const Start& position);
    void change(const Stones& stones, Seat first);
    void transform(const std::function<Point(int x, int y, int last)>& moved);
    void refresh();

    Start position_ = *setUp().startOf(setUp().blank());
    QUndoStack history_;
    BoardView* board_ = new BoardView;
    QComboBox* colour_ = withName("stoneColour", new QComboBox);
    QComboBox* first_ = withName("first", new QComboBox);
    QComboBox* size_ = withName("size", new QComboBox);
};

} // namespace zhanqi::gomoku
