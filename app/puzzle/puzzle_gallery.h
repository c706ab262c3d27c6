#pragma once

#include "app/puzzle/puzzle_choice.h"
#include "views/style/widgets.h"

#include <QDialog>
#include <QListWidget>
#include <QPushButton>

namespace zhanqi {

/// A game's puzzles as pictures, kind by kind: to pick one, to print them, and to pass on or prune a set.
class PuzzleGallery : public QDialog {
public:
    PuzzleGallery(QWidget* parent, const Game& game, const PuzzleChoice& first, Workspace& workspace);

    /// These two tell what to solve, once it is accepted.
    const PuzzleChoice& kind() const { return kinds_[kindList_->currentRow()]; }
    const Puzzle& picked() const { return puzzles_[pictures_->currentRow()]; }

private:
    void showKind();
    void showButtons();
    /// Those that are selected, if they are several, and otherwise all.
    std::vector<Puzzle> toPrint() const;
    void saveSet();
    void removeSelected();

    const Game& game_;
    Workspace& workspace_;
    std::vector<PuzzleChoice> kinds_;
    std::vector<Puzzle> puzzles_;
    QListWidget* kindList_ = withName("kinds", new QListWidget);
    QListWidget* pictures_ = withName("pictures", new QListWidget);
    QPushButton* print_ = withName("print", new QPushButton);
    QPushButton* save_ = new QPushButton;
    QPushButton* remove_ = new QPushButton;
    QWidget* solve_ = nullptr;
};

} // namespace zhanqi
