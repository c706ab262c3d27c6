#pragma once

#include "app/replay/replay_document.h"
#include "views/jobs/background_job.h"
#include "views/text/tr.h"

#include <QLabel>
#include <QProgressBar>

namespace zhanqi {

/// Reviews the line that a replay follows, in the background: seat by seat, the charted one first. It shows a bar and
/// Cancel while it works, and each seat's accuracy once there is one.
class Reviewer : public QWidget {
    Q_OBJECT

public:
    Reviewer();

    /// The document must outlive its use here.
    void setDocument(ReplayDocument& document);
    QAction* startAction() const { return start_; }

signals:
    /// More has been added to the document's review.
    void advanced();
    /// Also after Cancel or leaving the page, which keep what has been judged.
    void finished(const zhanqi::Text& summary);
    void failed(const zhanqi::Reason& reason);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void start();
    void reviewNextSeat();
    void wrapUp();
    void finish();
    void showState();
    void goToNextMark();

    ReplayDocument* document_ = nullptr;
    MoveTree::Node end_ = MoveTree::kRoot;
    /// The seats that are still to be begun, in order.
    std::vector<Seat> waiting_;
    QWidget* work_ = new QWidget;
    QProgressBar* bar_ = new QProgressBar;
    QLabel* accuracies_;
    QAction* start_;
    BackgroundJob job_;
};

} // namespace zhanqi
