#include "core/formats/gomoku/game_lines.h"

#include "core/formats/gomoku/move_text.h"
#include "core/gomoku/grid.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringTokenizer>

namespace zhanqi::gomoku {
namespace {

auto linesIn(const QString& text) {
    return qTokenize(QStringView(text), text.contains('\n') ? u'\n' : u'\r');
}

} // namespace

bool holdsGameALine(const QString& text) {
    static const QRegularExpression point(R"([a-z]\d{1,2})", QRegularExpression::CaseInsensitiveOption);
    QSet<QString> firstPoints;
    QSet<QString> earlierPoints;
    qsizetype repeats = 0;
    for (const QStringView line : linesIn(text)) {
        QStringList points;
        for (auto found = point.globalMatch(line.toString()); found.hasNext() && points.size() < kCellCount;) {
            points += found.next().captured().toLower();
        }
        if (points.isEmpty()) {
            continue;
        }
        if (firstPoints.isEmpty() && points.size() == 1) {
            return false;
        }
        repeats += std::ranges::count_if(points, [&](const QString& each) { return earlierPoints.contains(each); });
        if (firstPoints.contains(points.first()) || repeats > 1) {
            return true;
        }
        firstPoints += points.first();
        earlierPoints += QSet(points.begin(), points.end());
    }
    return false;
}

void visitGameLines(const QString& text, const ReadOptions& options, const MatchVisitor& visit,
                    const Progress& progress) {
    int number = 0;
    for (const QStringView line : linesIn(text)) {
        ++number;
        if (line.trimmed().isEmpty()) {
            continue;
        }
        progress.reach<qsizetype>(line.data() - text.data(), text.size());
        const auto read = [&] {
            MatchRecord record = parseCollectedMoves(line, options);
            record.extras["line"] = number;
            return record;
        };
        visit(read, number);
    }
}

MatchRecord parseCollectedMoves(QStringView text, const ReadOptions& options) {
    MatchRecord record = parseMoveText(text.toUtf8(), {.rules = options.rules, .size = options.size});
    if (record.damage && record.damage->rootCode() == Code::GameOver) {
        record.warnings.emplace_back(Code::GoesOnAfterEnd, std::vector{record.damage->arguments.front()});
        record.damage.reset();
    }
    return record;
}

} // namespace zhanqi::gomoku
