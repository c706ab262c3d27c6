#include "app/play/left_games.h"

#include "core/formats/files.h"
#include "dialogs/prompts.h"
#include "views/game/game_look.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

/// Nothing if it is not simply an unfinished game. Taking it up then explains the damage, or files and scores it.
std::optional<MatchRecord> unfinishedGameAt(const QString& path) {
    try {
        MatchRecord record = readMatch(path);
        if (!record.damage && !record.match.refereeAtEnd().isOver()) {
            return record;
        }
    } catch (const Refusal&) {
        // As for damage.
    }
    return std::nullopt;
}

QString description(const MatchRecord& record) {
    const GameLook& look = lookOf(record.game());
    QStringList facts{look.title(), look.rulesName(record.match.start.rules()),
                      Tr::tr("after move %1").arg(record.game().moveCount(record.match.tree.mainLine()))};
    if (record.date.isValid()) {
        facts += record.date.toLocalTime().toString("yyyy-MM-dd HH:mm");
    }
    return facts.join(" · ");
}

} // namespace

bool chooseLeftGame(QWidget* parent, Workspace& workspace) {
    for (SaveSlot& slot : workspace.takeLeftGames()) {
        const std::optional<MatchRecord> record = unfinishedGameAt(slot.gamePath());
        QStringList lines{Tr::tr("A game was left unfinished in another Zhanqi window.")};
        QStringList answers{Tr::tr("Go on with it")};
        if (record) {
            lines += description(*record);
            answers += Tr::tr("Move it to Replays");
        }
        lines += Tr::tr("Whichever game you do not play now is kept for the next start.");
        const int answer = choose(parent, lines.join("\n\n"), answers);
        if (answer == 0) {
            workspace.switchTo(std::move(slot));
            return true;
        }
        if (answer == 1) {
            trySaving(parent, {}, [&] {
                workspace.matches().add(*record);
                deleteFile(slot.gamePath());
            });
        }
    }
    return false;
}

} // namespace zhanqi
