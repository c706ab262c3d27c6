#pragma once

#include "app/lesson/lesson_board.h"
#include "views/panels/game_tabs.h"
#include "views/panels/message_box.h"
#include "views/panels/page.h"
#include "views/style/widgets.h"

namespace zhanqi {

class Navigator;

/// A game's lesson: a few exercises, one after another.
class LessonPage : public Page {
    Q_OBJECT

public:
    explicit LessonPage(Navigator& navigator);

    void open(const Game& game, const std::string& rules);

    std::string rulesInForce() const override { return exercise().rules; }

private:
    const Exercise& exercise() const { return course_->exercises()[number_]; }
    void goTo(std::size_t number);
    void showWords();

    std::unique_ptr<const Course> course_;
    std::size_t number_ = 0;
    GameTabs* tabs_ = new GameTabs;
    LessonBoard* board_ = new LessonBoard;
    MessageBox* message_ = new MessageBox;
    QLabel* progress_ = makeLabel({}, "quiet");
    QLabel* title_ = withName("exercise", makeLabel({}, "title"));
    QLabel* task_ = makeLabel({}, "reading");
    QAction* back_;
    QAction* next_;
    /// It stands out only once the exercise is solved.
    QToolButton* nextButton_;
    QAction* play_;
};

} // namespace zhanqi
