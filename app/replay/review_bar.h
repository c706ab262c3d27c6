#pragma once

#include "core/session/reviewer.h"
#include "views/panels/message_box.h"
#include "views/style/widgets.h"

namespace zhanqi {

/// A bar and Cancel while a review runs, and each seat's accuracy while it is open.
class ReviewBar : public QWidget {
public:
    /// Keeps the references. The board carries its shortcuts, since it is hidden most of the time.
    ReviewBar(Reviewer& reviewer, ReplayLine& line, QWidget& board, MessageBox& message, QAction* lessons);

    /// Opening it reviews a line that has no review.
    QAction* toggle() const { return toggle_; }
    const QList<QAction*>& commands() const { return commands_; }

private:
    bool isKeyMove(int ply) const;
    void showState();
    void sumUp(MessageBox& message) const;
    void goToNextMark();

    Reviewer& reviewer_;
    ReplayLine& line_;
    QWidget* verdict_ = new QWidget;
    QWidget* work_ = new QWidget;
    QLabel* accuracies_ = withName("accuracy", makeLabel());
    QAction* toggle_;
    QList<QAction*> commands_;
};

} // namespace zhanqi
