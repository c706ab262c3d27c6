#include "core/gomoku/formats/contest.h"

#include "core/gomoku/formats/line_builder.h"
#include "core/gomoku/gomoku_code.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {
namespace {

constexpr auto kContestCase = QRegularExpression::CaseInsensitiveOption;

/// Returns the winner that the header names.
std::optional<Seat> readContestHeader(const QString& header, MatchRecord& record) {
    enum Field { First, Second, Result, DateAndPlace, Event };
    static const QRegularExpression between(R"(\]\s*\[)");
    static const QRegularExpression ends(R"(^\{\s*\[?\s*C5\s*\]?\s*\[?|\]?[\s;]*$)", kContestCase);
    static const QRegularExpression dateAndPlace(
        R"(^\d{4}(?:[-./年]\d{1,2}){0,2}[月日]?\s*(?<time>\d{1,2}:\d{2}(?::\d{2})?)?\s*(?<place>.*))");
    QStringList fields = QString(header).remove(ends).split(between);
    fields.resize(Event + 1);
    std::ranges::transform(fields, fields.begin(), [](const QString& field) { return field.simplified(); });
    record.players[Black].name = fields[First];
    record.players[White].name = fields[Second];
    record.date = MatchDate::fromWords(fields[DateAndPlace]);
    const QRegularExpressionMatch parts = dateAndPlace.match(fields[DateAndPlace]);
    for (const auto& [name, text] : {std::pair("EV", fields[Event]),
                                     {"PC", parts.hasMatch() ? parts.captured(u"place") : fields[DateAndPlace]},
                                     {"TIME", parts.captured(u"time")}}) {
        if (!text.isEmpty()) {
            record.match.tree.addProperty(MoveTree::kRoot, {name, text.toStdString()});
        }
    }
    static const QRegularExpression result("(?<black>先手|黑[棋方]?)[胜勝]|(?<white>[后後]手|白[棋方]?)[胜勝]|[平和]");
    const QRegularExpressionMatch stated = result.match(fields[Result]);
    if (!stated.hasMatch()) {
        return std::nullopt;
    }
    return stated.hasCaptured(u"black") ? Black : (stated.hasCaptured(u"white") ? Seat{White} : kNoSeat);
}

} // namespace

std::vector<qsizetype> contestGameStarts(const QString& text) {
    static const QRegularExpression start(R"(\{\s*(?:\[\s*\w{1,8}\s*\]|C5\s*[;\[]))", kContestCase);
    std::vector<qsizetype> starts;
    if (QStringView(text).trimmed().startsWith('{')) {
        for (const QRegularExpressionMatch& found : start.globalMatch(text)) {
            starts.push_back(found.capturedStart());
        }
    }
    return starts;
}

MatchRecord parseContestGame(const QString& game, const ReadOptions& options) {
    // Text in the wrong encoding can have any bracket in it, so the header is whatever comes before the first move.
    static const QRegularExpression firstMove(R"(;\s*[BW]\s*\(|\}\s*$)", kContestCase);
    static const QRegularExpression move(
        R"(^(?<colour>[BW])\s*\(\s*(?<column>[a-z])\s*,\s*(?<row>\d{1,2})\s*\)\s*(?:MARK\s*\[\s*(?<mark>[-+]?\d+)\s*\])?$)",
        kContestCase);
    static const QRegularExpression fiveInARow(R"(^\{\s*\[?\s*C5\b)", kContestCase);
    if (!game.contains(fiveInARow)) {
        throw Refusal(GomokuCode::NotThatFormat, {"C5"});
    }
    const qsizetype found = game.indexOf(firstMove);
    const qsizetype movesAt = found < 0 ? game.size() : found;
    const qsizetype end = game.indexOf('}', movesAt);
    LineBuilder line(options, kRenjuSize, Rules::Renju);
    const std::optional<Seat> winner = readContestHeader(game.left(movesAt), line.record());
    MoveTree& tree = line.record().match.tree;
    for (const QString& part : game.mid(movesAt, end < 0 ? -1 : end - movesAt).split(';')) {
        const QString text = part.trimmed();
        if (text.isEmpty() || line.isBroken()) {
            continue;
        }
        const QRegularExpressionMatch parts = move.match(text);
        const QString point = parts.captured(u"column").toLower() + QString::number(parts.captured(u"row").toInt());
        line.place(pointNamed(point.toStdString()), text, parts.captured(u"colour").toUpper() == "B" ? Black : White);
        if (parts.hasCaptured(u"mark") && !line.isBroken()) {
            tree.addProperty(tree.lineEnd(), {"MARK", parts.captured(u"mark").toStdString()});
        }
    }
    if (end < 0) {
        line.breakOff("…", GomokuCode::GameNotClosed);
    }
    return line.finish(winner);
}

} // namespace zhanqi::gomoku
