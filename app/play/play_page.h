#pragma once

#include "core/formats/game_plugin.h"
#include "views/panels/choice_bar.h"
#include "views/panels/curtain.h"
#include "views/panels/message_box.h"
#include "views/panels/move_list.h"
#include "views/panels/page.h"
#include "views/panels/portrait.h"
#include "views/panels/seat_list.h"
#include "views/play/play_board.h"
#include "views/style/side_panel.h"
#include "views/style/widgets.h"

namespace zhanqi {

/// A running game: the board, and the panel beside it, which tells of a move once the board has shown it. The game is
/// held whenever the page cannot be used, and while an earlier position is on show.
class PlayPage : public Page {
    Q_OBJECT

public:
    /// `stakes` tells what the game counts for, if anything.
    PlayPage(const GameLook& look, Text stakes);

    /// The session must outlive its use here.
    void setSession(GameSession& session, bool isInCourse);
    MessageBox& message() { return *message_; }
    /// After each try at saving the game. The failure stays on show until the next.
    void noteSave(const std::optional<Reason>& failure);

    std::string rulesInForce() const override { return session_->header().options.rules(); }
    QStringList ruleTopics() const override;

signals:
    void restartWanted();
    void nextOpponentWanted();
    void courseWanted();
    void replayWanted();
    void reviewWanted();
    void coachSwitched(bool isOn);
    void saveWanted();
    void copyWanted(const zhanqi::TextNotation* notation);

protected:
    bool event(QEvent* event) override;

private:
    void makeActions();
    void showLine();
    void showPly();
    void showMessage();
    void showStatus();
    void showOpponent();
    bool leadsToCourse() const { return isInCourse_ && session_->hasBeatenOpponent(); }
    void showCoach();
    void enableActions();
    void pass();
    void offerDraw();
    void drawCurtain();

    const GameLook& look_;
    Text stakes_;
    /// They are read from files, so only after a save or a change of language.
    bool stakesAreStale_ = true;
    GameSession* session_ = nullptr;
    bool isCoachOnShow_ = false;
    bool isInCourse_ = false;
    bool blocked_ = false;
    /// Unlike isVisible, false while the window is minimised.
    bool shown_ = false;
    std::optional<Reason> saveFailure_;

    LookBack lookBack_;
    PlayBoard* board_ = new PlayBoard(lookBack_);
    Portrait* opponent_ = new Portrait(44);
    SeatList* seats_ = new SeatList;
    MessageBox* message_ = new MessageBox;
    ChoiceBar* choices_ = new ChoiceBar;
    MoveListModel* moves_ = new MoveListModel(this);
    QListView* moveList_ = makeMoveList(moves_);
    QBoxLayout* column_ = besideBoard(this, board_);
    QWidget* buttons_ = new QWidget;
    Curtain* curtain_ = new Curtain(this);
    /// The game's own, for this session.
    QList<QWidget*> gamePanels_;
    QLabel* title_ = makeLabel({}, "quiet");
    QLabel* opening_ = withName("opening", makeLabel({}, "quiet"));
    QLabel* score_ = withName("score", makeLabel({}, "quiet"));
    QLabel* prompt_ = withName("prompt", makeLabel({}, "title"));
    QLabel* marks_ = withName("marksRight", makeLabel({}, "reading"));
    QLabel* drawCount_ = withName("drawCount", makeLabel({}, "warning"));
    QLabel* saveWarning_ = withName("saveWarning", makeLabel({}, "warning"));

    QAction* undo_ = nullptr;
    QAction* hint_ = nullptr;
    QAction* coach_ = nullptr;
    QAction* reconsider_ = nullptr;
    QAction* insist_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* pass_ = nullptr;
    QAction* draw_ = nullptr;
    QAction* resign_ = nullptr;
    QAction* restart_ = nullptr;
    QAction* jump_ = nullptr;
    QAction* watch_ = nullptr;
    QAction* handOver_ = nullptr;
    QAction* replaceEngine_ = nullptr;
    /// Those that take the game out of the program.
    QList<QAction*> exports_;
    QList<QAction*> lookBacks_;
    QAction* return_ = nullptr;
    QAction* review_ = nullptr;
    QAction* replay_ = nullptr;
    QAction* again_ = nullptr;
};

} // namespace zhanqi
