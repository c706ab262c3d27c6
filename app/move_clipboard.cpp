#include "app/move_clipboard.h"

#include "core/formats/files.h"

#include <QClipboard>
#include <QGuiApplication>

namespace zhanqi {

void copyMoves(const MatchRecord& record, MessageBox& message) {
    try {
        QGuiApplication::clipboard()->setText(moveTextOf(record));
        message.say(Tr::later("Copied to the clipboard."));
    } catch (const Refusal& refusal) {
        message.warn(refusal.reason());
    }
}

Source clipboardSource(const ReadOptions& forMoveText) {
    return sourceOfText(QGuiApplication::clipboard()->text(), forMoveText);
}

} // namespace zhanqi
