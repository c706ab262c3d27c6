#include "app/replay/training_commands.h"

#include "app/navigator.h"
#include "core/formats/problem_file.h"
#include "core/puzzle/repertoire.h"
#include "dialogs/problem_dialog.h"
#include "views/game/narration.h"
#include "views/game/status_text.h"
#include "views/prompts/prompts.h"

#include <set>

namespace zhanqi {

void makeProblem(Navigator& navigator, MatchDocument& document, const ReplayLine& line, MessageBox& message) {
    const ProblemSets sets = navigator.workspace().problemSets();
    QStringList titles;
    for (const ProblemSet& head : sets.heads(line.game())) {
        titles += head.isRepertoire ? QStringList() : QStringList{QString::fromStdString(head.title)};
    }
    QSettings& settings = navigator.workspace().preferences().settings();
    const QString key = QString::fromStdString(line.game().info().id + "/problemSet");
    const ReplayLine::Line whole = line.movesTo(line.length());
    ProblemDialog dialog(&navigator, document.disclosure().whole(document.record()).match.withOnly(line.place()),
                         {whole.begin() + line.ply(), whole.end()}, titles,
                         settings.value(key, Tr::tr("My problems")).toString());
    if (dialog.exec() == QDialog::Accepted && trySaving(&navigator, {}, [&] { sets.add(dialog.result()); })) {
        const QString title = QString::fromStdString(dialog.result().title);
        settings.setValue(key, title);
        message.say([title] { return Tr::tr("Added to “%1”, which is under Puzzles.").arg(title); });
    }
}

void drillTree(Navigator& navigator, MatchDocument& document, const ReplayLine& line, MessageBox& message) {
    const GameLook& look = lookOf(line.game());
    const MatchHeader match = line.header();
    QStringList players;
    for (const Seat seat : match.seats) {
        players += look.playerName(seat, match.options);
    }
    const int chosen =
        choose(&navigator, Tr::tr("Whose moves do you want to practise, from this position on?"), players);
    if (chosen < 0) {
        return;
    }
    const Match& tree = document.disclosure().whole(document.record()).match;
    const bool hasName = !document.path().isEmpty() && !document.isInLibrary();
    const ReplayLine::Line lead = line.place();
    const QString title = joinParts(
        {hasName ? QFileInfo(document.path()).fileName() : look.status().openingName(*line.snapshotAt(line.length())),
         players[chosen], movesText(look, std::span(lead).last(std::min<std::size_t>(lead.size(), 5)))});
    ProblemSet repertoire{&line.game(), title.left(kLongestName).simplified().toStdString(), true};
    try {
        if (PreviewTree::isPreviewed(line.node())) {
            throw Refusal(Code::NothingToDrill);
        }
        repertoire.problems = repertoireLines(tree, line.node(), match.seats[chosen]);
        const ProblemSets sets = navigator.workspace().problemSets();
        const std::vector<Puzzle> before = sets.read(repertoire).problems;
        std::set<std::string> ids;
        std::ranges::transform(repertoire.problems, std::inserter(ids, ids.end()), problemId);
        const auto isGone = [&](const Puzzle& old) { return !ids.contains(old.id); };
        const int answer = std::ranges::none_of(before, isGone)
                               ? 0
                               : choose(&navigator, Tr::tr("“%1” has lines that this tree lacks.").arg(title),
                                        {Tr::tr("Drop them"), Tr::tr("Keep them")});
        if (answer < 0) {
            return;
        }
        answer == 0 ? sets.write(repertoire) : sets.add(repertoire);
    } catch (const Refusal& refusal) {
        message.warn(refusal.reason());
        return;
    }
    navigator.showPuzzles(line.game(), PuzzleChoice::ofSet(repertoire));
}

} // namespace zhanqi
