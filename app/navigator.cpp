#include "app/navigator.h"

#include "app/home/home_page.h"
#include "app/lesson/lesson_page.h"
#include "app/library/library_page.h"
#include "app/open_files.h"
#include "app/reading/reading_page.h"
#include "app/replay/replay_page.h"
#include "app/review/review_page.h"
#include "app/rules/rules_page.h"
#include "app/settings/settings_dialog.h"
#include "app/statistics/statistics_page.h"
#include "core/match/named_opening.h"
#include "core/registry.h"
#include "dialogs/formation_editor.h"
#include "views/prompts/prompts.h"

#include <QScopedValueRollback>

namespace zhanqi {

Navigator::Navigator(Workspace& workspace)
    : workspace_(workspace),
      played_(workspace.savedGames().latest() != nullptr ? workspace.savedGames().latest() : allGames().front()) {}

Navigator::~Navigator() {
    // The pages go first, since they refer to their controllers, and a review before its studio.
    const QSignalBlocker quietly(this);
    for (const auto& [game, review] : reviews_) {
        delete review;
    }
    qDeleteAll(findChildren<Page*>(Qt::FindDirectChildrenOnly));
}

const Game* Navigator::gameToResume() const {
    for (const Game* game : {played_, workspace_.savedGames().latest()}) {
        if (game != nullptr && workspace_.runningGame(*game).canResume()) {
            return game;
        }
    }
    return nullptr;
}

bool Navigator::leave(const std::function<void()>& step) {
    Page* from = pageAtWork();
    const bool asks = !isLeaving_;
    const bool agrees = !asks || from->mayLeave();
    if (agrees) {
        const QScopedValueRollback leaving(isLeaving_, true);
        step();
    }
    // The step too may have been cancelled.
    if (asks && from == pageAtWork()) {
        emit from->stayed();
    }
    return agrees;
}

bool Navigator::mayQuit() {
    if (!isLeaving_ && !pageAtWork()->mayLeave()) {
        emit pageAtWork()->stayed();
        return false;
    }
    // Playing or analysing a position leaves its edits in the editor.
    for (const auto& [game, editor] : editors_) {
        if (editor != nullptr && editor->unsavedWork()) {
            display(editor, *game, Place::Formations);
            if (!editor->mayLeave()) {
                return false;
            }
        }
    }
    return std::ranges::all_of(plays_, [](auto& play) { return play.second.settleSaveFailure(); });
}

void Navigator::addPage(Page* page) {
    // A stack is as large as its largest page, unless it is told to ignore the others.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(page);
    for (const MessageBox* message : page->findChildren<MessageBox*>()) {
        connect(message, &MessageBox::ruleWanted, this, &Navigator::showRules);
    }
    emit pageAdded(page);
}

void Navigator::display(Page* page, const Game& game, Place place) {
    forget(page);
    history_.push_back({page, &game, place});
    game_ = &game;
    place_ = place;
    played_ = place == Place::Play ? &game : played_;
    covered_ = place == Place::Rules ? covered_ : nullptr;
    currentPage()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setCurrentWidget(page);
    (page->focusWidget() != nullptr ? page->focusWidget() : page)->setFocus();
}

void Navigator::forget(const Page* page) {
    std::erase_if(history_, [page](const Visit& visit) { return visit.page == page; });
}

bool Navigator::uncover(Place place) {
    const bool isCovered = covered_ != nullptr && canGoBack() && history_.end()[-2].place == place;
    if (isCovered) {
        goBack();
    }
    return isCovered;
}

void Navigator::goBack() {
    const auto step = [this] {
        history_.pop_back();
        const auto [page, game, place] = history_.back();
        display(page, *game, place);
        // It may still show work that was let go.
        emit page->workChanged();
    };
    if (covered_ != nullptr) {
        step();
    } else if (canGoBack()) {
        leave(step);
    }
}

template <class Shown, class Make>
Shown* Navigator::open(Shown*& page, const Game& game, Place place, Make make, const std::function<void()>& prepare) {
    const bool hasLeft = leave([&] {
        if (page == nullptr) {
            addPage(page = make());
        }
        if (prepare) {
            prepare();
        }
        display(page, game, place);
    });
    return hasLeft ? page : nullptr;
}

void Navigator::addHome() {
    addPage(home_ = new HomePage(*this));
    display(home_, *game_, Place::Home);
}

void Navigator::showHome() {
    leave([this] { display(home_, *game_, Place::Home); });
}

void Navigator::showPlay(Page* page, const Game& game) {
    leave([&] { display(page, game, Place::Play); });
}

FormationEditor* Navigator::makeEditor(const Game& game) {
    auto* editor = new FormationEditor(game, workspace_);
    connect(editor, &FormationEditor::gameChosen, this, [this, &game](const Game* other) {
        if (other != &game) {
            showEditor(*other);
        }
    });
    connect(editor, &FormationEditor::playWanted, this,
            [this, &game](const Start& start) { playOf(game).newGame(start); });
    connect(editor, &FormationEditor::analysisWanted, this,
            [this, &game](const Start& start) { analyse(game, start); });
    connect(editor, &FormationEditor::likesWanted, this,
            [this, &game](const Formation& formation) { showLibrary()->showFormationsLike(game, formation); });
    return editor;
}

FormationEditor* Navigator::showEditor(const Game& game) {
    return open(editors_[&game], game, Place::Formations, [&] { return makeEditor(game); });
}

LibraryPage* Navigator::showLibrary() {
    return open(library_, *game_, Place::Replays, [this] { return new LibraryPage(*this); });
}

void Navigator::showPuzzles(const Game& game, const std::optional<PuzzleChoice>& choice) {
    leave([&] {
        if (!puzzles_) {
            puzzles_ = std::make_unique<PuzzleController>(*this);
        }
        display(puzzles_->page(), game, Place::Puzzles);
        choice ? puzzles_->open(game, *choice) : puzzles_->resume(game);
    });
}

void Navigator::showReading(const Game& game, std::unique_ptr<Reading> reading) {
    open(
        reading_, game, Place::Puzzles, [this] { return new ReadingPage(workspace_); },
        [&] { reading ? reading_->open(std::move(reading)) : reading_->resume(game); });
}

void Navigator::showStatistics(const Game& game) {
    open(
        statistics_, game, Place::Statistics, [this] { return new StatisticsPage(*this); },
        [&] { statistics_->open(game); });
}

void Navigator::showLesson(const Game& game) {
    open(
        lesson_, game, Place::Learn, [this] { return new LessonPage(*this); },
        [&] { lesson_->open(game, workspace_.preferences().choices(game).options.rules()); });
}

ReplayPage* Navigator::showReplay(EditedMatch match, const QString& path) {
    const Game& game = match.record.game();
    ReplayPage* shown = nullptr;
    const auto load = [&] {
        ReplayPage*& page = replays_[&game];
        if (page == nullptr) {
            addPage(page = new ReplayPage(*this, std::move(match), path));
        } else {
            page->open(std::move(match), path);
        }
        display(shown = page, game, Place::Replays);
    };
    leave([&] { tryOpening(this, path, load); });
    return shown;
}

ReplayPage* Navigator::showReplay(const MatchRecord& record) {
    ReplayPage* shown = nullptr;
    tryOpening(this, {}, [&] { shown = showReplay(withOwnSource(record), {}); });
    return shown;
}

void Navigator::showReview(ReplayPage& studio, Seat seat) {
    const Game& game = studio.line().game();
    ReviewPage*& page = reviews_[&game];
    if (page == nullptr) {
        addPage(page = new ReviewPage(*this, studio));
        connect(&studio.document(), &MatchDocument::opened, this, [this, shown = page] { forget(shown); });
    }
    page->open(seat);
    display(page, game, Place::Replays);
}

void Navigator::showStudio(ReplayPage& studio) {
    display(&studio, studio.line().game(), Place::Replays);
}

void Navigator::showRules() {
    if (place_ == Place::Rules) {
        return;
    }
    if (rules_ == nullptr) {
        addPage(rules_ = new RulesPage(*this));
    }
    covered_ = currentPage();
    const auto* message = covered_->findChild<MessageBox*>();
    const QStringList topics = QStringList{message != nullptr ? message->topic() : QString()} + covered_->ruleTopics();
    display(rules_, *game_, Place::Rules);
    rules_->showRulesOf(lookOf(*game_), covered_->rulesInForce(), topics);
}

void Navigator::showSettings() {
    // Wherever a board is on show, its game's page is the likeliest to be wanted.
    const bool showsBoard = !currentPage()->rulesInForce().empty();
    SettingsDialog(workspace_.preferences(), showsBoard ? game_ : nullptr, window()).exec();
    if (currentPage() == home_) {
        home_->refresh();
    }
}

bool Navigator::openLibraryGame(const QString& path) {
    return openFromLibrary(*this, path) != nullptr;
}

void Navigator::showLibraryGames(const std::vector<qint64>& ids, const Text& description) {
    if (LibraryPage* library = showLibrary()) {
        library->showGames(ids, description);
    }
}

QWidget* Navigator::analyse(const Game& game, const Start& start) {
    ReplayPage* studio = showReplay(MatchRecord(matchReaching(game, start)));
    if (studio != nullptr) {
        studio->line().goTo(studio->line().length());
    }
    return studio;
}

} // namespace zhanqi
