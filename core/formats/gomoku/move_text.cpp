#include "core/formats/gomoku/move_text.h"

#include "core/formats/decoding.h"
#include "core/formats/gomoku/rules_hint.h"
#include "core/formats/gomoku/tree_builder.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_game.h"

#include <QRegularExpression>
#include <QUrl>

namespace zhanqi::gomoku {
namespace {

constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;

/// The moves at the end of a link in the text, or else the text without its link.
QString withLinkResolved(QString text) {
    static const QRegularExpression link(R"((?:https?://|www\.|\b[a-z\d-]{1,63}\.[a-z]{2,10}/)[!-~]{0,9999})",
                                         kAnyCase);
    static const QRegularExpression movesAtEnd(R"((?<![a-z\d])(?:(?:[a-z]\d{1,2}|pass)[-_,;/+. ]*+)++(?=[)>"']*$))",
                                               kAnyCase);
    const QRegularExpressionMatch found = link.match(text);
    if (!found.hasMatch()) {
        return text;
    }
    const QString moves = movesAtEnd.match(QUrl::fromPercentEncoding(found.captured().toLatin1())).captured();
    return moves.isEmpty() ? text.remove(found.capturedStart(), found.capturedLength()) : moves;
}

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

} // namespace

MatchRecord parseMoveText(const QByteArray& bytes, const ReadOptions& options) {
    const DecodedText decoded = decodeWhole(bytes, options.encoding);
    MatchRecord record = emptyMatch(options);
    TreeBuilder builder(record);
    MoveTree::Node node = MoveTree::kRoot;
    Seat colour = kNoSeat;
    auto found = words().globalMatch(withLinkResolved(decoded.text.normalized(QString::NormalizationForm_KC)));
    while (found.hasNext() && node != MoveTree::kNone) {
        const QRegularExpressionMatch word = found.next();
        const std::string text = word.captured().toStdString();
        const Point point = pointNamed(word.captured(u"point").toLower().toStdString());
        if (point != kNoPoint || word.hasCaptured(u"pass")) {
            node = builder.play(node, point != kNoPoint ? Move::place(point) : Move::pass(),
                                std::exchange(colour, kNoSeat));
        } else if (word.hasCaptured(u"black") || word.hasCaptured(u"white")) {
            colour = word.hasCaptured(u"black") ? Black : White;
        } else if (!word.hasCaptured(u"number")) {
            node = builder.leaveOut(node, text, decoded.warning.value_or(Code::NotAMove));
        } else if (!isNumberDue(word.captured(u"number").toInt(), record.match.tree.depth(node))) {
            node = builder.leaveOut(node, text, GomokuCode::MoveNumberOutOfOrder);
        }
    }
    builder.finishLine();
    if (node == MoveTree::kRoot) {
        throw Refusal(Code::NoMoves);
    }
    if (decoded.warning) {
        record.warnings.push_back(*decoded.warning);
    }
    return record;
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
