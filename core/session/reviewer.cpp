#include "core/session/reviewer.h"

#include "core/review/review.h"

#include <QThread>

namespace zhanqi {

Reviewer::Reviewer(MatchDocument& document, ReplayEditor& editor) : document_(document), editor_(editor) {
    connect(&document, &MatchDocument::opened, this, [this] {
        job_.cancel();
        seats_.clear();
        suspended_.clear();
    });
    // Its answer would be for the moves as they were.
    connect(&document, &MatchDocument::movesReplaced, this, [this] {
        if (isRunning()) {
            reviewSeat();
        }
    });
}

void Reviewer::lookLonger(std::span<const ReviewedMove> review, std::optional<Seat> seat) {
    constexpr std::int64_t kFactor = 4;
    // A file may say anything.
    constexpr std::int64_t kMostFactor = 256;
    const std::int64_t usual = editor_.line().game().critic().scale().nodes;
    std::int64_t least = kMostFactor * usual;
    for (const ReviewedMove& move : review) {
        least = std::min(least, move.isConfirmed ? move.nodes / Critic::kSecondLook : move.nodes);
    }
    begin(seat, kFactor * std::max(least, usual));
}

void Reviewer::begin(std::optional<Seat> seat, std::int64_t nodes) {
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
    seats_ = seat ? std::vector{*seat} : seats_;
    // Such a critic judges both seats at once.
    seats_.resize(line.game().critic().scale().proves ? 1 : seats_.size());
    seatsInAll_ = seats_.size();
    budget_ = nodes;
    reviewSeat();
}

void Reviewer::stop() {
    if (isRunning() && budget_ > 0) {
        job_.cancel();
        seats_.clear();
        emit finished();
    } else if (isRunning()) {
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
    const MatchRecord& record = document_.disclosure().whole(document_.record());
    const auto hear = [this, done = static_cast<double>(seatsInAll_ - seats_.size())](const ReviewProgress& news) {
        if (news.moves.empty() || budget_ > 0 || store(news.moves)) {
            emit progressed((done + news.share) / static_cast<double>(seatsInAll_));
        }
    };
    hear({});
    const ReviewRequest request{.seats = {seats_.front()},
                                .people = record.header().humans(),
                                .nodes = budget_,
                                .threads = QThread::idealThreadCount(),
                                .progress = job_.channel<ReviewProgress>(hear)};
    job_.start(
        [line = record.match.withOnly(record.match.tree.movesTo(nodes_.empty() ? MoveTree::kRoot : nodes_.back())),
         request](const std::stop_token& stop) { return reviewMatch(line, request, stop); },
        [this](const std::vector<ReviewedMove>& review) {
            seats_.erase(seats_.begin());
            if (!store(review)) {
                return;
            }
            if (isRunning()) {
                reviewSeat();
            } else {
                emit finished();
            }
        },
        [this](const Reason& reason) {
            seats_.clear();
            emit failed(reason);
        });
}

bool Reviewer::store(const std::vector<ReviewedMove>& review) {
    try {
        document_.addReview(review, nodes_);
        return true;
    } catch (const Refusal& refusal) {
        job_.cancel();
        seats_.clear();
        emit failed(refusal.reason());
        return false;
    }
}

} // namespace zhanqi
