#include "app/puzzle/puzzle_controller.h"

#include "app/navigator.h"
#include "app/puzzle/own_mistakes.h"
#include "app/puzzle/puzzle_words.h"
#include "app/replay/replay_page.h"
#include "core/puzzle/exercises.h"
#include "views/game/rating_text.h"
#include "views/prompts/progress_dialog.h"
#include "views/text/commentary.h"

#include <QThread>

namespace zhanqi {
namespace {

/// A puzzle's own rating is only an estimate.
constexpr double kPuzzleDeviation = 150;

} // namespace

PuzzleController::PuzzleController(Navigator& navigator) : workspace_(navigator.workspace()), page_(new PuzzlePage) {
    navigator.addPage(page_);
    connect(page_, &PuzzlePage::gameChosen, this, [&navigator](const Game* game) { navigator.showPuzzles(*game); });
    connect(page_, &PuzzlePage::choiceMade, this, [this](const PuzzleChoice& choice) { open(*game_, choice); });
    connect(page_, &PuzzlePage::nextWanted, this, [this] {
        if (choice_.source == PuzzleChoice::Source::Daily) {
            open(*game_, {});
        } else {
            setNext();
        }
    });
    connect(page_, &PuzzlePage::analysisWanted, this, [this, &navigator] {
        std::vector<Move> line;
        std::ranges::transform(session_->history(), std::back_inserter(line), &Ply::move);
        if (ReplayPage* studio = navigator.showReplay(MatchRecord(puzzle_.match.withOnly(line)))) {
            studio->line().goTo(studio->line().length());
        }
    });
}

void PuzzleController::resume(const Game& game) {
    const QDate today = QDate::currentDate();
    const bool isStale = choice_.source == PuzzleChoice::Source::Daily && day_ != today;
    if (&game == game_ && session_ && session_->state() != PuzzleSession::State::Solved && !isStale) {
        return;
    }
    if (!lastChoices_.contains(&game)) {
        open(game, {PuzzleChoice::Source::Mistakes});
        if (std::ranges::any_of(mistakes_, [this](const Puzzle& any) { return isDue(any); })) {
            return;
        }
        lastChoices_.erase(&game);
    }
    PuzzleChoice choice =
        lastChoices_.contains(&game) ? lastChoices_[&game] : PuzzleChoice{PuzzleChoice::Source::Daily};
    if (choice.source == PuzzleChoice::Source::Daily && workspace_.puzzles().isDailySolved(game, today)) {
        choice = {};
    }
    open(game, choice);
}

void PuzzleController::open(const Game& game, const PuzzleChoice& choice) {
    // Ids are each game's own.
    puzzle_ = &game == game_ ? puzzle_ : Puzzle();
    game_ = &game;
    book_.emplace(game);
    choice_ = lastChoices_[&game] = choice;
    mistakes_.clear();
    if (choice.source == PuzzleChoice::Source::Mistakes) {
        findMistakes();
    }
    page_->setChoice(lookOf(game), choice_);
    setNext();
}

void PuzzleController::findMistakes() {
    runWithProgress(page_, Tr::tr("Looking through your games…"),
                    [&](const Progress& progress) { mistakes_ = ownMistakes(workspace_.matches(), *game_, progress); });
    std::erase_if(mistakes_, [&theme = choice_.filter.theme](const Puzzle& any) {
        return !theme.empty() && any.mistake->theme != theme;
    });
}

std::optional<QDate> PuzzleController::dueDay(const Puzzle& mistake) const {
    return workspace_.exercises().dueDay(*game_, mistake.id, QDate::currentDate());
}

bool PuzzleController::isDue(const Puzzle& mistake) const {
    return workspace_.exercises().isDue(*game_, mistake.id, QDate::currentDate());
}

void PuzzleController::setNext() {
    const QDate today = QDate::currentDate();
    if (choice_.source == PuzzleChoice::Source::Mistakes) {
        setNextMistake();
        return;
    }
    const Puzzle daily = book_->daily(today);
    const std::optional<Puzzle> puzzle = choice_.source == PuzzleChoice::Source::Daily
                                             ? daily
                                             : book_->next(choice_.filter, workspace_.puzzles(), puzzle_.id);
    if (!puzzle) {
        page_->showNone(Tr::later("There is no puzzle of this kind at this difficulty."));
        session_.reset();
        return;
    }
    day_ = puzzle->id == daily.id ? today : QDate();
    const auto judge = [puzzle = *puzzle](const Observation& known, const Move& move, const std::stop_token& stop) {
        Verdict verdict = puzzle.match.game->puzzleSolver()->judge(puzzle, known, move, stop);
        if (verdict.isRight) {
            puzzle.match.game->critic().explain(known,
                                                verdict.review.emplace(ReviewedMove{.best = {move}, .played = {move}}));
        }
        return verdict;
    };
    set(*puzzle, judge,
        [this] { return lookOf(*game_).puzzleText()->task(puzzle_.theme, puzzle_.length, session_->solver()); });
}

void PuzzleController::setNextMistake() {
    if (mistakes_.empty()) {
        page_->showNone(Tr::later(
            "No mistakes yet. Click “Review” after a game, and any that it finds will be here for you to try again."));
        session_.reset();
        return;
    }
    // In turn, from the one after the last: first those that are due, and last those that have stayed solved.
    const auto last = std::ranges::find(mistakes_, puzzle_.id, &Puzzle::id);
    std::ranges::rotate(mistakes_, last == mistakes_.end() ? mistakes_.begin() : last + 1);
    const Puzzle exercise =
        std::ranges::min(mistakes_, {}, [this](const Puzzle& any) { return std::pair(!isDue(any), !dueDay(any)); });
    const auto judge = [critic = &game_->critic(), first = *exercise.mistake](Observation known, const Move& move,
                                                                              const std::stop_token& stop) {
        known.people = {known.seat};
        const std::optional<ReviewedMove> second = judgeSecondTry(*critic, known, first, move, stop);
        return Verdict{.isRight = !second || isImprovement(*second, first), .review = second};
    };
    day_ = {};
    const Referee before = exercise.match.refereeAtEnd();
    set(exercise, judge, [game = game_, played = exercise.mistake->played, seen = before.snapshot(before.turn())] {
        return Tr::tr("Your move here was a mistake: %1. Find a better one.")
            .arg(commentaryOf(*game).proposal(played, seen));
    });
}

void PuzzleController::set(Puzzle puzzle, PuzzleSession::Judge judge, const Text& task) {
    puzzle_ = std::move(puzzle);
    const int pace = std::min(workspace_.preferences().pace(), Preferences::kPaces[1]);
    // The page refers to the previous session until it is given this one.
    const auto previous = std::exchange(
        session_, std::make_unique<PuzzleSession>(puzzle_, std::move(judge), std::chrono::milliseconds(pace / 2)));
    connect(session_.get(), &PuzzleSession::slipped, this, [this] { rate(0); });
    connect(session_.get(), &PuzzleSession::solved, this, &PuzzleController::noteSolved);
    const Text facts = [this] {
        QStringList words{lookOf(*game_).rulesName(puzzle_.match.start.rules())};
        if (puzzle_.theme != kMistakeTheme) {
            words << gradeName(puzzle_.grade()) << Tr::tr("rated %1").arg(puzzle_.rating);
        } else if (const std::optional<QDate> due = dueDay(puzzle_); !isDue(puzzle_)) {
            words +=
                due ? Tr::tr("comes back in %n day(s)", nullptr, static_cast<int>(QDate::currentDate().daysTo(*due)))
                    : Tr::tr("has stayed solved");
        }
        return words.join(" · ");
    };
    page_->setSession(*session_, facts, task);
    showProgress();
}

void PuzzleController::rate(double score) {
    try {
        if (puzzle_.mistake) {
            workspace_.exercises().noteTry(*game_, puzzle_.id, score > 0, QDate::currentDate());
        } else {
            workspace_.puzzles().ratings(*game_).add(QString::fromStdString(puzzle_.id),
                                                     {static_cast<double>(puzzle_.rating), kPuzzleDeviation, score});
        }
    } catch (const Refusal& refusal) {
        page_->setSaveProblem(refusal.reason());
    }
    showProgress();
}

void PuzzleController::noteSolved() {
    try {
        workspace_.puzzles().noteSolved(*game_, puzzle_.id, day_);
        page_->setSaveProblem(std::nullopt);
    } catch (const Refusal& refusal) {
        page_->setSaveProblem(refusal.reason());
    }
    rate(1);
}

void PuzzleController::showProgress() {
    const PuzzleProgress& progress = workspace_.puzzles();
    std::pair<int, int> count = book_->count(choice_.filter, progress);
    if (choice_.source == PuzzleChoice::Source::Mistakes) {
        count = {std::ranges::count_if(mistakes_, [&](const Puzzle& any) { return !isDue(any); }), mistakes_.size()};
    }
    const std::vector<RatingLog::Entry> entries = progress.ratings(*game_).entries();
    const bool hasJustCounted = !entries.empty() && entries.back().id.toStdString() == puzzle_.id;
    const QString rating = ratingText(progress.ratings(*game_).current()) +
                           (hasJustCounted ? " (" + changeText(entries.back().change) + ')' : QString());
    page_->setProgress({rating, count.first, count.second, progress.streak(QDate::currentDate())});
}

} // namespace zhanqi
