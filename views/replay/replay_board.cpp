#include "views/replay/replay_board.h"

#include "views/game/narration.h"
#include "views/prompts/prompts.h"
#include "views/style/announcement.h"

namespace zhanqi {

ReplayBoard::ReplayBoard(ReplayEditor& editor) : editor_(editor) {
    const auto turnHome = [this] {
        viewpoint_ = line_.viewpoint();
        turnTo(viewpoint_.value_or(line_.homeSeat()));
    };
    turnHome();
    connect(&line_, &ReplayLine::opened, this, turnHome);
    connect(&line_, &ReplayLine::moved, this, &ReplayBoard::showPlace);
    connect(&line_, &ReplayLine::edited, this, &ReplayBoard::showSigns);
    connect(&line_, &ReplayLine::lineChanged, this, [this] {
        if (std::exchange(viewpoint_, line_.viewpoint()) != line_.viewpoint()) {
            turnTo(viewpoint_.value_or(bottom_));
        }
    });
    connect(this, &BoardView::animationEnded, this, &ReplayBoard::showSigns);
    whenRestyled(this, [this] { showSigns(); });
}

void ReplayBoard::turn() {
    settle();
    const std::vector<Seat> seats = board().look().bottomSeats(line_.header().seats);
    const auto next = std::ranges::upper_bound(seats, bottom_);
    turnTo(next == seats.end() ? seats.front() : *next);
}

void ReplayBoard::turnTo(Seat bottom) {
    bottom_ = bottom;
    const MatchHeader match = line_.header();
    setStage(lookOf(*match.game), framingOf(match, bottom));
    showPlace(line_.ply());
}

void ReplayBoard::showPlace(int fromPly) {
    const ReviewedMove* reviewed = line_.reviewAt(line_.ply());
    board().setHint(reviewed != nullptr && reviewed->isMistake() ? std::optional(reviewed->best.move) : std::nullopt);
    // A step that overtakes the one before is shown at once, so that holding a key down keeps up.
    if (line_.ply() == fromPly + 1 && !isAnimating()) {
        animateTo(line_.snapshot(), line_.history(), {.travel = pace_ * 3 / 10, .battle = pace_ * 3 / 5});
    } else {
        showPosition(line_.snapshot(), line_.history());
        announce(*this, line_.ply() == fromPly ? QString()
                        : line_.ply() == 0     ? Tr::tr("Start")
                                               : spokenMove(board().look(), line_.history().back(), line_.snapshot()));
        showSigns();
    }
}

void ReplayBoard::showSigns() {
    const MatchHeader match = line_.header();
    board().setPlayers(match.players);
    const Seat loser = viewpoint_.value_or(bottom_);
    const QString title = Tr::tr("%1's losses").arg(lookOf(*match.game).seatName(loser));
    board().gameOverlays().showLosses(loser, title);
    const BookPage page = line_.pageWithTranspositions();
    std::vector<Point> continuations;
    for (const Move& move : page.moves) {
        if (page.branches && move.from == kNoPoint && move.namesPoint()) {
            continuations.push_back(move.to);
        }
    }
    board().setNotes(page.labels, page.markup, continuations);
}

std::optional<Seat> ReplayBoard::seatToPlace() const {
    const Seat turn = line_.snapshot().turn;
    return turn == kNoSeat || picksPoints_ ? std::nullopt : std::optional(turn);
}

void ReplayBoard::place(Point point) {
    if (picksPoints_) {
        emit pointPicked(point);
        return;
    }
    const std::optional<Reason> forfeit = board().look().game().forfeit(line_.snapshot(), Move::place(point));
    if (!forfeit || line_.snapshot().outcome || confirmForfeit(this, *forfeit)) {
        tryMove(placement(point));
    }
}

void ReplayBoard::rightClick(Point point) {
    const ReplayLine::Line here = line_.place();
    const std::vector<Label> labels = line_.page().labels;
    const auto old = std::ranges::find(labels, point, &Label::point);
    const QString question = Tr::tr("Label on %1").arg(QString::fromStdString(line_.header().game->pointName(point)));
    if (const auto text =
            askName(this, question, old == labels.end() ? QString() : QString::fromStdString(old->text))) {
        // Autoplay may have moved on meanwhile.
        line_.goToPlace(here);
        editor_.setLabel(point, *text);
    }
}

} // namespace zhanqi
