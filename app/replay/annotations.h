#pragma once

#include "core/session/replay_editor.h"
#include "core/session/replay_line.h"
#include "views/board/board_view.h"
#include "views/panels/move_list.h"
#include "views/style/limited_edits.h"
#include "views/style/widgets.h"

#include <QComboBox>

namespace zhanqi {

/// The move list of a replay, with the current move's variations and comment.
class Annotations : public QWidget {
    Q_OBJECT

public:
    /// While watching, a comment shows where there is one. With a tool open beneath, only the moves do.
    enum class Mode { Watching, Editing, MovesOnly };

    /// Keeps the references.
    Annotations(ReplayEditor& editor, const BoardView& board);

    void setMode(Mode mode);
    bool showsComment() const { return !comment_->isHidden(); }

signals:
    void commentStarted();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showComment(); }

private:
    void showLine();
    void showPlace();
    void showComment();
    QString captionText() const;
    void showVariations();
    void switchVariation(int by);
    void chooseVariation(int choice);

    ReplayEditor& editor_;
    const BoardView& board_;
    Mode mode_ = Mode::Watching;
    ReplayLine& line_ = editor_.line();
    MoveListModel* moves_ = new MoveListModel(this);
    QListView* list_ = makeMoveList(moves_);
    QComboBox* variations_ = withName("variations", new QComboBox);
    QLabel* caption_ = withName("caption", makeLabel({}, "quiet"));
    CommentEdit* comment_ = withName("comment", new CommentEdit);
    QWidget* lineTools_ = new QWidget;
    QAction* mainLine_;
    QAction* promote_;
    QAction* remove_;
    QAction* keep_;
    ReplayLine::Line shownPlace_;
    /// In place of the current move, as the box lists them.
    std::vector<Move> choices_;
};

} // namespace zhanqi
