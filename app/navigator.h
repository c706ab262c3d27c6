#pragma once

#include "app/play/play_controller.h"
#include "app/puzzle/puzzle_controller.h"
#include "core/puzzle/reading.h"
#include "core/session/workspace.h"
#include "views/replay/studio_context.h"

#include <QStackedWidget>

namespace zhanqi {

class FormationEditor;
class HomePage;
class LessonPage;
class LibraryPage;
class ReadingPage;
class ReplayPage;
class ReviewPage;
class RulesPage;
class StatisticsPage;

/// The parts of the window that its bar names. A set-up belongs to Play, and the studio to Replays.
enum class Place { Home, Play, Puzzles, Learn, Replays, Formations, Statistics, Rules };

/// Shows one page at a time, and is the only way from one to another. Pages are made on first use, which keeps start-up
/// quick. Whatever returns a page returns null if the user would rather stay.
class Navigator : public QStackedWidget, public Navigation {
    Q_OBJECT

public:
    /// The workspace must outlive it.
    explicit Navigator(Workspace& workspace);
    ~Navigator() override;

    Workspace& workspace() const { return workspace_; }
    Page* currentPage() const { return static_cast<Page*>(currentWidget()); }
    Place place() const { return place_; }
    HomePage& home() const { return *home_; }
    /// The game last chosen or opened: the one that New game, Formations and Rules are for.
    const Game& game() const { return *game_; }
    RunningGame& lastPlayed() const { return workspace_.runningGame(*played_); }
    /// The game whose running match Continue goes on with, or null.
    const Game* gameToResume() const;
    PlayController& playOf(const Game& game) { return plays_.try_emplace(&game, game, *this).first->second; }
    /// Null until a puzzle has been shown.
    const PuzzleController* puzzles() const { return puzzles_.get(); }

    /// Asks about the current page's unsaved work, and then takes the step, within which nobody is asked again. False
    /// if the user would rather stay.
    bool leave(const std::function<void()>& step);
    /// Asks about whatever any page or running game has not saved.
    bool mayQuit();

    /// It takes the page over. The first is on show.
    void addPage(Page* page);
    void addHome();
    bool canGoBack() const { return history_.size() > 1; }
    /// To the page that was on show before this one.
    void goBack();
    /// If the rules cover a page of that place, goes back to it.
    bool uncover(Place place);
    /// For a page that it makes no sense to go back to.
    void forget(const Page* page);
    void showHome();
    /// A page of that game's running match.
    void showPlay(Page* page, const Game& game);
    FormationEditor* showEditor(const Game& game);
    LibraryPage* showLibrary();
    /// Without a choice, where they were left.
    void showPuzzles(const Game& game, const std::optional<PuzzleChoice>& choice = {});
    /// Without a reading, the one in hand or a new one.
    void showReading(const Game& game, std::unique_ptr<Reading> reading = {});
    void showStatistics(const Game& game);
    void showLesson(const Game& game);
    /// `path` is the file that it came from, if any. Says why if it cannot be shown.
    ReplayPage* showReplay(EditedMatch match, const QString& path);
    ReplayPage* showReplay(const MatchRecord& record);
    /// These two go between the studio and the review of the match that it has open, which is one piece of work.
    void showReview(ReplayPage& studio, Seat seat);
    void showStudio(ReplayPage& studio);
    /// At the rule behind the message on show, or else at what the page shows. That page keeps its work.
    void showRules();
    void showSettings();

    bool openLibraryGame(const QString& path) override;
    void showLibraryGames(const std::vector<qint64>& ids, const Text& description) override;
    QWidget* analyse(const Game& game, const Start& start) override;

    /// A stack would ask for the most that any page would like, and the window would scroll to give it.
    int heightForWidth(int /*width*/) const override { return 0; }

signals:
    void pageAdded(zhanqi::Page* page);

private:
    struct Visit {
        Page* page;
        const Game* game;
        Place place;
    };

    /// The current one, or the one that the rules cover.
    Page* pageAtWork() const { return covered_ != nullptr ? covered_ : currentPage(); }
    /// Makes the page if there is none yet, has `prepare` ready it, and shows it.
    template <class Shown, class Make>
    Shown* open(Shown*& page, const Game& game, Place place, Make make, const std::function<void()>& prepare = {});
    void display(Page* page, const Game& game, Place place);
    FormationEditor* makeEditor(const Game& game);

    Workspace& workspace_;
    const Game* played_;
    const Game* game_ = played_;
    Place place_ = Place::Home;
    /// Each page once, the current one last.
    std::vector<Visit> history_;
    Page* covered_ = nullptr;
    bool isLeaving_ = false;
    std::map<const Game*, PlayController> plays_;
    std::unique_ptr<PuzzleController> puzzles_;
    std::map<const Game*, FormationEditor*> editors_;
    std::map<const Game*, ReplayPage*> replays_;
    std::map<const Game*, ReviewPage*> reviews_;
    HomePage* home_ = nullptr;
    LibraryPage* library_ = nullptr;
    LessonPage* lesson_ = nullptr;
    ReadingPage* reading_ = nullptr;
    StatisticsPage* statistics_ = nullptr;
    RulesPage* rules_ = nullptr;
};

} // namespace zhanqi
