#include "core/session/reviewer.h"

#include "core/match/review.h"

#include <QThread>

namespace zhanqi {

Reviewer::Reviewer(MatchDocument& document, ReplayEditor& editor) : document_(document), editor_(editor) {
    connect(&document, &MatchDocument::opened, this, [this] {
        job_.cancel();
        seats_.clear();
        suspended_.clear();
    });
    // Its answer would be for the points as they were.
    connect(&document, &MatchDocument::turned, this, [this] {
        if (isRunning()) {
            reviewSeat();
        }
    });
}

void Reviewer::start() {
    const ReplayLine& line = editor_.line();
    if (PreviewTree::isPreviewed(line.nodeAt(line.length()))) {
        const int ply = line.ply();
        editor_.line().goTo(line.length());
        editor_.keepPreview();
        editor_.line().goTo(ply);
    }
    nodes_ = line.tree().path(line.nodeAt(line.length()));
    std::erase_if(nodes_, PreviewTree::isPreviewed);
    seats_ = line.header().seats;
    std::ranges::rotate(seats_, std::ranges::find(seats_, line.chartedSeat()));
    reviewSeat();
}

void Reviewer::stop() {
    if (isRunning()) {
        seats_.resize(1);
        job_.finishNow();
    }
}

void Reviewer::suspend() {
    suspended_ = seats_;
    stop();
}

void Reviewer::resume() {
    if (!suspended_.empty()) {
        seats_ = std::exchange(suspended_, {});
        reviewSeat();
    }
}

void Reviewer::reviewSeat() {
    static constexpr std::chrono::milliseconds kTimeForEachMove(150);
    const MatchRecord& record = document_.disclosure().whole(document_.record());
    const auto seats = static_cast<int>(record.match.start.seats.size());
    const auto length = static_cast<int>(nodes_.size());
    const auto report = [this, before = (seats - static_cast<int>(seats_.size())) * length, total = seats * length](
                            const ReviewProgress& news) { emit progressed(before + news.done, total); };
    report({0, length});
    const auto progress = job_.channel<ReviewProgress>(report);
    job_.start(
        [line = record.match.withOnly(record.match.tree.movesTo(nodes_.empty() ? MoveTree::kRoot : nodes_.back())),
         seat = seats_.front(), people = record.header().humans(), progress](const std::stop_token& stop) {
            return reviewMatch(line, seat, people, {.time = kTimeForEachMove, .threads = QThread::idealThreadCount()},
                               progress, stop);
        },
        [this](const std::vector<ReviewedMove>& review) { store(review); },
        [this](const Reason& reason) {
            seats_.clear();
            emit failed(reason);
        });
}

void Reviewer::store(const std::vector<ReviewedMove>& review) {
    std::map<MoveTree::Node, ReviewedMove> byNode;
    for (const ReviewedMove& move : review) {
        byNode[nodes_[move.ply - 1]] = move;
    }
    seats_.erase(seats_.begin());
    try {
        document_.addReview(byNode);
    } catch (const Refusal& refusal) {
        seats_.clear();
        emit failed(refusal.reason());
        return;
    }
    if (isRunning()) {
        reviewSeat();
    } else {
        emit finished();
    }
}

} // namespace zhanqi
