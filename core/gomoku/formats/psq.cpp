#include "core/gomoku/formats/psq.h"

#include "core/gomoku/formats/line_builder.h"
#include "core/gomoku/formats/move_lines.h"
#include "core/gomoku/formats/move_text.h"
#include "core/gomoku/formats/undeclared_encoding.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/stone_set_up.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace zhanqi::gomoku {
namespace {

/// Piskvork takes any other name for the path of an engine.
constexpr QLatin1StringView kPersonPrefix("homo-");
constexpr int kRecSize = 20;

enum EndCode { OutOfTime = 15, SavedByHand = -1, EngineError = -2 };
/// Who won is told by who moves first after the book opening. The last is our own, since the rules need the line.
enum ResultCode { Drawn = 0, FirstWon = 1, SecondWon = 2, NoResult = -1 };

QRegularExpressionMatch asMove(const QString& line) {
    static const QRegularExpression pattern(R"(^(?<x>\d{1,4})\s*,\s*(?<y>\d{1,4})\s*(,\s*(?<time>-?\d*))?$)");
    return pattern.match(line);
}

bool isMoveLine(const QString& line) {
    return asMove(line).hasMatch();
}

/// The lines from the first that is no move: perhaps two names, an end code, and the result with the league's name.
struct Footer {
    QStringList names;
    int endCode = SavedByHand;
    int result = NoResult;
    QString league;
    /// Its first line was meant for a move, or moves follow it.
    bool isBroken = false;
};

Footer footerOf(QStringList lines) {
    static const QRegularExpression endCode(R"(^-?\d{1,4}$)");
    static const QRegularExpression resultAndLeague(R"(^(-1|[012])\s*,[^,]*[\p{L}\d][^,]*$)");
    static const QRegularExpression startsLikeAMove(R"(^-?\d+\s*[,;]|^\d+[.:\t]\d+[.:\t]\d+$|^\d\d? \d\d? \d+$)");
    Footer footer;
    // The code comes after both names or none, so a name may be a number.
    const qsizetype afterNames = lines.indexOf(endCode, 2);
    const qsizetype codeAt = afterNames >= 0 ? afterNames : lines.indexOf(endCode);
    QString last;
    if (codeAt >= 0) {
        footer.endCode = lines[codeAt].toInt();
        last = lines.mid(codeAt + 1).join(' ');
        // A league may be a bare number, and then its line looks like a move.
        footer.isBroken =
            !resultAndLeague.match(last).hasMatch() && std::any_of(lines.begin() + codeAt, lines.end(), isMoveLine);
        lines.resize(codeAt);
    } else if (!lines.isEmpty() && !isMoveLine(lines.last()) && resultAndLeague.match(lines.last()).hasMatch()) {
        last = lines.takeLast();
    }
    const QRegularExpressionMatch parts = resultAndLeague.match(last);
    footer.result = parts.hasMatch() ? parts.captured(1).toInt() : NoResult;
    // A bare number here is no rule.
    footer.league = std::ranges::any_of(last, [](QChar character) { return character.isLetter(); }) ? last : QString();
    footer.isBroken = footer.isBroken || lines.size() > 2 || !lines.filter(startsLikeAMove).isEmpty();
    footer.names = footer.isBroken ? QStringList() : lines;
    return footer;
}

void namePlayers(MatchRecord& record, const QStringList& names, bool isFirstWhite) {
    for (int at = 0; at < names.size(); ++at) {
        const QString name = names[at].startsWith(kPersonPrefix) ? names[at].mid(kPersonPrefix.size()) : names[at];
        record.players[isFirstWhite ? 1 - at : at].name = name == "?" ? QString() : name;
    }
}

/// `first` is the number of the first row and column. Returns how many moves are the book's: the leading ones that took
/// no time.
int playLines(LineBuilder& line, const QStringList& moves, int first) {
    int book = 0;
    for (const QString& text : moves) {
        const QRegularExpressionMatch move = asMove(text);
        const int time = std::max(0, move.captured(u"time").toInt());
        book += book == line.length() && time == 0 ? 1 : 0;
        line.record().players[line.length() % 2].timeUsed += time;
        line.place(pointFromTop(move.captured(u"x").toInt() - first, move.captured(u"y").toInt() - first,
                                sizeOf(line.record().match.start)),
                   text);
    }
    return book;
}

/// A manager judges every foul of an engine's itself, so only between people can one go unclaimed.
std::optional<Seat> winnerOf(const Footer& footer, LineBuilder& line, int book, bool arePeople = false) {
    if (!arePeople && line.record().match.refereeAtEnd().isOver() && line.record().match.start.rules() == "renju") {
        return std::nullopt;
    }
    if (footer.result >= Drawn && footer.result <= SecondWon) {
        return footer.result == Drawn ? kNoSeat : (book + footer.result - FirstWon) % 2;
    }
    if (footer.endCode == OutOfTime || footer.endCode == EngineError) {
        return 1 - line.length() % 2;
    }
    return std::nullopt;
}

} // namespace

MatchRecord parsePsq(const QByteArray& bytes, const ReadOptions& options) {
    static const QRegularExpression headerPattern(
        R"(^piskvorky\s*(?<width>\d{1,4})\s*x\s*(?<height>\d{1,4})(\s*,\s*(?<kinds>\d+\s*:\s*\d+)\s*,\s*(?<starter>\d+))?)",
        QRegularExpression::CaseInsensitiveOption);
    const MoveLines file = moveLinesOf(bytes, options.encoding);
    const QStringList& lines = file.lines;
    const QRegularExpressionMatch header = headerPattern.match(lines.value(0));
    if (!header.hasMatch()) {
        throw Refusal(GomokuCode::NotThatFormat, {"Piskvork"});
    }
    const int size = header.captured(u"width").toInt();
    if (size != header.captured(u"height").toInt() || size == 0) {
        throw Refusal(GomokuCode::BadSize,
                      {(header.captured(u"width") + 'x' + header.captured(u"height")).toStdString()});
    }
    const auto footerAt = std::find_if_not(lines.begin() + 1, lines.end(), isMoveLine);
    Footer footer = footerOf({footerAt, lines.end()});

    LineBuilder line(options, size, rulesHintIn(footer.league));
    line.record().warnings.insert(line.record().warnings.end(), file.warnings.begin(), file.warnings.end());
    keepNamedEncoding(line.record(), options);
    namePlayers(line.record(), footer.names, header.captured(u"starter").toInt() == 1);
    const int book = playLines(line, {lines.begin() + 1, footerAt}, 1);
    if (footer.isBroken) {
        line.breakOff(*footerAt, GomokuCode::LineIsNoMove);
    }
    // Engines that never moved have not drawn. Zhanqi 0.1 wrote every game like that.
    if (footer.result == Drawn && book == line.length() && header.captured(u"kinds") == "11:11") {
        footer.result = NoResult;
    }
    return line.finish(winnerOf(footer, line, book, header.captured(u"kinds") == "0:0"));
}

MatchRecord parseRec(const Source& source) {
    static const QRegularExpression tournamentName(R"(^\d{4}[A-Za-z]{4}\d[02468]$)");
    const MoveLines file = moveLinesOf(source.bytes, source.options.encoding);
    const auto movesAt = std::ranges::find_if(file.lines, isMoveLine);
    if (movesAt == file.lines.end() || movesAt - file.lines.begin() > 2) {
        throw Refusal(GomokuCode::NotThatFormat, {".rec"});
    }
    const auto footerAt = std::find_if_not(movesAt, file.lines.end(), isMoveLine);
    const Footer footer = footerOf({footerAt, file.lines.end()});

    LineBuilder line(source.options, kRecSize);
    line.record().warnings = file.warnings;
    namePlayers(line.record(), {file.lines.begin(), movesAt},
                tournamentName.match(QFileInfo(source.fileName).completeBaseName()).hasMatch());
    const int book = playLines(line, {movesAt, footerAt}, 0);
    if (footer.isBroken || !footer.names.isEmpty()) {
        line.breakOff(*footerAt, GomokuCode::LineIsNoMove);
    }
    return line.finish(winnerOf(footer, line, book));
}

std::optional<MatchRecord> parseOffsets(const QString& line, const ReadOptions& options) {
    static const QRegularExpression form(R"(^[-+\d\s,]*,[-+\d\s,]*$)");
    static const QRegularExpression between(R"([\s,]+)");
    if (!form.match(line).hasMatch()) {
        return std::nullopt;
    }
    LineBuilder opening(options);
    const int size = sizeOf(opening.record().match.start);
    const QStringList numbers = line.split(between, Qt::SkipEmptyParts);
    for (qsizetype at = 0; at < numbers.size(); at += 2) {
        std::array<bool, 2> areNumbers{};
        const int x = size / 2 + numbers[at].toShort(&areNumbers[0]);
        const int y = size / 2 + numbers.value(at + 1).toShort(&areNumbers[1]);
        opening.place(areNumbers[0] && areNumbers[1] ? pointFromTop(x, y, size) : kNoPoint,
                      numbers.mid(at, 2).join(','));
    }
    return opening.finish();
}

QByteArray psqBytes(const MatchRecord& record) {
    const Start& start = record.match.start;
    std::vector<Move> line = lineFromEmptyBoard(record.match);
    while (!line.empty() && line.back() == Move::pass()) {
        line.pop_back();
    }
    QStringList lines{QString("Piskvorky %1x%1, 0:0, 0").arg(sizeOf(start))};
    for (const Move& move : line) {
        if (move == Move::pass()) {
            throw Refusal(GomokuCode::StonesDoNotAlternate);
        }
        lines += QString("%1,%2,0").arg(xOf(move.to) + 1).arg(yFromTop(move.to, sizeOf(start)) + 1);
    }
    const Snapshot end = record.match.refereeAtEnd().snapshot(kReferee);
    for (const Participant& player : record.header().playersBySeat(end)) {
        lines += kPersonPrefix + player.name.simplified();
    }
    ResultCode result = NoResult;
    if (end.outcome && end.outcome->ending != Ending::Abandoned) {
        // No move has a time, so all of them are the book's.
        const bool hasFirstWon = end.outcome->winners == std::vector{static_cast<Seat>(line.size() % 2)};
        result = end.outcome->winners.empty() ? Drawn : (hasFirstWon ? FirstWon : SecondWon);
    }
    QString league = QString::fromStdString(start.rules());
    league[0] = league[0].toUpper();
    lines += {QString::number(SavedByHand), QString::number(result) + ',' + league, ""};
    return codecForWriting(record, kPsqEncoding).encode(lines.join("\r\n"));
}

} // namespace zhanqi::gomoku
