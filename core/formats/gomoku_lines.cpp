#include "core/formats/gomoku_lines.h"

#include "core/formats/foreign_gomoku.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/grid.h"

#include <QRegularExpression>

namespace zhanqi {
namespace {

using namespace gomoku;

/// More than any board holds, with room for a footer.
constexpr qsizetype kMostEntries = qsizetype{kLargestSize} * kLargestSize + 8;

void playLine(MatchRecord& record, const QStringList& texts, const std::function<Move(const QString&)>& parse) {
    Referee referee = record.match.refereeAtEnd();
    MoveTree::Node node = MoveTree::kRoot;
    for (const QString& text : texts) {
        try {
            node = record.match.tree.add(node, referee.play(parse(text)).move);
        } catch (const Refusal& refusal) {
            record.damage = Reason(Code::AtMove, {std::to_string(referee.history().size() + 1), text.toStdString()})
                                .because(refusal.reason());
            if (node == MoveTree::kRoot) {
                throw Refusal(*record.damage);
            }
            return;
        }
    }
}

std::vector<Point> alternatingStones(const MatchRecord& record) {
    const Snapshot end = record.match.refereeAtEnd().snapshot(kReferee);
    std::vector<Point> points;
    for (const SeenPiece& stone : playingOrder(end)) {
        if (stone.seat != std::ssize(points) % 2) {
            throw Refusal(Code::StonesDoNotAlternate);
        }
        points.push_back(stone.point);
    }
    if (end.turn != kNoSeat && end.turn != std::ssize(points) % 2) {
        throw Refusal(Code::StonesDoNotAlternate);
    }
    return points;
}

} // namespace

MatchRecord parseMoveText(const QByteArray& bytes, const ReadOptions& options) {
    static const QRegularExpression word(R"([a-z]\d+|[^\p{Z}\p{C},;\x{3001}]{1,20})",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString text = decodeWhole(bytes, options.encoding).normalized(QString::NormalizationForm_KC);
    QStringList texts;
    for (auto words = word.globalMatch(text); words.hasNext() && texts.size() < kMostEntries;) {
        texts += words.next().captured();
    }
    if (texts.isEmpty()) {
        throw Refusal(Code::NoMoves);
    }
    MatchRecord record = emptyGomoku(options);
    playLine(record, texts, [](const QString& move) { return game().parseMove(move.toStdString()); });
    return record;
}

QByteArray moveTextBytes(const MatchRecord& record) {
    std::string text;
    for (const Point point : alternatingStones(record)) {
        text += nameOf(point);
    }
    if (text.empty()) {
        throw Refusal(Code::NoMoves);
    }
    return QByteArray::fromStdString(text + '\n');
}

MatchRecord parsePsq(const QByteArray& bytes, const ReadOptions& options) {
    static const QRegularExpression anyLine(R"([^\s][^\r\n]*)");
    static const QRegularExpression header(R"(^piskvorky\s*(\d{1,4})\s*x\s*(\d{1,4}))",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression moveLine(R"(^(\d{1,4})\s*,\s*(\d{1,4})\s*(,\s*(-?\d*))?$)");
    const QString text = decodeWhole(bytes, options.encoding);
    QStringList lines;
    for (auto found = anyLine.globalMatch(text); found.hasNext() && lines.size() < kMostEntries;) {
        lines += found.next().captured().trimmed();
    }
    const QRegularExpressionMatch board = header.match(lines.value(0));
    if (!board.hasMatch()) {
        throw Refusal(Code::NotThatFormat, {"Piskvork"});
    }
    const int size = board.captured(1).toInt();
    if (size != board.captured(2).toInt() || size == 0) {
        throw Refusal(Code::BadSize, {(board.captured(1) + 'x' + board.captured(2)).toStdString()});
    }
    const auto footerAt = std::find_if(lines.begin() + 1, lines.end(),
                                       [](const QString& line) { return !moveLine.match(line).hasMatch(); });
    const QStringList moves(lines.begin() + 1, footerAt);
    const QStringList footer(footerAt, lines.end());

    // The league's name comes last, after the result and a comma.
    const QString league = footer.isEmpty() ? QString() : footer.last().section(',', 1);
    MatchRecord record = emptyGomoku(options, size, rulesMentionedIn(league));
    static const QRegularExpression notAName(R"(^-?\d+(,.*)?$)");
    for (Seat seat = 0; seat < std::min<qsizetype>(2, footer.size()) && !notAName.match(footer[seat]).hasMatch();
         ++seat) {
        record.players[seat].name = footer[seat] == "?" ? QString() : footer[seat];
    }
    for (qsizetype at = 0; at < moves.size(); ++at) {
        record.players[at % 2].timeUsed += std::max(0, moveLine.match(moves[at]).captured(4).toInt());
    }
    playLine(record, moves, [size](const QString& line) {
        const Point point =
            pointFromTop(line.section(',', 0, 0).toInt() - 1, line.section(',', 1, 1).toInt() - 1, size);
        if (point == kNoPoint) {
            throw Refusal(Code::NotAMove);
        }
        return Move::place(point);
    });
    return record;
}

QByteArray psqBytes(const MatchRecord& record) {
    const Start& start = record.match.start;
    QStringList lines{QString("Piskvorky %1x%1, 11:11, 0").arg(start.size)};
    for (const Point point : alternatingStones(record)) {
        lines += QString("%1,%2,0").arg(xOf(point) + 1).arg(yFromTop(point, start.size) + 1);
    }
    for (const Participant& player : record.playersBySeat(record.match.refereeAtEnd().snapshot(kReferee))) {
        // Without its commas a name cannot be taken for a move.
        const QString name = QString(player.name).replace(',', ' ').simplified();
        lines += name.isEmpty() ? "?" : name;
    }
    QString league = QString::fromStdString(start.rules);
    league[0] = league[0].toUpper();
    return (lines << "-1"
                  << "0," + league << "")
        .join("\r\n")
        .toUtf8();
}

} // namespace zhanqi
