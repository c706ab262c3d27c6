#pragma once

#include "app/puzzle/puzzle_book.h"
#include "app/puzzle/puzzle_page.h"
#include "core/session/workspace.h"

namespace zhanqi {

class Navigator;

/// Chooses the puzzles for their page, and keeps the results.
class PuzzleController : public QObject {
    Q_OBJECT

public:
    explicit PuzzleController(Navigator& navigator);

    PuzzlePage* page() const { return page_; }
    /// Requires a game that has puzzles.
    void open(const Game& game, const PuzzleChoice& choice);
    /// A puzzle of the kind last chosen for that game; or at first a mistake or a line of a repertoire that has come
    /// due, or else today's. One of that game that is in hand stays.
    void resume(const Game& game);

    /// Null if there is no puzzle to show.
    const PuzzleSession* session() const { return session_.get(); }

private:
    void choose(const Game& game, const PuzzleChoice& choice);
    /// False if none is due.
    bool openDueExercise(const Game& game);
    void browse();
    /// Nothing for one that has stayed solved.
    std::optional<QDate> dueDay(const Puzzle& exercise) const;
    bool isDue(const Puzzle& exercise) const;
    void setNext();
    void setNextExercise();
    void set(const Puzzle& puzzle);
    QString factsText() const;
    /// Those that the moves of a solved puzzle count for.
    std::vector<std::string> idsTried() const;
    /// Only the first try at a puzzle counts, and at an exercise only for when it comes back.
    void rate(double score);
    void noteSolved();
    void showProgress();

    Workspace& workspace_;
    PuzzlePage* page_;
    const Game* game_ = nullptr;
    std::optional<PuzzleBook> book_;
    PuzzleChoice choice_;
    std::map<const Game*, PuzzleChoice> lastChoices_;
    /// Those of a choice that is scheduled.
    std::vector<Puzzle> exercises_;
    Puzzle puzzle_;
    /// The day whose puzzle it is, if any.
    QDate day_;
    std::unique_ptr<PuzzleSession> session_;
};

} // namespace zhanqi
