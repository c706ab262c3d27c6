#pragma once

#include "app/play/glance.h"
#include "app/play/play_page.h"
#include "app/play/setup_page.h"
#include "app/storage/workspace.h"

namespace zhanqi {

/// The life of one game's running match: choosing, setting up, saving after every move, resuming, and filing it at the
/// end. Its pages are made on first use, as children of the window.
class PlayController : public QObject {
    Q_OBJECT

public:
    PlayController(const Game& game, Workspace& workspace, QWidget& window)
        : game_(game), workspace_(workspace), window_(window) {}

    bool canResume() const { return session_ ? !session_->isOver() : workspace_.running().has(game_); }
    /// Nothing if there is no running game, or it cannot be read.
    std::optional<Glance> glance() const;
    /// Asks for the choices. `position` is a composed one to play from.
    void newGame(const std::optional<Start>& position = {});
    /// On the last choices, which are asked for only if there are none.
    void playAtOnce();
    /// Under the last rules, against levels that match the person's rating.
    void playRated();
    /// Begins at once an assisted game against the lowest level, with the armies drawn by lot.
    void practise(const Options& options);
    void resume();
    /// Plays on from the end of a match, in place of any running game. Our best level stands in for any
    /// engine in it, since an opened file never starts a program; nor does it make a game rated.
    void playOn(MatchRecord record);
    /// The person has seen more of this match than their seat may.
    void notePeek(const MatchRecord& record);
    /// If the running game could not be saved, asks what to do about it.
    bool mayQuit();

    /// Null before the first game.
    const GameSession* session() const { return session_.get(); }
    /// Requires a session.
    const MatchRecord& running() const { return match_->record(); }
    /// Where the library keeps it, once it has ended and been filed; otherwise empty.
    const QString& filedAs() const { return filedAs_; }

signals:
    void pageWanted(zhanqi::Page* page);
    /// Of the game that has ended: to step through it, or to have it reviewed for that player.
    void replayWanted();
    void reviewWanted(zhanqi::Seat player);
    void fileSaved(const QString& path);

private:
    GameChoices lastChoices() const;
    void start(const GameChoices& choices, const std::optional<Start>& position);
    /// Has each person in turn set up, starting from the formation in the record, and then begins.
    void setUp(const MatchRecord& record);
    void setUpNext();
    void takeFormation(const Formation& formation);
    void begin();
    void restart();
    bool loadRunningGame();
    /// Whether the one person is out of a game that goes on without them.
    bool isPersonOut() const;
    QString retirementNotice() const;
    bool retireRunningGame();
    bool playOut();
    void adopt(MatchRecord record);
    void keep();
    /// Under the title of the game: what it counts for.
    QString stakesText() const;
    bool saveAs();

    const Game& game_;
    Workspace& workspace_;
    QWidget& window_;
    SetupPage* setupPage_ = nullptr;
    PlayPage* playPage_ = nullptr;
    /// The game that is being set up.
    std::optional<MatchRecord> upcoming_;
    /// Its people who have yet to do so, the one at work first.
    std::vector<Seat> toSetUp_;
    std::unique_ptr<LiveMatch> match_;
    std::unique_ptr<GameSession> session_;
    QString filedAs_;
    /// Why the session's game is not safely on disk.
    std::optional<Reason> saveFailure_;
};

} // namespace zhanqi
