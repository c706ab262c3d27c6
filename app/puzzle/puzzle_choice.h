#pragma once

#include "app/puzzle/puzzle_book.h"
#include "core/session/workspace.h"

namespace zhanqi {

/// Which puzzles the person has asked for.
struct PuzzleChoice {
    enum class Source { Book, Daily, Mistakes, Set, Repertoire };

    Source source = Source::Book;
    /// For mistakes, only a theme: see ReviewedMove::theme.
    PuzzleBook::Filter filter;
    /// Of a set or a repertoire.
    std::string title;

    static PuzzleChoice ofSet(const ProblemSet& set) {
        return {set.isRepertoire ? Source::Repertoire : Source::Set, {}, set.title};
    }
    ProblemSet head(const Game& game) const { return {&game, title, source == Source::Repertoire}; }
    /// Its puzzles come back by the schedule of exercises, and count for no rating.
    bool isScheduled() const { return source != Source::Book && source != Source::Daily; }
    bool isSet() const { return source == Source::Set || source == Source::Repertoire; }
    /// Whatever the grade, or the kind of mistake.
    bool isKindOf(const PuzzleChoice& other) const {
        return source == other.source && title == other.title &&
               (source != Source::Book || filter.theme == other.filter.theme);
    }
};

/// Today's first.
std::vector<PuzzleChoice> kindsOfPuzzle(const Game& game, const Workspace& workspace);
QString kindName(const Game& game, const PuzzleChoice& kind);
/// Those of the book come easiest first. Says why if they cannot be read.
std::vector<Puzzle> puzzlesOf(const Game& game, const PuzzleChoice& choice, Workspace& workspace, QWidget* parent);

} // namespace zhanqi
