#pragma once

#include "core/session/running_game.h"
#include "core/session/workspace.h"
#include "views/board/board_thumbnail.h"
#include "views/style/widgets.h"
#include "views/text/tr.h"

#include <QFrame>
#include <QLabel>

namespace zhanqi {

class Navigator;
class PlayController;

/// One game on the home page: its running match, the person's rating, and today's puzzle.
class GameCard : public QFrame {
public:
    GameCard(const GameLook& look, Navigator& navigator);

    /// Reads the running game, the rating and the puzzle afresh.
    void refresh();

private:
    QAction* makePlayAction(const Text& text, const std::function<void(PlayController&)>& start);
    QWidget* makePuzzleTile();
    void showPuzzle();
    void showWords();
    QString runningText() const;

    const GameLook& look_;
    Navigator& navigator_;
    Workspace& workspace_;
    std::optional<GameSummary> running_;
    /// The day whose puzzle is on show, and its theme and grade in words.
    QDate day_;
    Text puzzleFacts_;

    BoardThumbnail* board_ = new BoardThumbnail;
    BoardThumbnail* puzzleBoard_ = new BoardThumbnail;
    QLabel* status_ = withName("status", makeLine("heading"));
    QLabel* detail_ = makeLine("quiet");
    QLabel* puzzleDetail_ = withName("puzzle", makeLine("quiet"));
    QAction* rating_;
    QAction* resume_;
    QAction* play_;
    QAction* solve_;
};

} // namespace zhanqi
