#include "app/replay/replay_board.h"

#include "dialogs/prompts.h"
#include "views/style/appearance.h"
#include "views/text/tr.h"

namespace zhanqi {

ReplayBoard::ReplayBoard() {
    connect(this, &BoardView::animationEnded, this, &ReplayBoard::showSigns);
    whenRestyled(this, [this] { showSigns(); });
}

void ReplayBoard::setDocument(ReplayDocument& document) {
    document_ = &document;
    viewpoint_ = document.viewpoint();
    connect(&document, &ReplayDocument::moved, this, &ReplayBoard::showPlace);
    connect(&document, &ReplayDocument::edited, this, &ReplayBoard::showSigns);
    connect(&document, &ReplayDocument::lineChanged, this, [this] {
        if (std::exchange(viewpoint_, document_->viewpoint()) != document_->viewpoint()) {
            turnTo(viewpoint_.value_or(bottom_));
        }
    });
    turnTo(document.viewpoint().value_or(document.record().homeSeat()));
}

void ReplayBoard::turn() {
    const std::vector<Seat> seats = document_->record().match.start.seats;
    const auto next = std::ranges::upper_bound(seats, bottom_);
    turnTo(next == seats.end() ? seats.front() : *next);
}

void ReplayBoard::turnTo(Seat bottom) {
    bottom_ = bottom;
    const MatchRecord& record = document_->record();
    setStage(lookOf(record.game()), framingOf(record, bottom));
    showPlace(document_->ply());
}

void ReplayBoard::showPlace(int fromPly) {
    const ReviewedMove* reviewed = document_->reviewAt(document_->ply());
    board().setHint(reviewed != nullptr && reviewed->isMistake() ? std::optional(reviewed->best.move) : std::nullopt);
    // A step that overtakes the one before is shown at once, so that holding a key down keeps up.
    if (document_->ply() == fromPly + 1 && !isAnimating()) {
        animateTo(document_->snapshot(), document_->history(), {.travel = pace_ * 3 / 10, .battle = pace_ * 3 / 5});
    } else {
        showPosition(document_->snapshot(), document_->history());
        showSigns();
    }
}

void ReplayBoard::showSigns() {
    if (document_ == nullptr) {
        return;
    }
    const MatchRecord& record = document_->record();
    board().setPlayers(record.players);
    const Seat loser = viewpoint_.value_or(bottom_);
    const QString title = Tr::tr("Losses of %1").arg(lookOf(record.game()).seatName(loser));
    board().setTray(lossesOf(record.game(), board().snapshot(), loser, title));
    std::vector<Point> continuations;
    const std::vector<MoveTree::Node> next = document_->tree().children(document_->node());
    for (const MoveTree::Node child : next) {
        const Move& move = document_->tree().move(child);
        if (next.size() > 1 && move == Move::place(move.to) && move.to != kNoPoint) {
            continuations.push_back(move.to);
        }
    }
    board().setNotes(document_->tree().labels(document_->node()), document_->tree().markup(document_->node()),
                     continuations);
}

std::optional<Seat> ReplayBoard::seatToPlace() const {
    const Seat turn = document_->snapshot().turn;
    return turn == kNoSeat ? std::nullopt : std::optional(turn);
}

void ReplayBoard::place(Point point) {
    if (document_->snapshot().outcome || mayPlayOn(this, document_->snapshot(), point)) {
        tryMove(Move::place(point));
    }
}

void ReplayBoard::rightClick(Point point) {
    const MoveTree::Node node = document_->node();
    const std::vector<Label> labels = document_->tree().labels(node);
    const auto old = std::ranges::find(labels, point, &Label::point);
    const QString question =
        Tr::tr("Label on %1").arg(QString::fromStdString(document_->record().game().pointName(point)));
    if (const auto text =
            askName(this, question, old == labels.end() ? QString() : QString::fromStdString(old->text))) {
        // Autoplay may have moved on meanwhile.
        document_->follow(node);
        document_->setLabel(point, *text);
    }
}

std::optional<Observation> ReplayBoard::observation() const {
    if (viewpoint_ == kReferee) {
        return std::nullopt;
    }
    return document_->referee().observe(*viewpoint_);
}

} // namespace zhanqi
