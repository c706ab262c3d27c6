#include "app/lesson/lesson_board.h"

namespace zhanqi {
namespace {

constexpr Timing kTiming{.travel = 550, .battle = 1100};
constexpr std::chrono::milliseconds kPauseBeforeReply(500);

} // namespace

LessonBoard::LessonBoard() {
    reply_.setSingleShot(true);
    reply_.setInterval(kPauseBeforeReply);
    reply_.callOnTimeout(this, [this] { perform(attempt_->expected().front()); });
    connect(this, &BoardView::animationEnded, this, [this] {
        if (attempt_->isSolved()) {
            emit solved();
            return;
        }
        emit played(attempt_->history().back());
        if (!attempt_->awaitsLearner()) {
            reply_.start();
        }
    });
}

void LessonBoard::begin(const GameLook& look, const Exercise& exercise) {
    reply_.stop();
    attempt_.emplace(look.game(), exercise);
    setStage(look, framingOf(look.game(), {{kRules, exercise.rules}}));
    showPosition(attempt_->view());
    if (exercise.marksGoal) {
        board().setHint(Move::place(exercise.line.front().front().to));
    }
}

void LessonBoard::showSolution() {
    if (attempt_->awaitsLearner()) {
        settle();
        board().setHint(attempt_->expected().front());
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
    if (!objection && std::ranges::count(attempt_->expected(), move) == 0) {
        emit strayed();
    } else if (!objection) {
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
    settle();
    attempt_->play(move);
    board().setHint(std::nullopt);
    animateTo(attempt_->view(), attempt_->history(), kTiming);
}

} // namespace zhanqi
