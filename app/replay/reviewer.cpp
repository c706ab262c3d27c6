#include "app/replay/reviewer.h"

#include "views/game/game_look.h"
#include "views/style/widgets.h"

#include <QHideEvent>
#include <QPushButton>
#include <QThread>

namespace zhanqi {
namespace {

constexpr std::chrono::milliseconds kTimeForEachMove(150);

} // namespace

Reviewer::Reviewer() {
    start_ = makeAction(this, Tr::later("Review"), {"R"}, [this] { start(); });
    makeAction(this, Tr::later("Next marked move"), {"N"}, [this] { goToNextMark(); });
    auto* cancel = new QPushButton;
    bindText(cancel, "text", Tr::later("Cancel"));
    connect(cancel, &QPushButton::clicked, &job_, &BackgroundJob::hurry);
    bindText(bar_, "accessibleName", Tr::later("Review"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(bar_, 1);
    row->addWidget(cancel);
}

void Reviewer::setDocument(ReplayDocument& document) {
    job_.cancel();
    document_ = &document;
    setWorking(false);
}

void Reviewer::hideEvent(QHideEvent* event) {
    // Leaving the page ends the review. Minimising the window, to wait for it, does not.
    if (!event->spontaneous()) {
        job_.hurry();
    }
}

void Reviewer::setWorking(bool working) {
    setVisible(working);
    start_->setEnabled(!working);
}

void Reviewer::start() {
    const MatchRecord& record = document_->record();
    const std::vector<Seat> seats =
        lookOf(record.game())
            .reviewedSeats(record.match.start.seats, document_->viewpoint().value_or(record.homeSeat()));
    const MoveTree::Node end = document_->nodeAt(document_->length());
    bar_->reset();
    setWorking(true);
    const auto progress = job_.channel<ReviewProgress>([this](const ReviewProgress& news) {
        bar_->setMaximum(news.total);
        bar_->setValue(news.done);
    });
    job_.start(
        [line = record.match.lineTo(end), seats, progress](const std::stop_token& stop) {
            return reviewMatch(line, seats, {.time = kTimeForEachMove, .threads = QThread::idealThreadCount()},
                               progress, stop);
        },
        [this, nodes = document_->tree().path(end)](const std::vector<ReviewedMove>& review) {
            std::map<MoveTree::Node, ReviewedMove> byNode;
            for (const ReviewedMove& move : review) {
                byNode[nodes[move.ply - 1]] = move;
            }
            setWorking(false);
            document_->setReview(std::move(byNode));
            emit finished([judged = review.size(), marked = std::ranges::count_if(review, &ReviewedMove::isMarked)] {
                return Tr::tr("Moves reviewed: %1. Marked: %2. Press N for the next marked move.")
                    .arg(judged)
                    .arg(marked);
            });
        },
        [this](const Reason& reason) {
            setWorking(false);
            emit failed(reason);
        });
}

void Reviewer::goToNextMark() {
    for (int step = 1; step <= document_->length(); ++step) {
        const int ply = (document_->ply() + step) % (document_->length() + 1);
        if (const ReviewedMove* move = document_->reviewAt(ply); move != nullptr && move->isMarked()) {
            document_->goTo(ply);
            return;
        }
    }
}

} // namespace zhanqi
