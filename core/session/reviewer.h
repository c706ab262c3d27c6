#pragma once

#include "core/session/background_job.h"
#include "core/session/replay_editor.h"

namespace zhanqi {

/// Reviews the line that a replay follows, in the background: seat by seat, the charted one first. Each seat's review
/// goes into the document as it is done.
class Reviewer : public QObject {
    Q_OBJECT

public:
    /// Keeps both references.
    Reviewer(MatchDocument& document, ReplayEditor& editor);

    bool isRunning() const { return !seats_.empty(); }
    /// A preview becomes part of the match, as it does with any other note.
    void start();
    /// When it returns, the document has what was judged.
    void stop();
    /// As `stop`, but `resume` then takes up the seats that were not done.
    void suspend();
    void resume();

signals:
    void progressed(int done, int total);
    /// Also after `stop`.
    void finished();
    void failed(const zhanqi::Reason& reason);

private:
    void reviewSeat();
    void store(const std::vector<ReviewedMove>& review);

    MatchDocument& document_;
    ReplayEditor& editor_;
    /// The line's moves.
    std::vector<MoveTree::Node> nodes_;
    /// Those that are not done, the one in hand first.
    std::vector<Seat> seats_;
    std::vector<Seat> suspended_;
    BackgroundJob job_;
};

} // namespace zhanqi
