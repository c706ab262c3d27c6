#include "core/gomoku/formats/move_text.h"

#include "core/gomoku/formats/line_builder.h"
#include "core/gomoku/formats/move_link.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/stone_set_up.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {
namespace {

constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;

/// Whatever none of these matches is punctuation between words.
const QRegularExpression& words() {
    static const QRegularExpression pattern(R"((?<point>[a-z]\d+))"
                                            R"(|(?<pass>--(?!>)|pass|停一?[手着]))"
                                            R"(|(?<black>black|b(?![a-z])|黑[棋方子]?))"
                                            R"(|(?<white>white|w(?![a-z])|白[棋方子]?))"
                                            R"(|第?(?<number>\d+)[手步着]?)"
                                            R"(|(?:[\p{L}\p{N}?\x{FFFD}]){1,20})",
                                            kAnyCase);
    return pattern;
}

/// People number each stone, before it or after it, or each pair. Any other number shows that a move is missing.
bool isNumberDue(int number, int played) {
    return number == played + 1 || number == played || number == played / 2 + 1;
}

/// Who is to move goes by the moves, which begin with Black, or else by the numbers of stones.
void setUpStones(Start& start, const LinkedMoves& linked) {
    Stones stones;
    for (const Colour colour : {Black, White}) {
        for (const QRegularExpressionMatch& word : words().globalMatch(linked.stones[colour])) {
            stones[colour].push_back(pointNamed(word.captured().toLower().toStdString()));
            if (stones[colour].back() == kNoPoint) {
                throw Refusal(GomokuCode::OffTheBoard, {word.captured().toStdString(), start.options[kSize]});
            }
        }
    }
    setStones(start, stones);
    start.first = linked.moves.isEmpty() && stones[Black].size() > stones[White].size() ? White : Black;
}

} // namespace

std::optional<Seat> takeClosingResult(QString& text) {
    constexpr qsizetype kLongestEnd = 40;
    // The fraction slash is what normalising makes of a half.
    static const QRegularExpression result(
        R"((?<![a-z\d/\x{2044}])(?:(?<black>1\s*[-:–]\s*0|黑[棋方]?[胜勝])|(?<white>0\s*[-:–]\s*1|白[棋方]?[胜勝]))"
        R"(|(?<half>1[/\x{2044}]2|0[.,]5|½)\s*[-:–]\s*\k<half>|和[棋局]|平局)[\s.。)\]]*$)",
        kAnyCase);
    while (!text.isEmpty() && text.back().isSpace()) {
        text.chop(1);
    }
    const QRegularExpressionMatch found = result.match(text, std::max<qsizetype>(0, text.size() - kLongestEnd));
    if (!found.hasMatch()) {
        return std::nullopt;
    }
    const Seat winner = found.hasCaptured(u"black") ? Black : (found.hasCaptured(u"white") ? Seat{White} : kNoSeat);
    text.truncate(found.capturedStart());
    return winner;
}

MatchRecord parseMoveText(QStringView text, const ReadOptions& options, std::optional<Seat> winner) {
    if (text.size() > kLongestMoveText) {
        throw Refusal(Code::NotGames);
    }
    LinkedMoves linked = withLinkResolved(text.toString().normalized(QString::NormalizationForm_KC));
    const std::optional<Seat> closing = takeClosingResult(linked.moves);
    MatchRecord empty = emptyMatch(options);
    setUpStones(empty.match.start, linked);
    const bool isSetUp = setUp().isComposed(empty.match.start);
    LineBuilder line(std::move(empty), options);
    Seat colour = kNoSeat;
    for (auto found = words().globalMatch(linked.moves); found.hasNext() && !line.isBroken();) {
        const QRegularExpressionMatch word = found.next();
        const Point point = pointNamed(word.captured(u"point").toLower().toStdString());
        if (point != kNoPoint || word.hasCaptured(u"pass")) {
            line.play(point != kNoPoint ? Move::place(point) : Move::pass(), std::exchange(colour, kNoSeat));
        } else if (word.hasCaptured(u"black") || word.hasCaptured(u"white")) {
            colour = word.hasCaptured(u"black") ? Black : White;
        } else if (word.captured().contains(QChar::ReplacementCharacter)) {
            const QString encoding = options.encoding.isEmpty() ? "UTF-8" : options.encoding;
            line.breakOff(word.captured(), {Code::TextNotDecoded, {encoding.toStdString()}});
        } else if (!word.hasCaptured(u"number")) {
            line.breakOff(word.captured(), Code::NotAMove);
        } else if (!isNumberDue(word.captured(u"number").toInt(), line.length())) {
            line.breakOff(word.captured(), GomokuCode::MoveNumberOutOfOrder);
        }
    }
    if (line.length() == 0 && !line.isBroken() && !isSetUp) {
        throw Refusal(Code::NoMoves);
    }
    return line.finish(winner ? winner : closing);
}

std::vector<Move> lineFromEmptyBoard(const Match& match) {
    std::vector<Move> line;
    const auto add = [&](const Move& move, Seat colour) {
        if (colour != std::ssize(line) % 2) {
            throw Refusal(GomokuCode::StonesDoNotAlternate);
        }
        line.push_back(move);
    };
    for (const SeenPiece& stone : playingOrder(match.refereeAt(MoveTree::kRoot).snapshot(kReferee))) {
        add(Move::place(stone.point), stone.seat);
    }
    const Referee end = match.refereeAtEnd();
    for (const Ply& ply : end.history()) {
        if (ply.move.type == Move::Type::Play || ply.move.type == Move::Type::Pass) {
            add(ply.move, ply.seat);
        }
    }
    if (!end.isOver() && end.turn() != std::ssize(line) % 2) {
        throw Refusal(GomokuCode::StonesDoNotAlternate);
    }
    return line;
}

QByteArray moveTextBytes(const MatchRecord& record) {
    std::string text;
    for (const Move& move : lineFromEmptyBoard(record.match)) {
        text += move == Move::pass() ? "--" : nameOf(move.to);
    }
    if (text.empty()) {
        throw Refusal(Code::NoMoves);
    }
    return QByteArray::fromStdString(text + '\n');
}

} // namespace zhanqi::gomoku
