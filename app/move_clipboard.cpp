#include "app/move_clipboard.h"

#include "core/formats/files.h"
#include "core/formats/gomoku_lines.h"

#include <QClipboard>
#include <QGuiApplication>

namespace zhanqi {

bool hasMoveText(const Game& game) {
    return writableExtensions(game, true).contains("txt");
}

void copyMoves(const MatchRecord& record, MessageBox& message) {
    try {
        QGuiApplication::clipboard()->setText(moveTextBytes(record).trimmed());
        message.say(Tr::later("Copied to the clipboard."));
    } catch (const Refusal& refusal) {
        message.warn(refusal.reason());
    }
}

MatchRecord pastedMoves(const ReadOptions& options) {
    return parseMoveText(QGuiApplication::clipboard()->text().toUtf8(), options);
}

} // namespace zhanqi
