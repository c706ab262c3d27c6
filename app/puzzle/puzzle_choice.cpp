#include "app/puzzle/puzzle_choice.h"

#include "app/puzzle/own_mistakes.h"
#include "views/game/game_look.h"
#include "views/game/puzzle_text.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"

namespace zhanqi {

std::vector<PuzzleChoice> kindsOfPuzzle(const Game& game, const Workspace& workspace) {
    std::vector<PuzzleChoice> kinds{{PuzzleChoice::Source::Daily}, {}};
    for (const std::string_view theme : lookOf(game).puzzleText()->themes()) {
        kinds.push_back({.filter = {std::string(theme)}});
    }
    kinds.push_back({PuzzleChoice::Source::Mistakes});
    std::ranges::transform(workspace.problemSets().heads(game), std::back_inserter(kinds), PuzzleChoice::ofSet);
    return kinds;
}

QString kindName(const Game& game, const PuzzleChoice& kind) {
    switch (kind.source) {
    case PuzzleChoice::Source::Daily: return Tr::tr("Today's puzzle");
    case PuzzleChoice::Source::Mistakes: return Tr::tr("My mistakes");
    case PuzzleChoice::Source::Set: return QString::fromStdString(kind.title);
    case PuzzleChoice::Source::Repertoire: return Tr::tr("Drill: %1").arg(QString::fromStdString(kind.title));
    case PuzzleChoice::Source::Book: break;
    }
    return kind.filter.theme.empty() ? Tr::tr("All kinds") : lookOf(game).puzzleText()->themeName(kind.filter.theme);
}

std::vector<Puzzle> puzzlesOf(const Game& game, const PuzzleChoice& choice, Workspace& workspace, QWidget* parent) {
    std::vector<Puzzle> puzzles;
    if (choice.isSet()) {
        tryOpening(parent, {}, [&] { puzzles = workspace.problemSets().read(choice.head(game)).problems; });
    } else if (choice.source == PuzzleChoice::Source::Mistakes) {
        runWithProgress(parent, Tr::tr("Looking through your games…"),
                        [&](const Progress& progress) { puzzles = ownMistakes(workspace.matches(), game, progress); });
        std::erase_if(puzzles, [&theme = choice.filter.theme](const Puzzle& any) {
            return !theme.empty() && any.mistake->theme != theme;
        });
    } else {
        puzzles = PuzzleBook(game).all(choice.filter);
    }
    return puzzles;
}

} // namespace zhanqi
