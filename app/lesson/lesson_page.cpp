#include "app/lesson/lesson_page.h"

#include "app/navigator.h"
#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/prompts/prompts.h"
#include "views/style/appearance.h"
#include "views/style/artwork.h"
#include "views/style/side_panel.h"
#include "views/style/theme.h"

#include <QStandardItemModel>

namespace zhanqi {

LessonPage::LessonPage(Navigator& navigator) : navigator_(navigator) {
    makeAction(this, Tr::later("Previous", "exercise"), {"PgUp"},
               [this] { goTo(number_ - std::min<std::size_t>(number_, 1)); });
    again_ = makeAction(this, Tr::later("Start over"), {"Ctrl+R"}, [this] { goTo(number_); });
    solution_ = makeAction(this, Tr::later("Show answer"), {"H"}, [this] { showSolution(); });
    start_ = makeAction(this, Tr::later("Read a game"), {}, [this] { start(); });
    next_ = makeAction(this, Tr::later("Next step"), {"PgDown"}, [this] { goTo(number_ + 1); });
    nextButton_ = makeButton(next_);
    bindText(steps_, "accessibleName", Tr::later("Contents"));
    steps_->setMaxVisibleItems(20);
    steps_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QBoxLayout* panel = besideBoard(this, board_);
    addCells(panel, {tabs_,
                     steps_,
                     vbox({progress_, title_}, 0),
                     task_,
                     opponent_,
                     answers_,
                     message_,
                     {},
                     buttonRow({again_, solution_}),
                     makeButton(start_, "primary"),
                     nextButton_});

    connect(tabs_, &GameTabs::chosen, this, [&navigator](const Game* game) { navigator.showLesson(*game); });
    connect(steps_, &QComboBox::activated, this, [this] { goTo(steps_->currentData().toUInt()); });
    connect(answers_, &KindPad::chosen, this, &LessonPage::name);
    connect(board_, &LessonBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(board_, &LessonBoard::strayed, this, [this] { message_->warn(step().hint); });
    connect(board_, &LessonBoard::played, this, &LessonPage::tellOf);
    connect(board_, &LessonBoard::solved, this, &LessonPage::noteSolved);
    connect(&Appearance::instance(), &Appearance::changed, this, &LessonPage::showStep);
}

void LessonPage::open(const Game& game, const std::string& rules) {
    const bool staysOnStep = course_ && &course_->game() == &game && !isDone(step());
    // The board refers to the previous one until it is given this.
    const auto previous = std::exchange(course_, std::make_unique<const Course>(game, rules));
    const std::vector<Exercise>& steps = course_->steps();
    const auto furthest = std::find_if(steps.rbegin(), steps.rend(), [this](const Exercise& any) {
        // A game can be won without the course.
        return any.opponent == nullptr && isDone(any);
    });
    const auto next = std::find_if_not(furthest.base(), steps.end() - (furthest == steps.rbegin() ? 0 : 1),
                                       [this](const Exercise& any) { return isDone(any); });
    tabs_->setCurrent(game);
    goTo(staysOnStep ? number_ : std::min<std::size_t>(next - steps.begin(), steps.size() - 1));
}

bool LessonPage::isDone(const Exercise& exercise) const {
    Workspace& workspace = navigator_.workspace();
    return exercise.opponent != nullptr ? workspace.scoreboard().hasBeaten(course_->game(), *exercise.opponent)
                                        : workspace.puzzles().isSolved(course_->game(), exercise.id.toStdString());
}

void LessonPage::goTo(std::size_t number) {
    number_ = number;
    isSolved_ = false;
    board_->begin(lookOf(course_->game()), step());
    answers_->offer(lookOf(course_->game()));
    message_->say({});
    showStep();
    board_->setFocus();
}

void LessonPage::start() {
    if (step().opponent != nullptr) {
        navigator_.playOf(course_->game()).playAgainst(*step().opponent, step().rules, true);
    } else {
        noteSolved();
        navigator_.showReading(course_->game());
    }
}

void LessonPage::name(Kind kind) {
    if (step().kinds.find(kind) != std::string::npos) {
        noteSolved();
    } else {
        answers_->ruleOut(kind);
        message_->warn(step().hint);
    }
    board_->setFocus();
}

void LessonPage::showSolution() {
    board_->showSolution();
    for (const Kind kind : answers_->isVisible() ? course_->game().info().kinds : std::string()) {
        if (step().kinds.find(kind) == std::string::npos) {
            answers_->ruleOut(kind);
        }
    }
}

/// What is said of a battle stays until the next, so that another seat's quiet move does not hide it.
void LessonPage::tellOf(const Ply& ply) {
    // The words for a battle name whatever it proves, which would answer a question.
    if (ply.isEventful() && step().kinds.empty()) {
        message_->say([look = &board_->board().look(), ply, seen = board_->board().snapshot()] {
            return narrate(*look, ply, seen);
        });
    } else if (message_->property("role") == "warning") {
        message_->say({});
    }
    showStep();
}

void LessonPage::noteSolved() {
    isSolved_ = true;
    message_->say([moral = step().moral] { return Tr::tr("Well done.") + '\n' + moral(); });
    trySaving(this, {},
              [this] { navigator_.workspace().puzzles().noteSolved(course_->game(), step().id.toStdString()); });
    showStep();
}

void LessonPage::showStep() {
    if (!course_) {
        return;
    }
    const Game& game = course_->game();
    const Character* opponent = step().opponent;
    const bool leadsAway = opponent != nullptr || step().isReading;
    const bool hasWon = opponent != nullptr && isDone(step());
    listSteps();
    progress_->setText(joinParts({step().part(), lookOf(game).rulesName(step().rules)}));
    title_->setText(step().title());
    task_->setText(step().task());
    opponent_->setVisible(opponent != nullptr);
    if (opponent != nullptr) {
        opponent_->introduce(game, *opponent, navigator_.workspace().scoreboard());
        message_->say(hasWon ? step().moral : Text());
    }
    answers_->setVisible(!step().kinds.empty() && board_->isReady() && !isSolved_);
    again_->setVisible(!leadsAway);
    solution_->setVisible(!leadsAway);
    setWords(start_, opponent != nullptr ? Tr::tr("Play against %1").arg(participantName(participantFor(*opponent)))
                                         : Tr::tr("Read a game"));
    start_->setVisible(leadsAway);
    next_->setVisible(number_ + 1 < course_->steps().size());
    setRole(*nextButton_, isSolved_ || hasWon ? "primary" : nullptr);
}

void LessonPage::listSteps() {
    steps_->clear();
    const std::vector<Exercise>& steps = course_->steps();
    for (int number = 0; number < std::ssize(steps); ++number) {
        const Exercise& each = steps[number];
        if (number == 0 || each.part() != steps[number - 1].part()) {
            steps_->addItem(each.part());
            QStandardItem* heading = qobject_cast<QStandardItemModel*>(steps_->model())->item(steps_->count() - 1);
            heading->setEnabled(false);
            heading->setForeground(theme().accent);
        }
        steps_->addItem(
            artworkIcon(isDone(each) ? "icons/done" : "icons/to-do", isDone(each) ? theme().allowed : theme().border),
            QString("%1 / %2   %3").arg(number + 1).arg(steps.size()).arg(each.title()), number);
    }
    steps_->setCurrentIndex(steps_->findData(static_cast<int>(number_)));
}

} // namespace zhanqi
