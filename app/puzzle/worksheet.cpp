#include "app/puzzle/worksheet.h"

#include "app/puzzle/puzzle_words.h"
#include "core/puzzle/problems.h"
#include "core/record/records.h"
#include "views/game/narration.h"
#include "views/print/pdf_pages.h"

namespace zhanqi {
namespace {

PdfPages::Figure taskFigure(const Puzzle& puzzle) {
    const GameLook& look = lookOf(*puzzle.match.game);
    PrintedPosition position = positionOf(puzzle);
    position.mayBeCropped = false;
    return {drawingOf(look, position), joinParts({look.rulesName(puzzle.match.start.rules()), taskText(puzzle)})};
}

PdfPages::Figure answerFigure(const Puzzle& puzzle) {
    const GameLook& look = lookOf(*puzzle.match.game);
    const PrintedPosition position = positionOf(puzzle, true);
    const QString others =
        puzzle.alternatives.empty() ? QString() : Tr::tr("Or: %1").arg(movesText(look, puzzle.alternatives));
    return {drawingOf(look, position), joinParts({movesText(look, puzzle.solution), others}, "\n")};
}

void addRows(PdfPages& pages, const std::vector<Puzzle>& puzzles, PdfPages::Figure (*figureOf)(const Puzzle&),
             int columns) {
    std::vector<PdfPages::Figure> row;
    for (int number = 1; const Puzzle& puzzle : puzzles) {
        row.emplace_back(figureOf(puzzle)).caption.prepend(QString("%1.  ").arg(number++));
        if (std::ssize(row) == columns || &puzzle == &puzzles.back()) {
            pages.addFigures(std::exchange(row, {}), columns);
        }
    }
}

} // namespace

PrintedPosition positionOf(const Puzzle& puzzle, bool withSolution) {
    Referee referee = puzzle.match.refereeAtEnd();
    const Seat solver = referee.turn();
    const Seat bottom = lookOf(*puzzle.match.game).bottomSeats({solver}).front();
    PrintedPosition position{framingOf(MatchRecord(*puzzle.match.game, puzzle.match.start).header(), bottom),
                             referee.snapshot(solver)};
    for (const Move& move : withSolution ? puzzle.solution : std::vector<Move>()) {
        position.line.push_back(referee.play(move).move);
    }
    position.after = referee.snapshot(solver);
    return position;
}

QByteArray worksheet(const QString& title, const std::vector<Puzzle>& puzzles) {
    // Pieces that bear names need a larger board than stones do.
    const int columns = lookOf(*puzzles.front().match.game).gesture() == Gesture::Place ? 2 : 1;
    PdfPages pages(title);
    pages.beginPart(title, Tr::tr("Name: ____________________    Date: ______________"));
    addRows(pages, puzzles, taskFigure, columns);
    pages.beginPart(Tr::tr("%1: answers").arg(title), {});
    addRows(pages, puzzles, answerFigure, columns + 1);
    return pages.finish();
}

} // namespace zhanqi
