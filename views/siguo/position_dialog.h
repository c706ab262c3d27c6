#pragma once

#include "views/board/board_view.h"
#include "views/panels/message_box.h"

#include <QComboBox>
#include <QDialog>
#include <QUndoStack>

namespace zhanqi::siguo {

/// Composes a position to play from, with every rank in sight. It is accepted only for one that can be played.
class PositionDialog : public QDialog, private BoardInput {
public:
    /// It starts with that draft or formation in south's seat, among generated ones.
    PositionDialog(const Formation& own, QWidget* parent);

    Start position() const;
    void accept() override;
    /// Offers to save a position that has been edited.
    void reject() override;

private:
    using Pieces = std::vector<SeenPiece>;

    std::optional<std::vector<Move>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    bool dropOnTray(const Grip& grip) override;
    void rightClick(Point point) override;

    SeenPiece pieceIn(const Grip& grip) const;
    void removeIf(const std::function<bool(const SeenPiece&)>& goes);
    void change(const Pieces& pieces);
    void refresh();
    void showTray();
    /// Says why if not.
    bool isPlayable();
    bool save();

    Pieces pieces_;
    QUndoStack history_;
    BoardView* board_ = new BoardView;
    QComboBox* army_;
    QComboBox* first_;
    QComboBox* visibility_;
    MessageBox* message_ = new MessageBox;
};

} // namespace zhanqi::siguo
