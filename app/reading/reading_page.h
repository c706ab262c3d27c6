#pragma once

#include "app/reading/reading_board.h"
#include "core/session/background_job.h"
#include "core/session/workspace.h"
#include "views/panels/figure_row.h"
#include "views/panels/kind_pad.h"
#include "views/panels/message_box.h"
#include "views/panels/move_list.h"
#include "views/panels/page.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QTimer>

namespace zhanqi {

/// Practice in reading hidden pieces: one game after another plays, and stops for questions.
class ReadingPage : public Page {
    Q_OBJECT

public:
    /// Keeps the reference.
    explicit ReadingPage(Workspace& workspace);

    /// Goes on with the one in hand, or else takes a new one.
    void resume(const Game& game);
    void open(std::unique_ptr<Reading> reading);
    const Reading& reading() const { return *reading_; }

    std::string rulesInForce() const override { return reading_->known().options.rules(); }
    QStringList ruleTopics() const override { return {"reading"}; }

protected:
    void showEvent(QShowEvent* /*event*/) override { showState(); }

private:
    /// Of this sitting.
    struct Score {
        int answers = 0;
        double merit = 0;
        int named = 0;
        int right = 0;
        /// How often the likeliest kind was the true one.
        int rightByOdds = 0;
    };

    bool isPlaying() const {
        return !reading_->isOver() && !reading_->asked() && !reading_->asksForMove() && !verdict_;
    }
    void takeNewGame(const Game& game);
    void goOn();
    void listLastMove();
    void name(Kind kind);
    void judge(const Move& move);
    void showState();

    Workspace& workspace_;
    std::unique_ptr<Reading> reading_;
    /// What is said of the last answer, until the game goes on.
    Text verdict_;
    bool wasGood_ = false;
    Score score_;
    QTimer pace_;
    BackgroundJob judging_;
    ReadingBoard* board_ = new ReadingBoard;
    QComboBox* source_ = withName("source", new QComboBox);
    FigureRow* figures_ =
        new FigureRow({Tr::later("Judgement"), Tr::later("Your hits"), Tr::later("Computer's hits")}, "heading");
    QLabel* title_ = withName("question", makeLabel({}, "title"));
    KindPad* answers_ = new KindPad;
    MessageBox* message_ = new MessageBox;
    MoveListModel* moves_ = new MoveListModel(this);
    QListView* moveList_ = makeMoveList(moves_);
    QAction* next_;
    QAction* skip_;
};

} // namespace zhanqi
