#include "app/reading/reading_page.h"

#include "app/reading/games_to_read.h"
#include "app/reading/reading_text.h"
#include "core/review/summary.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/style/appearance.h"
#include "views/style/side_panel.h"
#include "views/style/theme.h"
#include "views/text/reason_text.h"

namespace zhanqi {

ReadingPage::ReadingPage(Workspace& workspace) : workspace_(workspace) {
    next_ = makeAction(this, Tr::later("Go on"), {"Space"}, [this] { goOn(); });
    skip_ = makeAction(this, Tr::later("Another game"), {"Ctrl+Right"}, [this] { takeNewGame(reading_->game()); });
    addChoice(source_, Tr::later("The computer's games"));
    addChoice(source_, Tr::later("Games in my library"));
    bindText(source_, "accessibleName", Tr::later("Games"));
    moveList_->setSelectionMode(QListView::NoSelection);
    QBoxLayout* panel = besideBoard(this, board_);
    addCells(panel, {hbox({{source_, 1}, makeButton(skip_, "badge")}),
                     figures_,
                     title_,
                     answers_,
                     message_,
                     {moveList_, 1},
                     makeButton(next_, "primary")});

    pace_.setSingleShot(true);
    pace_.callOnTimeout(this, [this] {
        if (isVisible() && isPlaying()) {
            listLastMove();
            reading_->advance();
            const int pace = workspace_.preferences().pace();
            board_->animateTo(reading_->known().snapshot, reading_->known().history, {pace / 5, pace / 2});
        }
    });
    connect(board_, &BoardView::animationEnded, this, &ReadingPage::showState);
    connect(source_, &QComboBox::activated, skip_, &QAction::trigger);
    connect(answers_, &KindPad::chosen, this, &ReadingPage::name);
    connect(board_, &ReadingBoard::moveChosen, this, &ReadingPage::judge);
    connect(board_, &ReadingBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(&Appearance::instance(), &Appearance::changed, this, &ReadingPage::showState);
}

void ReadingPage::resume(const Game& game) {
    if (!reading_ || &reading_->game() != &game) {
        takeNewGame(game);
    }
}

void ReadingPage::takeNewGame(const Game& game) {
    pace_.stop();
    std::unique_ptr<Reading> next;
    if (source_->currentIndex() > 0) {
        std::optional<MatchRecord> record;
        const auto search = [&, library = workspace_.library()](const Progress& progress) {
            record = libraryGameToRead(game, library, progress);
        };
        tryOpening(this, {}, [&] {
            if (runWithProgress(this, Tr::tr("Reading the library…"), search) && !record) {
                tell(this, Tr::tr("Your library has no finished game to read. Import some under Replays."));
            } else if (record) {
                // It may be a finished copy of a game that is still running here.
                next = readingFromAnySeat(Disclosure(workspace_.fairPlay(), *record).whole(*record));
            }
        });
    }
    source_->setCurrentIndex(next ? 1 : 0);
    open(next ? std::move(next) : computersGameToRead(game, workspace_.preferences().choices(game).options.rules()));
}

void ReadingPage::open(std::unique_ptr<Reading> reading) {
    judging_.cancel();
    verdict_ = {};
    // The board refers to the previous one until it is given this.
    const auto previous = std::exchange(reading_, std::move(reading));
    const GameLook& look = lookOf(reading_->game());
    board_->begin(*reading_);
    answers_->offer(look);
    moves_->setLine(look, seatColours(look.game()),
                    {{{}, std::make_shared<const Snapshot>(reading_->known().snapshot)}});
    showState();
    board_->setFocus();
}

/// From a verdict at the usual pace, and otherwise straight to the next question.
void ReadingPage::goOn() {
    if (reading_->isOver()) {
        takeNewGame(reading_->game());
        return;
    }
    if (!std::exchange(verdict_, {})) {
        while (isPlaying()) {
            listLastMove();
            reading_->advance();
        }
    }
    board_->showReading(kNoPiece);
    showState();
}

/// Unless it is listed already.
void ReadingPage::listLastMove() {
    const Observation& known = reading_->known();
    if (!known.history.empty() && moves_->rowCount() <= std::ssize(known.history)) {
        moves_->append({known.history.back(), std::make_shared<const Snapshot>(known.snapshot)});
    }
}

void ReadingPage::name(Kind kind) {
    const Observation known = reading_->known();
    const Reading::Answer answer = reading_->name(kind);
    ++score_.answers;
    ++score_.named;
    score_.merit += answer.merit();
    score_.right += answer.named == answer.truth ? 1 : 0;
    score_.rightByOdds += answer.deduction.odds.front().first == answer.truth ? 1 : 0;
    wasGood_ = answer.isSound();
    verdict_ = [game = &reading_->game(), known, answer] { return namingVerdict(*game, known, answer); };
    board_->showReading(answer.deduction.piece);
    board_->setFocus();
    showState();
}

void ReadingPage::judge(const Move& move) {
    const Observation known = reading_->known();
    const Ply tried = reading_->tryMove(move);
    wasGood_ = false;
    verdict_ = Tr::later("Thinking…");
    judging_.start(
        [critic = &reading_->game().critic(), known, move](const std::stop_token& stop) {
            return critic->judge(known, move, ReviewedMove::kInaccuracy, stop)
                .value_or(ReviewedMove{.best = {move}, .played = {move}});
        },
        [this, known, tried](const ReviewedMove& judged) {
            ++score_.answers;
            score_.merit += accuracyOf(std::array{judged});
            wasGood_ = judged.verdict() < ReviewedMove::Verdict::Inaccuracy;
            verdict_ = [game = &reading_->game(), known, judged, tried, after = reading_->known().snapshot,
                        played = reading_->nextMove()] {
                return moveVerdict(*game, known, judged, tried, after, played);
            };
            board_->showReading(kNoPiece);
            board_->board().setHint(wasGood_ ? tried.move : judged.best.move);
            board_->board().setLine(wasGood_ ? std::vector<Move>() : std::vector{tried.move}, theme().danger);
            showState();
        },
        [this](const Reason& reason) {
            verdict_ = [reason] { return reasonText(reason); };
            showState();
        });
    board_->showReading(kNoPiece);
    board_->board().setHint(move);
    showState();
}

void ReadingPage::showState() {
    if (!reading_ || board_->isAnimating()) {
        return;
    }
    listLastMove();
    const std::optional<Deduction>& asked = reading_->asked();
    if (asked) {
        board_->showReading(asked->piece);
    }
    title_->setText(asked                     ? Tr::tr("What is the ringed piece?")
                    : reading_->asksForMove() ? Tr::tr("What would you play?")
                    : reading_->isOver()      ? Tr::tr("The game is over")
                                              : Tr::tr("Read a game"));
    answers_->setVisible(asked.has_value());
    if (verdict_) {
        wasGood_ ? message_->praise(verdict_) : message_->say(verdict_);
    } else if (isPlaying()) {
        message_->say(Tr::later("Follow the enemy's pieces: the game will stop to ask. Right-click one to mark it."));
        pace_.start(workspace_.preferences().pace() / 5);
    } else {
        message_->say(asked                     ? Tr::later("Point at a piece to see its history.")
                      : reading_->asksForMove() ? Tr::later("Make your move on the board.")
                                                : Text());
    }
    const auto share = [this](int count) { return QString("%1 / %2").arg(count).arg(score_.named); };
    figures_->setFigures({score_.answers == 0 ? "–" : QString("%1%").arg(qRound(100 * score_.merit / score_.answers)),
                          share(score_.right), share(score_.rightByOdds)});
    setWords(next_, reading_->isOver() ? Tr::tr("Another game")
                    : verdict_         ? Tr::tr("Go on")
                                       : Tr::tr("Skip to the question"));
    next_->setEnabled(!asked && !reading_->asksForMove() && !judging_.isRunning());
    moveList_->scrollToBottom();
}

} // namespace zhanqi
