#pragma once

#include "core/session/reviewer.h"
#include "views/panels/message_box.h"
#include "views/style/widgets.h"

namespace zhanqi {

/// A bar and Cancel while a review runs, and each seat's accuracy once there is one.
class ReviewBar : public QWidget {
public:
    /// Keeps the references. The board carries its shortcuts, since it is hidden most of the time.
    ReviewBar(Reviewer& reviewer, ReplayLine& line, QWidget& board, MessageBox& message);

    /// "Review" first.
    const QList<QAction*>& commands() const { return commands_; }

private:
    void showState();
    void sumUp(MessageBox& message) const;
    void goToNextMark();

    Reviewer& reviewer_;
    ReplayLine& line_;
    QWidget* work_ = new QWidget;
    QLabel* accuracies_ = withName("accuracy", makeLabel());
    QList<QAction*> commands_;
};

} // namespace zhanqi
