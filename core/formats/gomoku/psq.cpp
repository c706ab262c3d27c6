#include "core/formats/gomoku/psq.h"

#include "core/formats/decoding.h"
#include "core/formats/gomoku/move_text.h"
#include "core/formats/gomoku/rules_hint.h"
#include "core/formats/gomoku/tree_builder.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/stone_set_up.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {
namespace {

/// More than any board holds, with room for a footer.
constexpr qsizetype kMostLines = qsizetype{kLargestSize} * kLargestSize + 16;
constexpr QLatin1StringView kEndOfNames("-1");

QRegularExpressionMatch asMove(const QString& line) {
    static const QRegularExpression pattern(R"(^(?<x>\d{1,4})\s*,\s*(?<y>\d{1,4})\s*(,\s*(?<time>-?\d*))?$)");
    return pattern.match(line);
}

QStringList linesOf(const QString& text) {
    static const QRegularExpression anyLine(R"([^\s\x{1A}][^\r\n]*)");
    QStringList lines;
    for (auto found = anyLine.globalMatch(text); found.hasNext() && lines.size() < kMostLines;) {
        lines += found.next().captured().trimmed();
    }
    return lines;
}

/// The lines from the first that is no move: perhaps two names, "-1", and the result with the league's name.
struct Footer {
    QStringList names;
    QString league;
    /// Its first line was meant for a move, or moves follow it.
    bool isBroken = false;
};

Footer footerOf(QStringList lines) {
    static const QRegularExpression resultAndLeague(R"(^-?\d+\s*,[^,]*\p{L}[^,]*$)");
    static const QRegularExpression startsLikeAMove(R"(^-?\d+\s*[,;]|^\d+[.:\t]\d+[.:\t]\d+$|^\d\d? \d\d? \d+$)");
    Footer footer{.isBroken = std::ranges::any_of(lines, [](const QString& line) { return asMove(line).hasMatch(); })};
    if (const qsizetype end = lines.lastIndexOf(kEndOfNames); end >= 0) {
        footer.league = lines.mid(end + 1).join(' ');
        lines.resize(end);
    } else if (!lines.isEmpty() && resultAndLeague.match(lines.last()).hasMatch()) {
        footer.league = lines.takeLast();
    }
    footer.isBroken = footer.isBroken || lines.size() > 2 || !lines.filter(startsLikeAMove).isEmpty();
    footer.names = footer.isBroken ? QStringList() : lines;
    return footer;
}

} // namespace

MatchRecord parsePsq(const QByteArray& bytes, const ReadOptions& options) {
    static const QRegularExpression headerPattern(
        R"(^piskvorky\s*(?<width>\d{1,4})\s*x\s*(?<height>\d{1,4})(\s*,\s*\d+\s*:\s*\d+\s*,\s*(?<starter>\d+))?)",
        QRegularExpression::CaseInsensitiveOption);
    const DecodedText decoded = decodeWhole(bytes, options.encoding);
    const QStringList lines = linesOf(decoded.text);
    const QRegularExpressionMatch header = headerPattern.match(lines.value(0));
    if (!header.hasMatch()) {
        throw Refusal(GomokuCode::NotThatFormat, {"Piskvork"});
    }
    const int size = header.captured(u"width").toInt();
    if (size != header.captured(u"height").toInt() || size == 0) {
        throw Refusal(GomokuCode::BadSize,
                      {(header.captured(u"width") + 'x' + header.captured(u"height")).toStdString()});
    }
    const auto footerAt =
        std::find_if(lines.begin() + 1, lines.end(), [](const QString& line) { return !asMove(line).hasMatch(); });
    const Footer footer = footerOf(QStringList(footerAt, lines.end()));

    // A bare number here is the result, not a rule.
    const bool namesLeague = std::ranges::any_of(footer.league, [](QChar character) { return character.isLetter(); });
    MatchRecord record = emptyMatch(options, size, namesLeague ? rulesHintIn(footer.league) : RulesHint());
    const bool secondNamedBegan = header.captured(u"starter").toInt() == 1;
    for (int at = 0; at < footer.names.size(); ++at) {
        record.players[secondNamedBegan ? 1 - at : at].name = footer.names[at] == "?" ? QString() : footer.names[at];
    }

    TreeBuilder builder(record);
    MoveTree::Node node = MoveTree::kRoot;
    for (auto line = lines.begin() + 1; line != footerAt && node != MoveTree::kNone; ++line) {
        const QRegularExpressionMatch move = asMove(*line);
        const Point point = pointFromTop(move.captured(u"x").toInt() - 1, move.captured(u"y").toInt() - 1, size);
        record.players[record.match.tree.depth(node) % 2].timeUsed += std::max(0, move.captured(u"time").toInt());
        node = point == kNoPoint ? builder.leaveOut(node, line->toStdString(), Code::NotAMove)
                                 : builder.play(node, Move::place(point));
    }
    if (footer.isBroken) {
        builder.leaveOut(node, footerAt->toStdString(), GomokuCode::LineIsNoMove);
    }
    builder.finishLine();
    if (decoded.warning) {
        record.warnings.push_back(*decoded.warning);
    }
    return record;
}

QByteArray psqBytes(const MatchRecord& record) {
    const Start& start = record.match.start;
    std::vector<Move> line = lineFromEmptyBoard(record.match);
    while (!line.empty() && line.back() == Move::pass()) {
        line.pop_back();
    }
    QStringList lines{QString("Piskvorky %1x%1, 11:11, 0").arg(sizeOf(start))};
    for (const Move& move : line) {
        if (move == Move::pass()) {
            throw Refusal(GomokuCode::StonesDoNotAlternate);
        }
        lines += QString("%1,%2,0").arg(xOf(move.to) + 1).arg(yFromTop(move.to, sizeOf(start)) + 1);
    }
    for (const Participant& player : record.header().playersBySeat(record.match.refereeAtEnd().snapshot(kReferee))) {
        // Without these marks a name cannot be taken for a move.
        const QString name = QString(player.name).replace(',', ' ').replace(';', ' ').simplified();
        lines += name.isEmpty() ? "?" : name;
    }
    QString league = QString::fromStdString(start.rules());
    league[0] = league[0].toUpper();
    lines += {kEndOfNames, "0," + league, ""};
    return lines.join("\r\n").toUtf8();
}

} // namespace zhanqi::gomoku
