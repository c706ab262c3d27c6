#include "core/gomoku/formats/sgf_values.h"

#include "core/gomoku/grid.h"

#include <QRegularExpression>

namespace zhanqi::gomoku::sgf {
namespace {

QByteArrayView trimmed(std::string_view value) {
    return QByteArrayView(value.data(), std::ssize(value)).trimmed();
}

int coordinateOf(char letter) {
    return letter >= 'a' ? letter - 'a' : letter - 'A';
}

} // namespace

Point pointOf(std::string_view value, int size) {
    const QByteArrayView letters = trimmed(value);
    return letters.size() == 2 ? pointFromTop(coordinateOf(letters[0]), coordinateOf(letters[1]), size) : kNoPoint;
}

std::string lettersOf(Point point, int size) {
    return {static_cast<char>('a' + xOf(point)), static_cast<char>('a' + yFromTop(point, size))};
}

std::vector<Point> pointsOf(std::string_view value, int size) {
    const std::size_t colon = value.find(':');
    const Point from = pointOf(value.substr(0, colon), size);
    const Point to = colon == std::string_view::npos ? from : pointOf(value.substr(colon + 1), size);
    std::vector<Point> points;
    if (from == kNoPoint || to == kNoPoint) {
        return points;
    }
    for (int y = std::min(yOf(from), yOf(to)); y <= std::max(yOf(from), yOf(to)); ++y) {
        for (int x = std::min(xOf(from), xOf(to)); x <= std::max(xOf(from), xOf(to)); ++x) {
            points.push_back(pointAt(x, y));
        }
    }
    return points;
}

bool isPass(std::string_view value, int size) {
    constexpr int kLargestWithoutTt = 19;
    const QByteArrayView letters = trimmed(value);
    return letters.isEmpty() || (size <= kLargestWithoutTt && letters.compare("tt", Qt::CaseInsensitive) == 0);
}

std::optional<Seat> winnerIn(const QString& result) {
    static const QRegularExpression pattern(R"(^\s*(?:(?<black>b(?:lack)?\s*(?:\+|wins|$)|黑.*[胜勝]|1\s*[-:]\s*0))"
                                            R"(|(?<white>w(?:hite)?\s*(?:\+|wins|$)|白.*[胜勝]|0\s*[-:]\s*1))"
                                            R"(|(?:0|d)\s*$|draw|jigo|和|1/2))",
                                            QRegularExpression::CaseInsensitiveOption);
    // In "黑超时，白胜" the winner is the colour named last.
    static const QRegularExpression namedFirst("^.*(?=[黑白])");
    static const QRegularExpression drawAfterColour(R"(^\s*\w+\s*\+\s*(?:draw|jigo|和))",
                                                    QRegularExpression::CaseInsensitiveOption);
    if (drawAfterColour.match(result).hasMatch()) {
        return kNoSeat;
    }
    const QRegularExpressionMatch found = pattern.match(QString(result).remove(namedFirst));
    if (!found.hasMatch()) {
        return std::nullopt;
    }
    if (found.hasCaptured(u"black") || found.hasCaptured(u"white")) {
        return found.hasCaptured(u"black") ? Black : White;
    }
    return kNoSeat;
}

QString resultOf(const MatchRecord& record) {
    const Snapshot end = record.match.refereeAtEnd().snapshot(kReferee);
    if (!end.outcome || end.outcome->ending == Ending::Abandoned) {
        return {};
    }
    if (end.outcome->winners.empty()) {
        return "0";
    }
    const Seat winner = end.outcome->winners.front();
    QString result = winner == Black ? "B+" : "W+";
    if (end.outcome->ending == Ending::EnemiesDefeated) {
        result += record.header().isOutOfTime(end.seats[1 - winner].holder) ? 'T' : 'R';
    }
    return result;
}

MatchDate dateIn(const QString& day, const QString& time) {
    constexpr qint64 kMostSecondsApart = qint64{2} * 24 * 3600;
    const MatchDate worded = MatchDate::fromWords(day);
    const MatchDate exact = MatchDate::fromIso(time);
    const bool agree = worded.isKnown() && exact.hasTime() &&
                       std::abs(worded.beginning().secsTo(exact.beginning())) < kMostSecondsApart;
    return agree ? exact : worded;
}

} // namespace zhanqi::gomoku::sgf
