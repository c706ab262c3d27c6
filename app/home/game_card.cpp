#include "app/home/game_card.h"

#include "app/navigator.h"
#include "app/puzzle/puzzle_book.h"
#include "app/puzzle/puzzle_words.h"
#include "app/puzzle/worksheet.h"
#include "app/sample_position.h"
#include "core/storage/rated_games.h"
#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/game/rating_text.h"
#include "views/style/theme.h"

namespace zhanqi {

GameCard::GameCard(const GameLook& look, Navigator& navigator)
    : look_(look), navigator_(navigator), workspace_(navigator.workspace()) {
    setProperty("role", "card");
    setObjectName(QString::fromStdString(look.game().info().id));
    bindText(this, "accessibleName", [&look] { return look.title(); });
    const auto noText = [] { return QString(); };
    rating_ = makeAction(this, noText, {}, [this] { navigator_.showStatistics(look_.game()); });
    solve_ = makeAction(this, Tr::later("Today's puzzle"), {},
                        [this] { navigator_.showPuzzles(look_.game(), PuzzleChoice{PuzzleChoice::Source::Daily}); });
    resume_ = makePlayAction(Tr::later("Continue"), &PlayController::resume);
    play_ = makePlayAction([&look] { return Tr::tr("Play %1").arg(look.title()); }, &PlayController::playAtOnce);
    QAction* rated = makePlayAction(Tr::later("Rated game"), &PlayController::playRated);
    rated->setVisible(ladderOf(look.game()) != nullptr);
    rating_->setVisible(rated->isVisible());
    board_->setMinimumHeight(80);
    board_->setFocusPolicy(Qt::NoFocus);
    connect(board_, &QAbstractButton::clicked, this, [this] { (running_ ? resume_ : play_)->trigger(); });

    auto* top = new QHBoxLayout;
    QLabel* title = makeLabel([&look] { return look.title(); }, "title");
    title->setWordWrap(false);
    addCells(top, {{title, 1}, makeButton(rating_, "badge")});
    QLayout* others =
        buttonRow({rated, makePlayAction(Tr::later("New game…"), [](PlayController& play) { play.newGame(); }),
                   makeAction(this, Tr::later("Learn"), {}, [this] { navigator_.showLesson(look_.game()); })},
                  Widths::ByText);
    QBoxLayout* column = setLayoutOf(
        this,
        vbox(
            {top, {board_, 1}, status_, detail_, makeButton(resume_, "primary"), makeButton(play_, "primary"), others}),
        {6, 4, 6, 6});
    column->addSpacing(4);
    QWidget* tile = makePuzzleTile();
    column->addWidget(tile);
    tile->setVisible(look.puzzleText() != nullptr);
    connect(&Appearance::instance(), &Appearance::changed, this, &GameCard::showWords);
}

QAction* GameCard::makePlayAction(const Text& text, const std::function<void(PlayController&)>& start) {
    return makeAction(this, text, {}, [this, start] {
        start(navigator_.playOf(look_.game()));
        // A saved game may have proved unreadable.
        if (isVisible()) {
            refresh();
        }
    });
}

QWidget* GameCard::makePuzzleTile() {
    auto* tile = new QFrame;
    tile->setProperty("role", "tile");
    puzzleBoard_->setFocusPolicy(Qt::NoFocus);
    whenRestyled(this, [this] {
        // A low window has no room for the picture.
        puzzleBoard_->setFixedSize(textScale() < 1 ? QSize(0, 0) : QSize(scaled(84), scaled(72)));
    });
    connect(puzzleBoard_, &QAbstractButton::clicked, solve_, &QAction::trigger);
    QBoxLayout* words = vbox({{}, makeButton(solve_, "second"), puzzleDetail_, {}});
    puzzleDetail_->setAlignment(Qt::AlignCenter);
    setLayoutOf(tile, hbox({puzzleBoard_, {words, 1}}), {6, 6, 8, 6});
    return tile;
}

void GameCard::refresh() {
    const bool hadSample = day_.isValid() && !running_;
    running_ = workspace_.runningGame(look_.game()).summary();
    if (running_) {
        board_->setPosition(look_, framingOf(running_->header, look_.bottomSeats({running_->bottom}).front()),
                            running_->seen);
    } else if (!hadSample) {
        board_->setPosition(look_, framingOf(look_.game()), samplePosition(look_));
    }
    if (std::exchange(day_, QDate::currentDate()) != QDate::currentDate() && look_.puzzleText() != nullptr) {
        showPuzzle();
    }
    showWords();
}

void GameCard::showPuzzle() {
    const Puzzle puzzle = PuzzleBook(look_.game()).daily(day_, workspace_.puzzles());
    PrintedPosition position = positionOf(puzzle);
    std::ranges::transform(position.before.pieces, std::back_inserter(position.framing.closeUp), &SeenPiece::point);
    puzzleBoard_->setPosition(look_, position.framing, position.before);
    puzzleFacts_ = [this, theme = puzzle.theme, grade = puzzle.grade()] {
        return themeName(look_.game(), theme) + " · " + gradeName(grade);
    };
}

QString GameCard::runningText() const {
    const Snapshot& seen = running_->seen;
    if (seen.outcome) {
        return Tr::tr("The game is over");
    }
    if (running_->isPersonsTurn && running_->header.people().size() == 1) {
        return Tr::tr("Your move");
    }
    return turnText(look_, seen);
}

void GameCard::showWords() {
    const Game& game = look_.game();
    resume_->setVisible(running_.has_value());
    play_->setVisible(!running_);
    status_->setText(running_ ? runningText() : look_.info().tagline());
    QStringList facts;
    if (running_) {
        if (running_->header.rated) {
            facts += Tr::tr("Rated game");
        }
        facts << look_.rulesName(running_->header.options.rules()) << Tr::tr("%n move(s)", nullptr, running_->moves);
    } else if (workspace_.preferences().hasChoices(game)) {
        facts = lastChoicesText(look_, workspace_.preferences().choices(game));
    }
    detail_->setText(facts.join(" · "));
    board_->setAccessibleName(status_->text());
    puzzleBoard_->setAccessibleName(solve_->text());
    if (const Ladder* ladder = ladderOf(game)) {
        const std::optional<Rating> rating = workspace_.ratings(game).earned();
        const QString text =
            rating ? titleText(look_, *ladder, *rating) + "  " + ratingText(*rating) : Tr::tr("No rating yet");
        setWords(rating_, text);
        rating_->setToolTip(ratingDisclaimer());
    }
    if (puzzleFacts_) {
        puzzleDetail_->setText(workspace_.puzzles().isDailySolved(game, day_)
                                   ? Tr::tr("Solved. A new one comes tomorrow.")
                                   : puzzleFacts_());
    }
}

} // namespace zhanqi
