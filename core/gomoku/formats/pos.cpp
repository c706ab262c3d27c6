#include "core/gomoku/formats/pos.h"

#include "core/gomoku/formats/line_builder.h"
#include "core/gomoku/gomoku_code.h"

namespace zhanqi::gomoku {

MatchRecord parsePos(const QByteArray& bytes, const ReadOptions& options) {
    // Any bytes could be moves, so the length is all that tells this format from others.
    const qsizetype count = bytes.isEmpty() ? 0 : static_cast<uchar>(bytes.front());
    if (bytes.isEmpty() || bytes.size() > 1 + count) {
        throw Refusal(GomokuCode::NotThatFormat, {".pos"});
    }
    LineBuilder line(options, kRenjuSize);
    for (const uchar byte : QByteArrayView(bytes).sliced(1)) {
        line.place(pointFromTop(byte % kRenjuSize, byte / kRenjuSize, kRenjuSize), QString::number(byte));
    }
    if (bytes.size() < 1 + count && !line.isBroken()) {
        line.record().damage = Reason(Code::FileCutShort, {std::to_string(bytes.size())});
    }
    return line.finish();
}

} // namespace zhanqi::gomoku
