#include "app/puzzle/puzzle_controller.h"

#include "app/navigator.h"
#include "app/puzzle/puzzle_gallery.h"
#include "app/puzzle/puzzle_words.h"
#include "app/replay/replay_page.h"
#include "core/game/seeds.h"
#include "core/puzzle/exercises.h"
#include "core/puzzle/repertoire.h"
#include "views/game/rating_text.h"
#include "views/prompts/progress_dialog.h"
#include "views/text/commentary.h"

#include <QThread>

namespace zhanqi {
namespace {

/// A puzzle's own rating is only an estimate.
constexpr double kPuzzleDeviation = 150;

Verdict judgeMove(const Puzzle& puzzle, const std::vector<Puzzle>& repertoire, Observation known, const Move& move,
                  const std::stop_token& stop) {
    const Game& game = *puzzle.match.game;
    if (puzzle.mistake) {
        known.people = {known.seat};
        const std::optional<ReviewedMove> second = judgeSecondTry(game.critic(), known, *puzzle.mistake, move, stop);
        return {.isRight = !second || isImprovement(*second, *puzzle.mistake), .review = second};
    }
    if (puzzle.theme == kProblemTheme || puzzle.theme == kDrillTheme) {
        return judgeByLines(puzzle, repertoire, known, move, stop);
    }
    Verdict verdict = game.puzzleSolver()->judge(puzzle, known, move, stop);
    if (verdict.isRight) {
        game.critic().explain(known, verdict.review.emplace(ReviewedMove{.best = {move}, .played = {move}}));
    }
    return verdict;
}

std::vector<Move> movesIn(const std::vector<Ply>& history) {
    std::vector<Move> line;
    std::ranges::transform(history, std::back_inserter(line), &Ply::move);
    return line;
}

} // namespace

PuzzleController::PuzzleController(Navigator& navigator) : workspace_(navigator.workspace()), page_(new PuzzlePage) {
    navigator.addPage(page_);
    connect(page_, &PuzzlePage::gameChosen, this, [&navigator](const Game* game) { navigator.showPuzzles(*game); });
    connect(page_, &PuzzlePage::choiceMade, this, [this](const PuzzleChoice& choice) { open(*game_, choice); });
    connect(page_, &PuzzlePage::rulesChosen, this, [this](const QString& rules) {
        workspace_.preferences().setPuzzleRules(*game_, rules);
        open(*game_, choice_.source == PuzzleChoice::Source::Book ? PuzzleChoice(choice_) : PuzzleChoice());
    });
    connect(page_, &PuzzlePage::readingWanted, this, [this, &navigator] { navigator.showReading(*game_); });
    connect(page_, &PuzzlePage::galleryWanted, this, &PuzzleController::browse);
    connect(page_, &PuzzlePage::nextWanted, this, [this] {
        if (choice_.source == PuzzleChoice::Source::Daily) {
            open(*game_, {});
        } else {
            setNext();
        }
    });
    connect(page_, &PuzzlePage::analysisWanted, this, [this, &navigator] {
        const std::vector<Move> line = movesIn(session_->history());
        if (ReplayPage* studio = navigator.showReplay(MatchRecord(puzzle_.match.withOnly(line)))) {
            studio->line().goTo(studio->line().length());
        }
    });
}

void PuzzleController::resume(const Game& game) {
    const QDate today = QDate::currentDate();
    const bool isStale = choice_.source == PuzzleChoice::Source::Daily && day_ != today;
    if (&game == game_ && session_ && session_->state() != PuzzleSession::State::Solved && !isStale) {
        // The studio may have added to the sets.
        choose(game, PuzzleChoice(choice_));
        showProgress();
        return;
    }
    if (!lastChoices_.contains(&game) && openDueExercise(game)) {
        return;
    }
    PuzzleChoice choice =
        lastChoices_.contains(&game) ? lastChoices_[&game] : PuzzleChoice{PuzzleChoice::Source::Daily};
    if (choice.source == PuzzleChoice::Source::Daily && workspace_.puzzles().isDailySolved(game, today)) {
        choice = {};
    }
    open(game, choice);
}

bool PuzzleController::openDueExercise(const Game& game) {
    for (const PuzzleChoice& kind : kindsOfPuzzle(game, workspace_)) {
        const auto hasComeDue = [&](const Puzzle& any) {
            return isDue(any) && (any.mistake || workspace_.exercises().wasTried(game, any.id));
        };
        if ((kind.source == PuzzleChoice::Source::Mistakes || kind.source == PuzzleChoice::Source::Repertoire) &&
            std::ranges::any_of(puzzlesOf(game, kind, workspace_, page_), hasComeDue)) {
            open(game, kind);
            return true;
        }
    }
    return false;
}

void PuzzleController::choose(const Game& game, const PuzzleChoice& choice) {
    // Ids are each game's own.
    puzzle_ = &game == game_ ? puzzle_ : Puzzle();
    game_ = &game;
    book_.emplace(game);
    choice_ = lastChoices_[&game] = choice;
    choice_.filter.rules = workspace_.preferences().puzzleRules(game);
    exercises_ = choice.isScheduled() ? puzzlesOf(game, choice, workspace_, page_) : std::vector<Puzzle>();
    page_->setChoice(lookOf(game), choice_, kindsOfPuzzle(game, workspace_));
}

void PuzzleController::open(const Game& game, const PuzzleChoice& choice) {
    choose(game, choice);
    setNext();
}

void PuzzleController::browse() {
    PuzzleGallery gallery(page_, *game_, choice_, workspace_);
    if (gallery.exec() == QDialog::Accepted) {
        choose(*game_, gallery.kind());
        set(gallery.picked());
    } else if (choose(*game_, PuzzleChoice(choice_));
               choice_.isSet() && std::ranges::count(exercises_, puzzle_.id, &Puzzle::id) == 0) {
        open(*game_, exercises_.empty() ? PuzzleChoice() : PuzzleChoice(choice_));
    }
}

std::optional<QDate> PuzzleController::dueDay(const Puzzle& exercise) const {
    return workspace_.exercises().dueDay(*exercise.match.game, exercise.id, QDate::currentDate());
}

bool PuzzleController::isDue(const Puzzle& exercise) const {
    return workspace_.exercises().isDue(*exercise.match.game, exercise.id, QDate::currentDate());
}

void PuzzleController::setNext() {
    if (choice_.isScheduled()) {
        setNextExercise();
    } else if (choice_.source == PuzzleChoice::Source::Daily) {
        set(book_->daily(QDate::currentDate(), workspace_.puzzles()));
    } else if (const std::optional<Puzzle> puzzle = book_->next(choice_.filter, workspace_.puzzles(), puzzle_.id)) {
        set(*puzzle);
    } else {
        page_->showNone(Tr::later("There is no puzzle of this kind, at this difficulty and under these rules."));
        session_.reset();
    }
}

void PuzzleController::setNextExercise() {
    if (exercises_.empty()) {
        page_->showNone(choice_.isSet() ? Tr::later("This set is empty.")
                                        : Tr::later("No mistakes yet. Click “Review” after a game, and any that it "
                                                    "finds will be here for you to try again."));
        session_.reset();
        return;
    }
    // In turn, from the one after the last: first those that have come back, then new ones, and last those that have
    // stayed solved.
    const auto last = std::ranges::find(exercises_, puzzle_.id, &Puzzle::id);
    std::ranges::rotate(exercises_, last == exercises_.end() ? exercises_.begin() : last + 1);
    const auto urgency = [this](const Puzzle& any) {
        const bool isNew = !workspace_.exercises().wasTried(*game_, any.id);
        return std::tuple(any.id == puzzle_.id, !isDue(any), isNew, !dueDay(any));
    };
    set(*std::ranges::min_element(exercises_, {}, urgency));
}

void PuzzleController::set(const Puzzle& puzzle) {
    const bool isDrill = puzzle.theme == kDrillTheme;
    Random random(freshSeed());
    puzzle_ = isDrill ? randomlyTurned(puzzle, random) : puzzle;
    day_ = puzzle.id == book_->daily(QDate::currentDate(), workspace_.puzzles()).id ? QDate::currentDate() : QDate();
    const auto judge = [set = puzzle_, repertoire = isDrill ? exercises_ : std::vector<Puzzle>()](
                           const Observation& known, const Move& move, const std::stop_token& stop) {
        return judgeMove(set, repertoire, known, move, stop);
    };
    const int pace = std::min(workspace_.preferences().pace(), Preferences::kPaces[1]);
    // The page refers to the previous session until it is given this one.
    const auto previous =
        std::exchange(session_, std::make_unique<PuzzleSession>(puzzle_, judge, std::chrono::milliseconds(pace / 2)));
    connect(session_.get(), &PuzzleSession::slipped, this, [this] { rate(0); });
    connect(session_.get(), &PuzzleSession::solved, this, &PuzzleController::noteSolved);
    page_->setSession(
        *session_, [this] { return factsText(); }, [this] { return taskText(puzzle_); });
    showProgress();
}

QString PuzzleController::factsText() const {
    QStringList words{QString::fromStdString(choice_.title), lookOf(*game_).rulesName(puzzle_.match.start.rules())};
    if (!choice_.isScheduled()) {
        words << gradeName(puzzle_.grade()) << Tr::tr("rated %1").arg(puzzle_.rating);
    } else if (const std::optional<QDate> due = dueDay(puzzle_); !isDue(puzzle_)) {
        words += due ? Tr::tr("comes back in %n day(s)", nullptr, static_cast<int>(QDate::currentDate().daysTo(*due)))
                     : Tr::tr("has stayed solved");
    }
    return joinParts(words);
}

std::vector<std::string> PuzzleController::idsTried() const {
    if (puzzle_.theme != kDrillTheme) {
        return {puzzle_.id};
    }
    // The person may have left this line for another of the repertoire's.
    std::vector<Move> played = movesIn(session_->history());
    std::vector<std::string> ids;
    for (const Puzzle& line : exercises_) {
        if (wasPlayedThrough(line, puzzle_.match.start, played)) {
            ids.push_back(line.id);
        }
    }
    return ids;
}

void PuzzleController::rate(double score) {
    try {
        if (choice_.isScheduled()) {
            for (const std::string& id : score > 0 ? idsTried() : std::vector{puzzle_.id}) {
                workspace_.exercises().noteTry(*game_, id, score > 0 && !session_->hasSlipped(), QDate::currentDate());
            }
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
    if (choice_.isScheduled()) {
        count = {std::ranges::count_if(exercises_, [&](const Puzzle& any) { return !isDue(any); }), exercises_.size()};
    }
    const std::vector<RatingLog::Entry> entries = progress.ratings(*game_).entries();
    const bool hasJustCounted = !entries.empty() && entries.back().id.toStdString() == puzzle_.id;
    const QString rating = ratingText(progress.ratings(*game_).current()) +
                           (hasJustCounted ? " (" + changeText(entries.back().change) + ')' : QString());
    page_->setProgress({rating, count.first, count.second, progress.streak(QDate::currentDate())});
}

} // namespace zhanqi
