#pragma once

#include "app/play/play_page.h"
#include "app/play/setup_page.h"
#include "app/storage/workspace.h"

namespace zhanqi {

/// The life of the running game: choosing, setting up, saving after every move, resuming, and filing it at the end.
/// Its pages are made on first use, as children of the window.
class PlayController : public QObject {
    Q_OBJECT

public:
    PlayController(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {}

    bool canResume() const { return session_ ? !session_->isOver() : workspace_.hasRunningGame(); }
    /// `position` is a composed one to play from.
    void newGame(const Game& game, const std::optional<Start>& position = {});
    /// Begins at once an assisted game against the lowest level, with the armies drawn by lot.
    void practise(const Game& game, const Options& options);
    void resume();
    /// Plays on from the end of a match, in place of any running game. Our best level stands in for any
    /// engine in it, since an opened file never starts a program.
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
    bool saveAs();

    Workspace& workspace_;
    QWidget& window_;
    std::map<const Game*, SetupPage*> setupPages_;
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
