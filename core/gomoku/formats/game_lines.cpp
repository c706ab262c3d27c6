#include "core/gomoku/formats/game_lines.h"

#include "core/gomoku/formats/move_link.h"
#include "core/gomoku/formats/move_text.h"
#include "core/gomoku/grid.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringTokenizer>

namespace zhanqi::gomoku {
namespace {

auto linesIn(const QString& text) {
    return qTokenize(QStringView(text), text.contains('\n') ? u'\n' : u'\r');
}

/// Without the number that a list may give each game.
QStringView movesIn(QStringView line) {
    static const QRegularExpression number(R"(^\s*#?\d+\s*[.):、．）：\s])");
    return line.sliced(number.match(line.left(20).toString()).capturedLength());
}

bool isLinkToGame(QStringView line) {
    return withLinkResolved(line.toString()).isFromLink;
}

bool areSeveralGames(const QString& text) {
    static const QRegularExpression point(R"([a-z]\d{1,2})", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression second(R"(^\s*#?2\s*[.):、．）：])");
    if (std::ranges::count_if(linesIn(text).toContainer(), isLinkToGame) > 1) {
        return true;
    }
    QSet<QString> firstPoints;
    QSet<QString> earlierPoints;
    qsizetype repeats = 0;
    bool hasEnded = false;
    for (const QStringView view : linesIn(text)) {
        QString line = view.toString();
        QStringList points;
        for (auto found = point.globalMatch(line); found.hasNext() && points.size() < kCellCount;) {
            points += found.next().captured().toLower();
        }
        if (points.isEmpty()) {
            continue;
        }
        const bool hasResult = takeClosingResult(line).has_value();
        if (firstPoints.isEmpty() && points.size() == 1 && !hasResult) {
            return false;
        }
        repeats += std::ranges::count_if(points, [&](const QString& each) { return earlierPoints.contains(each); });
        // After more than a pair of stones, 2 can only number a game.
        const bool isSecondGame = firstPoints.size() == 1 && earlierPoints.size() > 3 && line.contains(second);
        if (hasEnded || isSecondGame || firstPoints.contains(points.first()) || repeats > 1) {
            return true;
        }
        hasEnded = hasResult;
        firstPoints += points.first();
        earlierPoints += QSet(points.begin(), points.end());
    }
    return false;
}

/// On the largest board, and whatever ends it.
bool isGame(QStringView line) {
    try {
        const MatchRecord record = parseCollectedMoves(movesIn(line), {.size = kLargestSize});
        return !record.damage;
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

bool holdsGameALine(const QString& head) {
    return areSeveralGames(head) && std::ranges::any_of(linesIn(head).toContainer(), isGame);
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
            MatchRecord record = parseCollectedMoves(movesIn(line), options);
            record.extras["line"] = number;
            return record;
        };
        visit(read, number);
    }
}

MatchRecord parseCollectedMoves(QStringView text, const ReadOptions& options, std::optional<Seat> winner) {
    MatchRecord record = parseMoveText(text, options, winner);
    if (record.damage && record.damage->rootCode() == Code::GameOver) {
        record.warnings.emplace_back(Code::GoesOnAfterEnd, std::vector{record.damage->arguments.front()});
        record.damage.reset();
    }
    return record;
}

} // namespace zhanqi::gomoku
