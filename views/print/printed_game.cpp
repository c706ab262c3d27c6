#include "views/print/printed_game.h"

#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/game/status_text.h"
#include "views/print/pdf_pages.h"
#include "views/print/printed_position.h"
#include "views/style/limited_edits.h"
#include "views/text/advice_text.h"

namespace zhanqi {
namespace {

constexpr int kMostVariationsPrinted = 8;
constexpr int kLongestVariationPrinted = 40;

QString commentAt(const ReplayLine& line, MoveTree::Node node) {
    return QString::fromStdString(line.tree().stored().comment(node)).left(kLongestComment).trimmed();
}

/// Its first line, with the comments along that.
QString variationText(const ReplayLine& line, MoveTree::Node first) {
    QStringList parts;
    std::vector<MoveTree::Node> next{first};
    for (int moves = 0; !next.empty() && moves < kLongestVariationPrinted; ++moves) {
        parts += moveName(lookOf(line.game()), line.tree().move(next.front()));
        if (const QString comment = commentAt(line, next.front()); !comment.isEmpty()) {
            parts += '(' + comment.simplified() + ')';
        }
        next = line.tree().children(next.front());
    }
    return parts.join(' ');
}

QStringList remarksOn(const ReplayLine& line, int ply) {
    QStringList remarks{commentAt(line, line.nodeAt(ply))};
    if (const ReviewedMove* reviewed = line.reviewAt(ply); reviewed != nullptr && reviewed->isMarked()) {
        const QString why =
            reviewText(line.game(), line.explainedReviewAt(ply), *line.snapshotAt(ply - 1), *line.snapshotAt(ply));
        remarks += Tr::tr("%1: %2", "a verdict, and why").arg(markText(*reviewed), why);
    }
    for (const MoveTree::Node other : line.tree().children(line.nodeAt(ply - 1))) {
        if (other != line.nodeAt(ply) && remarks.size() <= kMostVariationsPrinted) {
            remarks += Tr::tr("Or: %1").arg(variationText(line, other));
        }
    }
    remarks.removeAll(QString());
    return remarks;
}

QString numberedMoves(const ReplayLine& line, int from, int to) {
    QStringList moves;
    for (int ply = from + 1; ply <= to; ++ply) {
        const Ply& played = line.plies()[ply - 1];
        const QString words = summarise(lookOf(line.game()), played, *line.snapshotAt(ply));
        moves += line.game().isNumbered(played.move)
                     ? QString("%1.\u00a0%2").arg(line.game().moveCount(line.plies().first(ply))).arg(words)
                     : words;
    }
    return moves.join("   ");
}

} // namespace

QByteArray printedGame(const ReplayLine& line, const MatchDetails& details, Seat bottom) {
    const GameLook& look = lookOf(line.game());
    const MatchHeader match = line.header();
    const Snapshot& end = *line.snapshotAt(line.length());
    QStringList players;
    for (const Seat seat : match.seats) {
        const QString name = participantName(match.playersBySeat(end)[seat]);
        players += name.isEmpty() ? QString() : Tr::tr("%1: %2", "a verdict, and why").arg(look.seatName(seat), name);
    }
    const QString title = joinParts(players).isEmpty() ? look.title() : joinParts(players);
    PdfPages pages(title);
    const QString round = details.round.isEmpty()
                              ? QString()
                              : Tr::tr("%1: %2", "a verdict, and why")
                                    .arg(Tr::tr("Round", "of a tournament"), details.round.left(kLongestName));
    pages.beginPart(title, joinParts({details.event.left(kLongestName), round, details.date.dayText(),
                                      look.rulesName(match.options.rules()), look.status().openingName(end),
                                      resultText(look, end.outcome)}));
    if (const QString preface = commentAt(line, MoveTree::kRoot); !preface.isEmpty()) {
        pages.addCommentary({}, 0, preface);
    }
    const MoveTree& notes = line.tree().stored();
    int moves = line.length();
    while (moves > 0 && line.plies()[moves - 1].move.givesUp()) {
        --moves;
    }
    // Pieces that move need a larger board, and can be shown only one move at a time.
    const bool placesPieces = look.gesture() == Gesture::Place;
    for (int from = 0, ply = 1; ply <= moves; ++ply) {
        PrintedPosition position{.framing = framingOf(match, bottom),
                                 .before = *line.snapshotAt(from),
                                 .line = line.movesTo(ply),
                                 .firstNumber = line.game().moveCount(line.plies().first(from)) + 1,
                                 .after = *line.snapshotAt(ply),
                                 .labels = notes.labels(line.nodeAt(ply)),
                                 .markup = notes.markup(line.nodeAt(ply))};
        const QStringList remarks = remarksOn(line, ply);
        if (remarks.isEmpty() && position.labels.empty() && position.markup.empty() && ply < moves) {
            continue;
        }
        const int shownFrom = placesPieces ? from : ply - 1;
        position.before = *line.snapshotAt(shownFrom);
        position.line.erase(position.line.begin(), position.line.begin() + shownFrom);
        pages.addCommentary(drawingOf(look, position), placesPieces ? 0.44 : 0.68,
                            (QStringList{numberedMoves(line, from, ply)} + remarks).join("\n\n"));
        from = ply;
    }
    for (int ply = moves + 1; ply <= line.length(); ++ply) {
        pages.addCommentary({}, 0, remarksOn(line, ply).join("\n\n"));
    }
    return pages.finish();
}

} // namespace zhanqi
