#include "core/gomoku/engines/engine_report.h"

#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/symmetry.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {
namespace {

constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;

/// The points with which a message ends, as "7,7", "h8" or "[H,8]". Rows count from the top, as in the protocol.
std::vector<Point> pointsEnding(const QString& message, int size) {
    static const QRegularExpression point(R"(^\[?(?:(?<x>\d{1,2}),|(?<letter>[a-z]),?)(?<y>\d{1,2})\]?$)", kAnyCase);
    std::vector<Point> points;
    for (const QString& word : message.split(' ')) {
        const QRegularExpressionMatch parts = point.match(word);
        const int y = parts.captured(u"y").toInt();
        if (!parts.hasMatch()) {
            points.clear();
        } else if (parts.hasCaptured(u"x")) {
            points.push_back(pointFromTop(parts.captured(u"x").toInt(), y, size));
        } else {
            points.push_back(pointFromTop(parts.captured(u"letter").front().toLower().unicode() - 'a', y - 1, size));
        }
    }
    return points;
}

/// Engines differ in the corner from which they count, so the line is taken the first way round that can be played.
std::vector<Move> lineIn(const QString& message, const Move& move, const Snapshot& position) {
    const int size = detailOf(position).size;
    const std::vector<Point> points = pointsEnding(message, size);
    for (const int symmetry : {0, int{MirrorsUp}, SwapsAxes | MirrorsAcross | MirrorsUp, SwapsAxes | MirrorsUp,
                               SwapsAxes | MirrorsAcross, int{SwapsAxes}}) {
        std::vector<Move> line;
        for (const Point point : points) {
            const Move next = Move::place(imageOf(point, symmetry, size));
            if (point == kNoPoint || position.pieceAt(next.to) != kNoPiece || std::ranges::count(line, next) > 0) {
                break;
            }
            line.push_back(next);
        }
        if (!line.empty() && line.size() == points.size() && line.front() == move) {
            return line;
        }
    }
    return {};
}

} // namespace

Analysis analysisIn(const QStringList& messages, const Move& move, const Snapshot& position) {
    static const QRegularExpression depth(R"(\bdepth\b[ :=]*(\d{1,3}))", kAnyCase);
    static const QRegularExpression score(R"(\b(?:ev|eval|evaluation|score|val|value)\b[ :=]*([-+]?M?\d{1,6}))",
                                          kAnyCase);
    Analysis analysis{.moves = {{.move = move, .line = {move}, .foreignScore = ""}}};
    Appraisal& best = analysis.moves.front();
    for (const QString& message : messages) {
        if (const QRegularExpressionMatch found = depth.match(message); found.hasMatch()) {
            analysis.depth = found.captured(1).toInt();
        }
        if (const QRegularExpressionMatch found = score.match(message); found.hasMatch()) {
            best.foreignScore = (found.captured(1).front().isDigit() ? "+" : "") + found.captured(1).toStdString();
        }
        if (std::vector<Move> line = lineIn(message, move, position); line.size() > 1) {
            best.line = std::move(line);
        }
    }
    return analysis;
}

} // namespace zhanqi::gomoku
