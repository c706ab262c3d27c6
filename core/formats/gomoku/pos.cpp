#include "core/formats/gomoku/pos.h"

#include "core/formats/gomoku/rules_hint.h"
#include "core/formats/gomoku/tree_builder.h"
#include "core/gomoku/gomoku_code.h"

namespace zhanqi::gomoku {

MatchRecord parsePos(const QByteArray& bytes, const ReadOptions& options) {
    // Any bytes could be moves, so the length is all that tells this format from others.
    const qsizetype count = bytes.isEmpty() ? 0 : static_cast<uchar>(bytes.front());
    if (bytes.isEmpty() || bytes.size() > 1 + count) {
        throw Refusal(GomokuCode::NotThatFormat, {".pos"});
    }
    MatchRecord record = emptyMatch(options, kRenjuSize);
    TreeBuilder builder(record);
    MoveTree::Node node = MoveTree::kRoot;
    for (const uchar byte : QByteArrayView(bytes).sliced(1)) {
        const Point point = pointFromTop(byte % kRenjuSize, byte / kRenjuSize, kRenjuSize);
        node = point == kNoPoint ? builder.leaveOut(node, std::to_string(byte), Code::NotAMove)
                                 : builder.play(node, Move::place(point));
    }
    if (bytes.size() < 1 + count && !record.damage) {
        record.damage = Reason(Code::FileCutShort, {std::to_string(bytes.size())});
    }
    builder.finishLine();
    return record;
}

} // namespace zhanqi::gomoku
