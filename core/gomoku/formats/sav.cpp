#include "core/gomoku/formats/sav.h"

#include "core/gomoku/formats/line_builder.h"
#include "core/gomoku/formats/move_lines.h"
#include "core/gomoku/gomoku_code.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {

MatchRecord parseSav(const QByteArray& bytes, const ReadOptions& options) {
    constexpr qsizetype kHeaderLines = 3;
    static const QRegularExpression headerPattern(R"(^([1-9]\d{0,3}) (\d{1,4}) (\d{1,4})$)");
    static const QRegularExpression movePattern(R"(^(\d{1,4})\s+(\d{1,4})$)");
    const QStringList lines = moveLinesOf(bytes, options.encoding).lines;
    const QRegularExpressionMatch header = headerPattern.match(lines.mid(0, kHeaderLines).join(' '));
    if (!header.hasMatch() || lines.size() < kHeaderLines) {
        throw Refusal(GomokuCode::NotThatFormat, {"Yixin-Board"});
    }
    const int size = header.captured(1).toInt();
    if (size != header.captured(2).toInt()) {
        throw Refusal(GomokuCode::BadSize, {(header.captured(1) + 'x' + header.captured(2)).toStdString()});
    }
    const int count = header.captured(3).toInt();
    LineBuilder line(options, size);
    for (const QString& text : lines.mid(kHeaderLines)) {
        const QRegularExpressionMatch move = movePattern.match(text);
        if (line.length() == count) {
            line.breakOff(text, {GomokuCode::MoreMovesThanCounted, {std::to_string(count)}});
        }
        line.place(move.hasMatch() ? pointFromTop(move.captured(2).toInt(), move.captured(1).toInt(), size) : kNoPoint,
                   text);
    }
    if (line.length() < count && !line.isBroken()) {
        line.record().damage = Reason(Code::FileCutShort, {std::to_string(bytes.size())});
    }
    return line.finish();
}

} // namespace zhanqi::gomoku
