#include "app/lesson/lesson_board.h"

#include "views/board/game_overlays.h"

namespace zhanqi {
namespace {

constexpr Timing kTiming{.travel = 550, .battle = 1100};

} // namespace

LessonBoard::LessonBoard(Use use) : use_(use) {
    reply_.setSingleShot(true);
    reply_.callOnTimeout(this, [this] { perform(attempt_->expected().front()); });
    connect(this, &BoardView::touched, this, &LessonBoard::pick);
    connect(this, &BoardView::animationEnded, this, [this] {
        proceed();
        emit played(attempt_->history().back());
        if (hasMoved_ && attempt_->expected().empty()) {
            emit solved();
        }
    });
}

void LessonBoard::begin(const GameLook& look, const Exercise& exercise) {
    reply_.stop();
    exercise_ = &exercise;
    attempt_.emplace(look.game(), exercise);
    hasMoved_ = false;
    Framing framing = framingOf(look.game(), attempt_->observation().options);
    // A badge would give the answer away.
    framing.allowsAids = exercise.kinds.empty();
    framing.closeUp = use_ == Use::Diagram ? exercise.focus : std::vector<Point>();
    if (!framing.closeUp.empty() && !exercise.lines.empty()) {
        std::ranges::transform(exercise.lines.front(), std::back_inserter(framing.closeUp), &Move::to);
    }
    setStage(look, framing);
    showPosition(attempt_->view(), attempt_->history());
    std::vector<Label> labels;
    for (const auto& [point, text] : exercise.labels) {
        labels.push_back({point, text});
    }
    board().setNotes(labels, {}, {});
    proceed();
}

void LessonBoard::proceed() {
    const std::vector<Move> expected = attempt_->expected();
    if (!expected.empty() && !attempt_->awaitsLearner()) {
        reply_.start(board().options().pace / 3);
    } else {
        // A diagram's arrow shows where to go. After a move, only the next target keeps its ring.
        std::vector<Point> ringed = exercise_->ringed;
        std::erase_if(ringed, [&](Point point) {
            return std::ranges::count(expected, point, &Move::to) > 0 ? use_ == Use::Diagram : hasMoved_;
        });
        ring(ringed);
    }
    if (use_ == Use::Diagram && attempt_->awaitsLearner()) {
        const Move& move = expected.front();
        std::vector<Move> ways = attempt_->legalMoves();
        std::erase_if(ways, [&](const Move& any) { return !exercise_->showsWays || any.from != move.from; });
        board().gameOverlays().hover(move.to);
        board().setDestinations(ways);
        board().setHint(move);
    }
}

void LessonBoard::ring(const std::vector<Point>& points) {
    board().setOverlay(Overlay::Frame, [this, points](QPainter& painter) {
        for (const Point point : points) {
            paintRing(painter, board().art(), point);
        }
    });
}

void LessonBoard::showSolution() {
    settle();
    if (attempt_->awaitsLearner()) {
        board().setHint(attempt_->expected().front());
    } else if (isReady() && !exercise_->picks.empty()) {
        ring(exercise_->picks);
    }
}

void LessonBoard::pick(Point point) {
    if (use_ == Use::Diagram || exercise_->picks.empty() || point == kNoPoint || !isReady()) {
        return;
    }
    if (std::ranges::count(exercise_->picks, point) > 0) {
        ring(exercise_->picks);
        emit solved();
    } else {
        emit strayed();
    }
}

std::optional<Seat> LessonBoard::seatToPlace() const {
    return attempt_->awaitsLearner() ? std::optional(attempt_->view().turn) : std::nullopt;
}

std::optional<Reason> LessonBoard::play(const Move& move) {
    if (!attempt_->awaitsLearner()) {
        return std::nullopt;
    }
    auto objection = attempt_->objection(move);
    if (!objection && use_ == Use::Step && std::ranges::count(attempt_->expected(), move) == 0) {
        emit strayed();
    } else if (!objection) {
        settle();
        hasMoved_ = true;
        perform(move);
    }
    return objection;
}

bool LessonBoard::drop(const Grip& grip, Point to) {
    const std::size_t before = attempt_->history().size();
    MatchBoard::drop(grip, to);
    return attempt_->history().size() > before;
}

void LessonBoard::perform(const Move& move) {
    attempt_->play(move);
    ring({});
    board().setHint(std::nullopt);
    board().setDestinations({});
    animateTo(attempt_->view(), attempt_->history(), kTiming);
}

} // namespace zhanqi
