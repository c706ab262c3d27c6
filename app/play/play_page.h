#pragma once

#include "app/play/partner_bar.h"
#include "app/play/play_board.h"
#include "views/panels/choice_bar.h"
#include "views/panels/curtain.h"
#include "views/panels/message_box.h"
#include "views/panels/move_list.h"
#include "views/panels/page.h"
#include "views/panels/result_story.h"
#include "views/panels/seat_list.h"

namespace zhanqi {

/// A running game: the board, and the panel beside it. The game is held whenever the page cannot be used, and
/// while an earlier position is on show.
class PlayPage : public Page {
    Q_OBJECT

public:
    /// `stakes` tells what the game counts for, if anything.
    explicit PlayPage(Text stakes);

    /// The session must outlive its use here.
    void setSession(GameSession& session);
    void setPace(int milliseconds);
    MessageBox& message() { return *message_; }
    /// After each try at saving the game, which is when what it counts for can change. The problem stays on show until
    /// the next; an empty function for none.
    void noteSave(const Text& problem);

    QString menuTitle() const override { return Tr::tr("&Match"); }
    std::string rulesInForce() const override { return session_->header().options.rules(); }

signals:
    void restartWanted();
    void replayWanted();
    void reviewWanted();
    void saveWanted();
    void copyWanted();

protected:
    bool event(QEvent* event) override;

private:
    void makeActions();
    const GameLook& look() const { return lookOf(*session_->header().game); }
    void showLine();
    void showPly();
    void report();
    void showStatus();
    void showStakes();
    void holdIfUnattended();
    void enableActions();
    void pass();
    void offerDraw();
    void drawCurtain();

    Text stakes_;
    GameSession* session_ = nullptr;
    bool blocked_ = false;
    /// Unlike isVisible, false while the window is minimised.
    bool shown_ = false;
    Text saveProblem_;

    LookBack lookBack_;
    PlayBoard* board_ = new PlayBoard(lookBack_);
    SeatList* seats_ = new SeatList;
    MessageBox* message_ = new MessageBox(4);
    ResultStory* story_ = new ResultStory;
    PartnerBar* partner_ = new PartnerBar;
    ChoiceBar* choices_ = new ChoiceBar;
    MoveListModel* moves_ = new MoveListModel(this);
    QListView* moveList_ = makeMoveList(moves_);
    Curtain* curtain_ = new Curtain(this);
    QLabel* title_;
    QLabel* opening_;
    QLabel* score_;
    QLabel* prompt_;
    QLabel* drawCount_;
    QLabel* saveWarning_;

    QAction* undo_ = nullptr;
    QAction* hint_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* pass_ = nullptr;
    QAction* draw_ = nullptr;
    QAction* resign_ = nullptr;
    QAction* restart_ = nullptr;
    QAction* jump_ = nullptr;
    QAction* watch_ = nullptr;
    QAction* handOver_ = nullptr;
    QAction* stopMarch_ = nullptr;
    QAction* replaceEngine_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* saveAs_ = nullptr;
    QAction* return_ = nullptr;
    QAction* review_ = nullptr;
    QAction* replay_ = nullptr;
    QAction* again_ = nullptr;
};

} // namespace zhanqi
