#pragma once

#include "app/play/glance.h"
#include "app/storage/workspace.h"
#include "views/board/board_thumbnail.h"
#include "views/text/tr.h"

#include <QFrame>
#include <QLabel>

namespace zhanqi {

/// What the person can do next with one game.
enum class Intent { Resume, PlayAtOnce, PlayRated, NewGame, Learn, DailyPuzzle, Statistics };

/// One game on the home page: its running match, the person's rating, and today's puzzle.
class GameCard : public QFrame {
    Q_OBJECT

public:
    GameCard(const GameLook& look, Workspace& workspace);

    /// Reads the rating and the puzzle afresh, too.
    void refresh(const std::optional<Glance>& running);

signals:
    void chosen(zhanqi::Intent intent);

private:
    QAction* makeIntent(const Text& text, Intent intent);
    QWidget* makePuzzleTile();
    void showPuzzle();
    void showWords();
    QString runningText() const;

    const GameLook& look_;
    Workspace& workspace_;
    std::optional<Glance> running_;
    /// The day whose puzzle is on show, and its theme and grade in words.
    QDate day_;
    Text puzzleFacts_;

    BoardThumbnail* board_ = new BoardThumbnail;
    BoardThumbnail* puzzleBoard_ = new BoardThumbnail;
    QLabel* status_;
    QLabel* detail_;
    QLabel* puzzleDetail_;
    QAction* rating_;
    QAction* resume_;
    QAction* play_;
    QAction* solve_;
};

} // namespace zhanqi
