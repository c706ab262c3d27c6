#include "app/startup_report.h"

#include "app/draft_autosaver.h"
#include "app/draft_recovery.h"
#include "app/home/home_page.h"
#include "app/open_files.h"
#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "views/prompts/prompts.h"
#include "views/text/reason_text.h"

namespace zhanqi {
namespace {

/// Nothing if it cannot be read. The next start then puts it aside, and says so.
std::optional<MatchRecord> leftGameAt(const QString& path) {
    try {
        return readMatch(path);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

QString description(const MatchRecord& record) {
    const GameLook& look = lookOf(record.game());
    QStringList facts{look.title(), look.rulesName(record.match.start.rules()),
                      Tr::tr("after move %1").arg(record.game().moveCount(record.match.tree.mainLine()))};
    if (record.shownDate().isKnown()) {
        facts += record.shownDate().text();
    }
    return facts.join(" · ");
}

/// Asks about each unfinished game that another window left behind. Returns the game of any that the user has made
/// the running one. Requires that none has been loaded yet.
const Game* chooseLeftGame(QWidget* parent, Workspace& workspace) {
    for (SaveSlot& slot : workspace.savedGames().takeLeft()) {
        const std::optional<MatchRecord> record = leftGameAt(slot.gamePath());
        if (!record) {
            continue;
        }
        const QStringList lines{Tr::tr("A game was left unfinished in another Zhanqi window."), description(*record),
                                Tr::tr("The game that you do not play now will be there next time.")};
        QStringList answers{Tr::tr("Continue it")};
        // Taking up any other explains its damage, or files and scores it.
        if (!record->damage && !record->rated && !record->match.refereeAtEnd().isOver()) {
            answers += Tr::tr("Move it to Replays");
        }
        const int answer = choose(parent, lines.join("\n\n"), answers);
        if (answer == 0) {
            workspace.savedGames().switchTo(record->game(), std::move(slot));
            return &record->game();
        }
        if (answer == 1) {
            trySaving(parent, {}, [&] {
                workspace.matches().add(*record);
                deleteFile(slot.gamePath());
            });
        }
    }
    return nullptr;
}

} // namespace

QStringList problemTexts(Workspace& workspace) {
    const Workspace::Problems problems = workspace.takeProblems();
    QStringList texts;
    if (problems.isUnwritable) {
        texts += Tr::tr("Nothing can be written to %1: it is read-only, or the disk is full. You can play, but games "
                        "and settings will not be kept there.")
                     .arg(QDir::toNativeSeparators(workspace.path()));
    }
    for (const auto& [file, reason] : problems.settings) {
        texts += fileProblemText(QDir::toNativeSeparators(file), reason);
    }
    for (const auto& [reason, keptAs] : problems.games) {
        texts += Tr::tr("The saved game cannot be read.") + '\n' + reasonText(reason) + '\n' +
                 Tr::tr("The file is kept as %1").arg(QDir::toNativeSeparators(keptAs));
    }
    return texts;
}

void reportOnWorkspace(Navigator& navigator) {
    Workspace& workspace = navigator.workspace();
    Recovery recovery = recoverDrafts(&navigator, workspace);
    const QString reports = (problemTexts(workspace) + recovery.reports).join("\n\n");
    if (const ReplayPage* page =
            recovery.unfiled ? navigator.showReplay(std::move(recovery.unfiled->first), {}) : nullptr) {
        page->findChild<DraftAutosaver*>()->continueDraft(std::move(recovery.unfiled->second));
    }
    if (recovery.replayPath.isEmpty() || recovery.unfiled) {
        if (!reports.isEmpty()) {
            tell(&navigator, reports);
        }
    } else if (tellAndOffer(&navigator, reports, Tr::tr("Open the replay"))) {
        openFile(navigator, recovery.replayPath);
    }
    // Otherwise they wait for the next start, so as not to take the user away from what was just opened.
    const bool isIdle =
        navigator.currentPage() == &navigator.home() && std::ranges::none_of(allGames(), [&](const Game* game) {
            return workspace.runningGame(*game).session() != nullptr;
        });
    if (const Game* left = isIdle ? chooseLeftGame(&navigator, workspace) : nullptr) {
        navigator.playOf(*left).resume();
    }
    if (workspace.savedGames().hasCompany()) {
        navigator.home().setNotice(
            Tr::later("Zhanqi is open in another window too. Each window keeps its own games in progress."));
    }
}

} // namespace zhanqi
