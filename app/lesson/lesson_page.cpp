#include "app/lesson/lesson_page.h"

#include "app/navigator.h"
#include "core/session/new_match.h"
#include "views/game/narration.h"
#include "views/style/side_panel.h"

namespace zhanqi {

LessonPage::LessonPage(Navigator& navigator) {
    back_ = makeAction(this, Tr::later("Previous", "exercise"), {"PgUp"}, [this] { goTo(number_ - 1); });
    QAction* again = makeAction(this, Tr::later("Start over"), {"Ctrl+R"}, [this] { goTo(number_); });
    QAction* solution = makeAction(this, Tr::later("Show answer"), {"H"}, [this] { board_->showSolution(); });
    next_ = makeAction(this, Tr::later("Next exercise"), {"PgDown"}, [this] { goTo(number_ + 1); });
    nextButton_ = makeButton(next_);
    play_ = makeAction(this, Tr::later("Play a game"), {}, [this, &navigator] {
        PlayController& play = navigator.playOf(navigator.game());
        if (course_->practice()) {
            play.playOn(practiceMatch(navigator.game(), course_->practice()->options));
        } else {
            play.newGame();
        }
    });

    QBoxLayout* panel = besideBoard(this, board_);
    addCells(panel, {tabs_, progress_, title_, task_, message_});
    panel->addStretch();
    addCells(panel, {buttonRow({back_, again, solution}), nextButton_, makeButton(play_, "primary")});

    connect(tabs_, &GameTabs::chosen, this, [&navigator](const Game* game) { navigator.showLesson(*game); });
    connect(board_, &LessonBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(board_, &LessonBoard::strayed, this,
            [this] { message_->warn(Tr::later("That is legal, but not what we are looking for. Try again.")); });
    connect(board_, &LessonBoard::played, this, [this](const Ply& ply) {
        message_->say([look = &board_->board().look(), ply, seen = board_->board().snapshot()] {
            return narrate(*look, ply, seen);
        });
    });
    connect(board_, &LessonBoard::solved, this, [this] {
        message_->say([moral = exercise().moral] { return Tr::tr("Well done.") + '\n' + moral(); });
        setRole(*nextButton_, "primary");
    });
    whenRestyled(this, [this] { showWords(); });
}

void LessonPage::open(const Game& game, const std::string& rules) {
    const auto previous = std::exchange(course_, std::make_unique<const Course>(game, rules));
    tabs_->setCurrent(game);
    goTo(0);
}

void LessonPage::goTo(std::size_t number) {
    number_ = number;
    board_->begin(lookOf(course_->game()), exercise());
    message_->say({});
    setRole(*nextButton_, nullptr);
    back_->setEnabled(number > 0);
    next_->setVisible(number + 1 < course_->exercises().size());
    play_->setVisible(!next_->isVisible());
    showWords();
    board_->setFocus();
}

void LessonPage::showWords() {
    if (course_) {
        progress_->setText(Tr::tr("%1: exercise %2 of %3")
                               .arg(lookOf(course_->game()).rulesName(exercise().rules))
                               .arg(number_ + 1)
                               .arg(course_->exercises().size()));
        const QString invitation = course_->practice() ? course_->practice()->invitation() : Tr::tr("Play a game");
        setWords(play_, invitation);
        title_->setText(exercise().title());
        task_->setText(exercise().task());
    }
}

} // namespace zhanqi
