#include "app/review/review_page.h"

#include "app/navigator.h"
#include "app/replay/replay_page.h"
#include "app/review/story_text.h"
#include "core/puzzle/exercises.h"
#include "views/game/narration.h"
#include "views/style/appearance.h"
#include "views/style/side_panel.h"
#include "views/text/advice_text.h"

#include <QtMath>

namespace zhanqi {

ReviewPage::ReviewPage(Navigator& navigator, ReplayPage& studio)
    : navigator_(navigator), studio_(studio), reviewer_(studio.reviewer()), line_(studio.document()) {
    next_ = makeAction(this, Tr::later("Next lesson"), {"Space"},
                       [this] { step_ < lessons_.size() ? showStep(step_ + 1) : navigator_.goBack(); });
    back_ = makeAction(this, Tr::later("Previous"), {"Backspace"}, [this] { showStep(step_ - 1); });
    try_ = makeAction(this, Tr::later("Try again"), {"T"}, [this] { tryAgain(); });
    plan_ = makeAction(this, Tr::later("Better plan"), {"B"}, [this] { showBetterPlan(); });
    bindText(progress_, "accessibleName", Tr::later("Review"));
    progress_->setTextVisible(false);

    QBoxLayout* row = buttonRow({back_, try_, plan_}, Widths::ByText);
    QBoxLayout* panel = besideBoard(this, board_);
    addCells(panel, {hbox({{vbox({title_, facts_}, 0), 1}, makeMenu()}), graph_, progress_, story_, heading_, detail_,
                     message_});
    panel->addStretch(1);
    addCells(panel, {row, makeButton(next_, "primary")});

    connect(board_, &ReviewBoard::tried, this, &ReviewPage::judge);
    connect(board_, &ReviewBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(&line_, &ReplayLine::moved, this, [this] { graph_->setCurrent(line_.ply()); });
    connect(graph_, &StrengthGraph::plyChosen, this, [this](int ply) {
        if (step_ == 0) {
            goTo(ply);
        }
    });
    const auto update = [this] {
        if (isVisible()) {
            takeReview();
        }
    };
    connect(&studio.document(), &MatchDocument::reviewChanged, this, update);
    connect(&reviewer_, &Reviewer::finished, this, update);
    connect(&reviewer_, &Reviewer::progressed, this, [this](double share) { progress_->setValue(qCeil(100 * share)); });
    connect(&reviewer_, &Reviewer::failed, this, [this, update](const Reason& reason) {
        update();
        message_->warn(reason);
    });
    connect(this, &Page::stayed, &reviewer_, &Reviewer::resume);
    whenRestyled(this, update);
}

QToolButton* ReviewPage::makeMenu() {
    longer_ = makeAction(this, Tr::later("Look longer"), {"R"}, [this] {
        goTo(line_.ply());
        reviewer_.lookLonger(line_.chartedReview(), line_.chartedSeat());
        showStep(lessonsShown_ = 0);
    });
    QAction* studio = makeAction(this, Tr::later("Open in the studio"), {"A"}, [this] {
        studio_.line().goTo(step_ == 0 ? line_.ply() : lesson().ply);
        navigator_.showStudio(studio_);
    });
    for (Seat seat = 0; seat < std::ssize(game_.info().seats); ++seat) {
        seats_ += makeAction(
            this, [this, seat] { return Tr::tr("Review for %1").arg(lookOf(game_).seatName(seat)); }, {},
            [this, seat] {
                reviewer_.stop();
                open(seat);
                showEvent(nullptr);
            });
    }
    return makeMoreButton(QList<QAction*>{longer_, studio, nullptr} + seats_);
}

void ReviewPage::open(Seat seat) {
    moves_ = studio_.line().movesTo(studio_.line().length());
    line_.setViewpoint(seat);
    line_.showStored(moves_);
    views_.clear();
    for (int ply = 0; ply <= line_.length(); ++ply) {
        views_.push_back(line_.snapshotAt(ply));
    }
    board_->setStage();
    lessons_.clear();
    lessonsShown_ = step_ = 0;
    for (Seat other = 0; other < seats_.size(); ++other) {
        seats_[other]->setVisible(other != seat && std::ranges::count(line_.header().seats, other) > 0);
    }
}

void ReviewPage::showEvent(QShowEvent* event) {
    if (event != nullptr && event->spontaneous()) {
        return;
    }
    goTo(line_.ply());
    if (!isComplete(line_.chartedReview()) && !reviewer_.isRunning()) {
        reviewer_.start(line_.chartedSeat());
    }
    takeReview();
    showStep(step_);
}

bool ReviewPage::mayLeave() {
    return studio_.mayLeave();
}

void ReviewPage::goTo(int ply) {
    board_->clearSigns();
    if (line_.movesTo(line_.length()) != moves_) {
        line_.showStored(moves_);
    }
    line_.goTo(ply);
}

void ReviewPage::takeReview() {
    // While a plan is on show the line is another, and has only part of the review.
    const bool isOnOwnLine = line_.movesTo(line_.length()) == moves_;
    if (isOnOwnLine) {
        graph_->setLine(line_);
        lessons_.resize(lessonsShown_);
        const std::vector<ReviewedMove> review = line_.chartedReview();
        const bool isReady = !reviewer_.isRunning() || std::ranges::any_of(review, &ReviewedMove::isConfirmed);
        for (const ReviewedMove& move : isReady ? lessonsOf(review) : std::vector<ReviewedMove>()) {
            if (lessons_.size() < kLessons && std::ranges::count(lessons_, move.ply, &ReviewedMove::ply) == 0) {
                lessons_.push_back(line_.explainedReviewAt(move.ply));
            }
        }
    }
    showWords();
}

void ReviewPage::showStep(std::size_t step) {
    judging_.cancel();
    goTo(line_.ply());
    step_ = 0;
    takeReview();
    step_ = std::min(step, lessons_.size());
    lessonsShown_ = std::max(lessonsShown_, step_);
    message_->say({});
    goTo(step_ == 0 ? line_.length() : lesson().ply - 1);
    if (step_ > 0 && lesson().verdict() >= ReviewedMove::Verdict::Inaccuracy) {
        board_->showFault(lesson().played.line.empty() ? std::vector{lesson().played.move} : lesson().played.line);
    } else if (step_ > 0) {
        board_->board().setLine({lesson().played.move}, kBestMove);
    }
    showWords();
}

void ReviewPage::showWords() {
    const GameLook& look = lookOf(game_);
    const bool hasBetter = step_ > 0 && lesson().cost > 0;
    const bool isFault = hasBetter && lesson().verdict() >= ReviewedMove::Verdict::Inaccuracy;
    progress_->setVisible(reviewer_.isRunning());
    longer_->setEnabled(!reviewer_.isRunning());
    back_->setVisible(step_ > 0);
    try_->setVisible(hasBetter && lesson().best.move.type == Move::Type::Play && before().turn == lesson().seat);
    plan_->setVisible(hasBetter);
    next_->setEnabled(step_ < lessons_.size() || !reviewer_.isRunning());
    setWords(next_, step_ == lessons_.size() && !reviewer_.isRunning() ? Tr::tr("Done")
                    : step_ == 0                                       ? Tr::tr("Your costliest decisions")
                                                                       : Tr::tr("Next lesson"));
    if (step_ == 0) {
        const bool hasReview = !lessons_.empty() && line_.accuracies().contains(line_.chartedSeat());
        title_->setText(hasReview ? Tr::tr("Accuracy %1%").arg(qRound(100 * line_.accuracies().at(line_.chartedSeat())))
                                  : Tr::tr("Review"));
        facts_->setText(
            joinParts({look.title(), look.seatName(line_.chartedSeat()), resultText(look, *views_.back())}));
        story_->setText(hasReview               ? storyText(line_)
                        : reviewer_.isRunning() ? Tr::tr("Going through the game…")
                                                : Tr::tr("There was no decision to judge."));
        showText(heading_, hasReview ? Tr::tr("What you did well") : QString());
        showText(detail_, hasReview ? praiseText(line_) : QString());
        return;
    }
    const Commentary& commentary = commentaryOf(game_);
    const Commentary::Theme* theme = isFault ? commentary.theme(lesson().theme) : nullptr;
    const int number = game_.moveCount(std::span(moves_).first(lesson().ply));
    title_->setText(Tr::tr("Lesson %1 of %2").arg(step_).arg(lessons_.size()));
    facts_->setText(joinParts({Tr::tr("Move %1").arg(number), markText(lesson())}));
    story_->setText(joinSentences({Tr::tr("You played: %1.").arg(commentary.proposal(lesson().played, before())),
                                   (isFault ? faultText : reviewText)(game_, lesson(), before(), *views_.back())}));
    showText(heading_, theme != nullptr ? theme->name() : QString());
    showText(detail_, theme != nullptr ? theme->advice() : QString());
}

void ReviewPage::tryAgain() {
    judging_.cancel();
    goTo(lesson().ply - 1);
    board_->awaitTry();
    message_->say(Tr::later("Play a better move on the board."));
}

void ReviewPage::judge(const Move& move) {
    board_->clearSigns();
    board_->board().setLine({move});
    message_->say(Tr::later("Thinking…"));
    const auto answer = [this, move](const std::optional<ReviewedMove>& second) {
        if (!second || isImprovement(*second, lesson())) {
            board_->board().setLine({move}, kBestMove);
            message_->praise([game = &game_, second, seen = before()] {
                return joinSentences({Tr::tr("Yes, that is better."),
                                      second ? commentaryOf(*game).merit(second->played, seen) : QString()});
            });
            return;
        }
        board_->awaitTry();
        board_->board().setLine(second->played.line, theme().danger);
        message_->warn([game = &game_, second, seen = before(), end = views_.back()] {
            return joinSentences({Tr::tr("Not quite."), faultText(*game, *second, seen, *end)});
        });
    };
    judging_.start([critic = &game_.critic(), known = line_.positionForAdvice().value(), first = lesson(),
                    move](const std::stop_token& stop) { return judgeSecondTry(*critic, known, first, move, stop); },
                   answer, [this](const Reason& reason) { message_->warn(reason); });
}

void ReviewPage::showBetterPlan() {
    judging_.cancel();
    goTo(lesson().ply - 1);
    board_->playOut(lesson().best.line.empty() ? std::vector{lesson().best.move} : lesson().best.line);
    message_->praise([game = &game_, move = lesson(), seen = before()] { return betterText(*game, move, seen); });
}

} // namespace zhanqi
