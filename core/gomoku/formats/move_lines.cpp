#include "core/gomoku/formats/move_lines.h"

#include "core/formats/decoding.h"
#include "core/gomoku/grid.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {

MoveLines moveLinesOf(const QByteArray& bytes, const QString& encoding) {
    // More than any board holds, with room for a header and a footer.
    constexpr qsizetype kMostLines = qsizetype{kLargestSize} * kLargestSize + 16;
    static const QRegularExpression anyLine(R"([^\s\x{1A}][^\r\n]*)");
    const DecodedText decoded = decodeWhole(bytes, encoding);
    MoveLines file;
    for (auto found = anyLine.globalMatch(decoded.text); found.hasNext() && file.lines.size() < kMostLines;) {
        file.lines += found.next().captured().trimmed();
    }
    if (decoded.warning) {
        file.warnings = {*decoded.warning};
    }
    return file;
}

} // namespace zhanqi::gomoku
