#include "views/replay/replay_board.h"

#include "views/game/narration.h"
#include "views/prompts/prompts.h"
#include "views/style/announcement.h"

#include <ranges>

namespace zhanqi {
namespace {

/// Numbers follow Z.
QString freeLabel(const std::vector<Label>& labels, bool isLetter) {
    for (int at = 0;; ++at) {
        QString text = isLetter && at < 26 ? QString(QChar('A' + at)) : QString::number(at + 1);
        if (std::ranges::count(labels, text.toStdString(), &Label::text) == 0) {
            return text;
        }
    }
}

/// Whether it is a tree of nobody's moves, in which even a lone continuation is advice and spoils no game.
bool isBook(const ReplayLine& line) {
    const auto forks = [&](int ply) { return line.tree().children(line.nodeAt(ply)).size() > 1; };
    return std::ranges::count(line.header().players, Participant()) == std::ssize(line.header().players) &&
           std::ranges::any_of(std::views::iota(0, line.length()), forks);
}

} // namespace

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
    const std::map<Point, Kind> marks = board().guesses();
    turnTo(next == seats.end() ? seats.front() : *next);
    board().setGuesses(marks);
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
    for (const Move& move : page.branches || isBook(line_) ? page.moves : std::vector<Move>()) {
        if (move.from == kNoPoint && move.namesPoint()) {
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
    if (editor_.mayOverlookFoul() &&
        confirm(this, Tr::tr("This foul loses only if it is claimed. Did the game go on?"), Tr::tr("It went on"))) {
        editor_.overlookFoul();
    }
    const std::optional<Reason> forfeit = board().look().game().forfeit(line_.snapshot(), Move::place(point));
    if (!forfeit || line_.snapshot().outcome || !board().options().isOn(kForfeitWarnings) ||
        confirmForfeit(this, *forfeit)) {
        tryMove(placement(point));
    }
}

void ReplayBoard::rightClick(Point point) {
    if (hiddenOrigin(point) != kNoPoint) {
        MatchBoard::rightClick(point);
        return;
    }
    const BookPage page = line_.page();
    const auto old = std::ranges::find(page.labels, point, &Label::point);
    if (note_ == Note::Typed) {
        askForLabel(point, old == page.labels.end() ? QString() : QString::fromStdString(old->text));
    } else if (old != page.labels.end()) {
        editor_.setLabel(point, {});
    } else if (std::ranges::count(page.markup, point, &Markup::point) > 0) {
        editor_.setMarkup(point, std::nullopt);
    } else if (note_ == Note::Letter || note_ == Note::Number) {
        editor_.setLabel(point, freeLabel(page.labels, note_ == Note::Letter));
    } else {
        editor_.setMarkup(point, static_cast<Markup::Shape>(note_));
    }
}

void ReplayBoard::askForLabel(Point point, const QString& old) {
    const ReplayLine::Line here = line_.place();
    const QString question = Tr::tr("Label on %1").arg(QString::fromStdString(line_.game().pointName(point)));
    if (const auto text = askName(this, question, old)) {
        // Autoplay may have moved on meanwhile.
        line_.goToPlace(here);
        editor_.setLabel(point, *text);
    }
}

} // namespace zhanqi
