#pragma once

#include "app/review/review_board.h"
#include "core/session/reviewer.h"
#include "views/panels/message_box.h"
#include "views/panels/page.h"
#include "views/panels/strength_graph.h"
#include "views/style/widgets.h"

#include <QProgressBar>

namespace zhanqi {

class Navigator;
class ReplayPage;

/// What one seat can learn from a game: how it went, and then its costliest decisions, one at a time.
class ReviewPage : public Page {
    Q_OBJECT

public:
    /// It shares the studio's match and reviewer, and must go before it does.
    ReviewPage(Navigator& navigator, ReplayPage& studio);

    /// For the line that the studio follows. See ReviewedMove::seat.
    void open(Seat seat);

    bool mayLeave() override;
    std::string rulesInForce() const override { return line_.header().options.rules(); }

protected:
    /// Has the seat reviewed, unless it has been.
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { board_->clearSigns(); }

private:
    QToolButton* makeMenu();
    /// Back on the game's own line, after so many entries.
    void goTo(int ply);
    void takeReview();
    /// 0 is the summary, and the lessons follow.
    void showStep(std::size_t step);
    void showWords();
    void tryAgain();
    void judge(const Move& move);
    void showBetterPlan();

    const ReviewedMove& lesson() const { return lessons_[step_ - 1]; }
    const Snapshot& before() const { return *views_[lesson().ply - 1]; }

    Navigator& navigator_;
    ReplayPage& studio_;
    Reviewer& reviewer_;
    ReplayLine line_;
    const Game& game_ = line_.game();
    /// These two are of the game's own line, which a plan leaves.
    ReplayLine::Line moves_;
    std::vector<std::shared_ptr<const Snapshot>> views_;
    /// Explained. Those that have been shown keep their places while the review goes on.
    std::vector<ReviewedMove> lessons_;
    std::size_t lessonsShown_ = 0;
    std::size_t step_ = 0;

    ReviewBoard* board_ = new ReviewBoard(line_);
    StrengthGraph* graph_ = new StrengthGraph(84);
    QLabel* title_ = withName("step", makeLabel({}, "title"));
    QLabel* facts_ = withName("facts", makeLabel({}, "quiet"));
    QLabel* story_ = withName("story", makeLabel({}, "reading"));
    QLabel* heading_ = makeLabel({}, "heading");
    QLabel* detail_ = withName("detail", makeLabel());
    MessageBox* message_ = new MessageBox;
    QProgressBar* progress_ = new QProgressBar;
    QAction* next_;
    QAction* back_;
    QAction* try_;
    QAction* plan_;
    QAction* longer_ = nullptr;
    QList<QAction*> seats_;
    BackgroundJob judging_;
};

} // namespace zhanqi
