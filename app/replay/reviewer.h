#pragma once

#include "app/replay/replay_document.h"
#include "views/jobs/background_job.h"
#include "views/text/tr.h"

#include <QProgressBar>

namespace zhanqi {

/// Reviews the line that a replay follows, in the background. It shows only while it works: a bar, and Cancel.
/// It judges for the viewpoint, or else for the record's home seat.
class Reviewer : public QWidget {
    Q_OBJECT

public:
    Reviewer();

    /// The document must outlive its use here.
    void setDocument(ReplayDocument& document);
    QAction* startAction() const { return start_; }

signals:
    /// Also after Cancel or leaving the page, which keep what has been judged.
    void finished(const zhanqi::Text& summary);
    void failed(const zhanqi::Reason& reason);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void start();
    void setWorking(bool working);
    void goToNextMark();

    ReplayDocument* document_ = nullptr;
    QProgressBar* bar_ = new QProgressBar;
    QAction* start_;
    BackgroundJob job_;
};

} // namespace zhanqi
