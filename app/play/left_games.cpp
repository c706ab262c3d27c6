#include "app/play/left_games.h"

#include "core/formats/files.h"
#include "views/game/game_look.h"
#include "views/prompts/prompts.h"
#include "views/text/tr.h"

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

} // namespace

const Game* chooseLeftGame(QWidget* parent, Workspace& workspace) {
    for (SaveSlot& slot : workspace.savedGames().takeLeft()) {
        const std::optional<MatchRecord> record = leftGameAt(slot.gamePath());
        if (!record) {
            continue;
        }
        const QStringList lines{Tr::tr("A game was left unfinished in another Zhanqi window."), description(*record),
                                Tr::tr("Whichever game you do not play now is kept for the next start.")};
        QStringList answers{Tr::tr("Go on with it")};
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

} // namespace zhanqi
