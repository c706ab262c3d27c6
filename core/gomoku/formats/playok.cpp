#include "core/gomoku/formats/playok.h"

#include "core/gomoku/formats/line_builder.h"
#include "core/gomoku/formats/move_text.h"
#include "core/gomoku/gomoku_code.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {
namespace {

const QRegularExpression& tagPattern() {
    static const QRegularExpression pattern(R"re(\[\s*(\w{1,40})\s+"([^\r\n]{0,999}?)"\s*\])re");
    return pattern;
}

/// Plays the tokens, which alternate between the two seats. Returns whether the first seat ends with White.
bool playTokens(LineBuilder& line, const QString& tokens) {
    static const QRegularExpression token(R"(\d+\s*\.+|(?<entry>[^\s*]+))");
    bool isSwapped = false;
    bool isSecondSeats = false;
    for (auto found = token.globalMatch(tokens); found.hasNext() && !line.isBroken();) {
        const QString entry = found.next().captured(u"entry").toLower();
        if (entry == "black" || entry == "white") {
            isSwapped = (entry == "black") == isSecondSeats;
        } else if (!entry.isEmpty() && entry != "--") {
            line.place(pointNamed(entry.toStdString()), entry);
        }
        isSecondSeats = isSecondSeats != !entry.isEmpty();
    }
    return isSwapped;
}

} // namespace

std::vector<qsizetype> playOkGameStarts(const QString& text) {
    std::vector<qsizetype> starts;
    if (!QStringView(text).trimmed().startsWith('[')) {
        return starts;
    }
    qsizetype lastEnd = 0;
    for (const QRegularExpressionMatch& tag : tagPattern().globalMatch(text)) {
        if (starts.empty() || !QStringView(text).sliced(lastEnd, tag.capturedStart() - lastEnd).trimmed().isEmpty()) {
            starts.push_back(tag.capturedStart());
        }
        lastEnd = tag.capturedEnd();
    }
    return starts;
}

MatchRecord parsePlayOk(const QString& game, const ReadOptions& options) {
    QHash<QString, QString> tags;
    qsizetype movesAt = 0;
    for (const QRegularExpressionMatch& tag : tagPattern().globalMatch(game)) {
        const QString value = tag.captured(2).trimmed();
        tags[tag.captured(1).toLower()] = value == "?" || value == "-" ? QString() : value;
        movesAt = tag.capturedEnd();
    }
    const QStringList type = tags["gametype"].split(',');
    if (type.first().toInt() != 60 && type.first().toInt() != 61) {
        throw Refusal(GomokuCode::OtherGamesPgn);
    }
    QString tokens = game.mid(movesAt);
    const std::optional<Seat> closing = takeClosingResult(tokens);
    std::optional<Seat> winner = closing ? closing : takeClosingResult(tags["result"]);

    LineBuilder line(options, type.value(1).toInt(), Rules::Standard);
    const bool isSwapped = playTokens(line, tokens);
    MatchRecord& record = line.record();
    record.players[isSwapped ? White : Black].name = tags["black"];
    record.players[isSwapped ? Black : White].name = tags["white"];
    if (isSwapped && winner && winner != kNoSeat) {
        winner = 1 - *winner;
    }
    record.date = MatchDate::fromWords(tags["date"]);
    for (const auto& [name, tag] :
         {std::pair("EV", "event"), {"PC", "site"}, {"RO", "round"}, {"TIME", "time"}, {"TM", "timecontrol"}}) {
        if (!tags[tag].isEmpty()) {
            record.match.tree.addProperty(MoveTree::kRoot, {name, tags[tag].toStdString()});
        }
    }
    return line.finish(winner);
}

} // namespace zhanqi::gomoku
