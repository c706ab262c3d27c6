#include "app/lesson/lesson_board.h"

namespace zhanqi {
namespace {

constexpr Timing kTiming{.travel = 550, .battle = 1100};
constexpr std::chrono::milliseconds kPauseBeforeReply(500);

} // namespace

LessonBoard::LessonBoard() {
    reply_.setSingleShot(true);
    reply_.setInterval(kPauseBeforeReply);
    reply_.callOnTimeout(this, [this] { perform(exercise_->line[history_.size()].front()); });
    connect(this, &BoardView::animationEnded, this, [this] {
        if (history_.size() < exercise_->line.size() && !awaitsLearner()) {
            reply_.start();
        }
    });
}

void LessonBoard::begin(const GameLook& look, const Exercise& exercise) {
    reply_.stop();
    exercise_ = &exercise;
    position_ = look.game().sketch(exercise.rules, exercise.pieces);
    history_.clear();
    setStage(look, framingOf(look.game(), {.rules = exercise.rules}));
    showPosition(position_->snapshot(kReferee));
    if (exercise.marksGoal) {
        board().setHint(Move::place(exercise.line.front().front().to));
    }
}

void LessonBoard::showSolution() {
    if (awaitsLearner()) {
        settle();
        board().setHint(exercise_->line[history_.size()].front());
    }
}

std::vector<Move> LessonBoard::legalMoves() const {
    return awaitsLearner() ? position_->legalMoves() : std::vector<Move>();
}

std::optional<Seat> LessonBoard::seatToPlace() const {
    return awaitsLearner() ? std::optional(position_->turn()) : std::nullopt;
}

std::optional<Reason> LessonBoard::play(const Move& move) {
    if (!awaitsLearner()) {
        return std::nullopt;
    }
    auto objection = position_->objection(move);
    if (!objection && std::ranges::count(exercise_->line[history_.size()], move) == 0) {
        emit strayed();
    } else if (!objection) {
        perform(move);
    }
    return objection;
}

bool LessonBoard::drop(const Grip& grip, Point to) {
    const std::size_t before = history_.size();
    MatchBoard::drop(grip, to);
    return history_.size() > before;
}

void LessonBoard::perform(const Move& move) {
    const Seat seat = position_->turn();
    history_.push_back({move, seat, position_->play(move), seat});
    board().setHint(std::nullopt);
    animateTo(position_->snapshot(kReferee), history_, kTiming);
    if (history_.size() == exercise_->line.size()) {
        emit solved();
    } else {
        emit played(history_.back());
    }
}

} // namespace zhanqi
