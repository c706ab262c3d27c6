#pragma once

#include "app/play/play_page.h"
#include "app/play/setup_page.h"
#include "core/session/workspace.h"

namespace zhanqi {

class Navigator;
class ReplayPage;

/// The questions and the pages on the way to one game's running match. The pages are made on first use.
class PlayController : public QObject {
public:
    PlayController(const Game& game, Navigator& navigator);

    /// Asks for the choices. `position` is a composed one to play from.
    void newGame(const std::optional<Start>& position = {});
    /// On the last choices. Without any, it is a game against the first character.
    void playAtOnce();
    /// With the last choices otherwise, and those rules if any are given. A person's very first game has no set-up:
    /// their army is the usual one. A win in the course leads back to it.
    void playAgainst(const Character& character, const std::string& rules = {}, bool isInCourse = false);
    /// Under the last rules, against levels that match the person's rating.
    void playRated();
    void resume();
    /// From the end of a match, in place of any running game.
    void playOn(const MatchRecord& record);
    /// If the running game could not be saved, asks what to do about it. False if the user would rather keep it.
    bool settleSaveFailure();

private:
    /// Leaves the current page, loads the saved game, and takes the step.
    void proceed(const std::function<void()>& step);
    bool loadSavedGame();
    /// Has each person in turn set up, starting from the formation in the record, and then begins.
    void setUp(const MatchRecord& record, ArmySources sources = {});
    void setUpNext();
    void takeFormations(const std::vector<OwnedFormation>& armies);
    bool isAdmitted(const MatchRecord& record);
    void beginUpcoming();
    void restart();
    QString endingNotice() const;
    bool endRunningGame();
    bool playOut();
    void showGame();
    void showSession();
    void noteSave();
    ReplayPage* showReplay();
    bool saveAs();

    const Game& game_;
    Navigator& navigator_;
    Workspace& workspace_;
    RunningGame& running_;
    QWidget* window_;
    SetupPage* setupPage_ = nullptr;
    PlayPage* playPage_ = nullptr;
    const Character* opponentInCourse_ = nullptr;
    /// The game that is being set up.
    std::optional<MatchRecord> upcoming_;
    /// Its people who have yet to do so, the one at work first.
    std::vector<Seat> toSetUp_;
    /// Of its computers' armies, and those of the running game, which a restart draws from again.
    ArmySources upcomingSources_;
    ArmySources runningSources_;
};

} // namespace zhanqi
