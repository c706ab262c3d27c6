#pragma once

#include "app/replay/replay_line.h"
#include "views/panels/limited_edits.h"
#include "views/panels/move_list.h"

#include <QComboBox>

namespace zhanqi {

/// The move list of a replay, with the current move's variations and comment.
class Annotations : public QWidget {
    Q_OBJECT

public:
    Annotations();

    /// The line must outlive its use here.
    void setLine(ReplayLine& line);

signals:
    void commentStarted();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { list_->scrollTo(list_->currentIndex()); }

private:
    void showLine();
    void showPlace();
    void showCaption();
    void showVariations();
    void switchVariation(int by);
    void chooseVariation(int choice);

    ReplayLine* line_ = nullptr;
    MoveListModel* moves_ = new MoveListModel(this);
    QListView* list_ = makeMoveList(moves_);
    QComboBox* variations_ = new QComboBox;
    QLabel* caption_;
    CommentEdit* comment_ = new CommentEdit;
    QAction* mainLine_;
    QAction* promote_;
    QAction* remove_;
    QAction* keep_;
    /// In place of the current move, as the box lists them.
    std::vector<Move> choices_;
};

} // namespace zhanqi
