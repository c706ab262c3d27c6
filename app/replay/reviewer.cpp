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

Reviewer::Reviewer() : accuracies_(makeLabel()) {
    start_ = makeAction(this, Tr::later("Review"), {"R"}, [this] { start(); });
    makeAction(this, Tr::later("Next marked move"), {"N"}, [this] { goToNextMark(); });
    auto* cancel = new QPushButton;
    bindText(cancel, "text", Tr::later("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &Reviewer::wrapUp);
    bindText(bar_, "accessibleName", Tr::later("Review"));
    accuracies_->setObjectName("accuracy");
    bindText(accuracies_, "toolTip", Tr::later("A best move counts 100, and a blunder 0."));
    auto* row = new QHBoxLayout(work_);
    row->setContentsMargins({});
    row->addWidget(bar_, 1);
    row->addWidget(cancel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(accuracies_);
    column->addWidget(work_);
    whenRestyled(this, [this] { showState(); });
}

void Reviewer::setDocument(ReplayDocument& document) {
    job_.cancel();
    waiting_.clear();
    document_ = &document;
    connect(&document, &ReplayDocument::lineChanged, this, &Reviewer::showState);
    showState();
}

void Reviewer::hideEvent(QHideEvent* event) {
    // Leaving the page ends the review. Minimising the window, to wait for it, does not.
    if (!event->spontaneous()) {
        wrapUp();
    }
}

void Reviewer::wrapUp() {
    waiting_.clear();
    job_.hurry();
}

void Reviewer::showState() {
    if (document_ == nullptr) {
        return;
    }
    const GameLook& look = lookOf(document_->record().game());
    QStringList figures;
    for (const auto& [seat, accuracy] : document_->accuracies()) {
        figures += QString("%1\u00a0%2%").arg(look.seatLabel(document_->snapshot(), seat)).arg(qRound(100 * accuracy));
    }
    accuracies_->setText(Tr::tr("Accuracy: %1").arg(figures.join("  ")));
    accuracies_->setVisible(!figures.isEmpty());
    const bool isWorking = job_.isRunning() || !waiting_.empty();
    work_->setVisible(isWorking);
    start_->setEnabled(!isWorking);
    setVisible(isWorking || !figures.isEmpty());
}

void Reviewer::start() {
    end_ = document_->nodeAt(document_->length());
    waiting_ = document_->header().seats;
    std::ranges::rotate(waiting_, std::ranges::find(waiting_, document_->chartedSeat()));
    bar_->setRange(0, document_->length() * static_cast<int>(waiting_.size()));
    bar_->setValue(0);
    reviewNextSeat();
}

void Reviewer::reviewNextSeat() {
    const Seat seat = waiting_.front();
    const auto seatsDone = static_cast<int>(document_->header().seats.size() - waiting_.size());
    waiting_.erase(waiting_.begin());
    const auto progress = job_.channel<ReviewProgress>(
        [this, seatsDone](const ReviewProgress& news) { bar_->setValue(seatsDone * news.total + news.done); });
    job_.start(
        [line = document_->record().match.lineTo(end_), seat, people = document_->header().humans(),
         progress](const std::stop_token& stop) {
            return reviewMatch(line, seat, people, {.time = kTimeForEachMove, .threads = QThread::idealThreadCount()},
                               progress, stop);
        },
        [this, nodes = document_->tree().path(end_)](const std::vector<ReviewedMove>& review) {
            std::map<MoveTree::Node, ReviewedMove> byNode;
            for (const ReviewedMove& move : review) {
                byNode[nodes[move.ply - 1]] = move;
            }
            document_->addReview(byNode);
            emit advanced();
            if (waiting_.empty()) {
                finish();
            } else {
                reviewNextSeat();
            }
        },
        [this](const Reason& reason) {
            waiting_.clear();
            showState();
            emit failed(reason);
        });
    showState();
}

void Reviewer::finish() {
    int judged = 0;
    int marked = 0;
    for (int ply = 1; ply <= document_->length(); ++ply) {
        if (const ReviewedMove* move = document_->reviewAt(ply)) {
            ++judged;
            marked += move->isMarked() ? 1 : 0;
        }
    }
    emit finished([judged, marked] {
        return Tr::tr("Moves reviewed: %1. Marked: %2. Press N for the next marked move.").arg(judged).arg(marked);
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
