#pragma once

#include "core/session/background_job.h"
#include "core/session/replay_editor.h"

namespace zhanqi {

/// Reviews the line that a replay follows, in the background: seat by seat, the charted one first. Each seat's review
/// goes into the document as it is done, and before that as soon as it has a lesson.
class Reviewer : public QObject {
    Q_OBJECT

public:
    /// Keeps both references.
    Reviewer(MatchDocument& document, ReplayEditor& editor);

    bool isRunning() const { return !seats_.empty(); }
    /// For that seat, or for all. A preview becomes part of the match, as it does with any other note.
    void start(std::optional<Seat> seat = std::nullopt) { begin(seat, 0); }
    /// The same with several times the search of that review, which stays until this one is done.
    void lookLonger(std::span<const ReviewedMove> review, std::optional<Seat> seat = std::nullopt);
    /// When it returns, the document has what was judged.
    void stop();
    /// As `stop`, but `resume` then takes up the seats that were not done.
    void suspend();
    void resume();

signals:
    /// From 0 to 1.
    void progressed(double share);
    /// Also after `stop`.
    void finished();
    void failed(const zhanqi::Reason& reason);

private:
    void begin(std::optional<Seat> seat, std::int64_t nodes);
    void reviewSeat();
    /// False if it has failed.
    bool store(const std::vector<ReviewedMove>& review);

    MatchDocument& document_;
    ReplayEditor& editor_;
    /// The line's moves.
    std::vector<MoveTree::Node> nodes_;
    /// Those that are not done, the one in hand first.
    std::vector<Seat> seats_;
    std::vector<Seat> suspended_;
    std::size_t seatsInAll_ = 0;
    /// See ReviewRequest::nodes.
    std::int64_t budget_ = 0;
    BackgroundJob job_;
};

} // namespace zhanqi
