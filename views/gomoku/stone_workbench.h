#pragma once

#include "views/formation/workbench.h"

#include <QComboBox>

namespace zhanqi::gomoku {

/// Edits an opening or a position: its size, its stones and the side to move.
class StoneWorkbench : public Workbench, private BoardInput {
public:
    StoneWorkbench();

    BoardView& board() override { return *board_; }
    void load(const FormationRecord& record) override;
    void store(FormationRecord& record) const override { record.position = position_; }

private:
    std::optional<Seat> stoneToPlace() const override;
    void place(Point point) override;
    void rightClick(Point point) override;

    QLayout* makeChoices();
    /// One step to undo, unless no rules allow the position.
    void change(const Start& position);
    void transform(const std::function<Point(int x, int y, int last)>& moved);
    void paste(const QString& text);
    void refresh();

    Start position_;
    QUndoStack history_;
    BoardView* board_ = new BoardView;
    QComboBox* colour_ = new QComboBox;
    QComboBox* first_ = new QComboBox;
    QComboBox* size_ = new QComboBox;
};

} // namespace zhanqi::gomoku
