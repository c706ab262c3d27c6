#pragma once

#include "app/lesson/lesson_board.h"
#include "views/panels/game_tabs.h"
#include "views/panels/kind_pad.h"
#include "views/panels/message_box.h"
#include "views/panels/page.h"
#include "views/panels/portrait.h"

#include <QComboBox>

namespace zhanqi {

class Navigator;

/// A game's course, one step at a time.
class LessonPage : public Page {
    Q_OBJECT

public:
    explicit LessonPage(Navigator& navigator);

    /// At the step in hand if that is yet to be done, and otherwise after the furthest that has been.
    void open(const Game& game, const std::string& rules);
    std::string rulesInForce() const override { return step().rules; }
    QStringList ruleTopics() const override { return {step().topic}; }

protected:
    /// A game may have been won meanwhile.
    void showEvent(QShowEvent* /*event*/) override { showStep(); }

private:
    const Exercise& step() const { return course_->steps()[number_]; }
    bool isDone(const Exercise& exercise) const;
    void goTo(std::size_t number);
    void start();
    void name(Kind kind);
    void showSolution();
    void tellOf(const Ply& ply);
    void noteSolved();
    void showStep();
    void listSteps();

    Navigator& navigator_;
    std::unique_ptr<const Course> course_;
    std::size_t number_ = 0;
    /// In this go.
    bool isSolved_ = false;

    GameTabs* tabs_ = new GameTabs;
    LessonBoard* board_ = new LessonBoard(LessonBoard::Use::Step);
    QComboBox* steps_ = withName("step", new QComboBox);
    QLabel* progress_ = withName("progress", makeLabel({}, "quiet"));
    QLabel* title_ = withName("exercise", makeLabel({}, "title"));
    QLabel* task_ = makeLabel({}, "reading");
    Portrait* opponent_ = new Portrait(58);
    KindPad* answers_ = new KindPad;
    MessageBox* message_ = new MessageBox;
    QAction* again_;
    QAction* solution_;
    QAction* start_;
    QAction* next_;
    /// It stands out only once the step is done.
    QToolButton* nextButton_;
};

} // namespace zhanqi
