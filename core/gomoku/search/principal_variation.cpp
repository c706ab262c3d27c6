#include "core/gomoku/search/principal_variation.h"

#include "core/gomoku/search/score.h"
#include "core/gomoku/search/vcf.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

constexpr int kLongestOpenLine = 24;
constexpr int kVcfNodes = 400;

Point expectedMove(ThreatBoard& board, const TranspositionTable& table) {
    const Colour own = board.turn();
    if (board.has(own, Threat::Five) || board.has(other(own), Threat::Five)) {
        const std::vector<Point> moves = candidateMoves(board);
        return moves.empty() ? kNoPoint : moves.front();
    }
    if (const Point point = unstoppablePoint(board, own); point != kNoPoint || isOutOfRoom(board)) {
        return point;
    }
    const auto known = table.find(board.key());
    if (known && known->move != kNoPoint && board.grid().at(known->move) == Empty && !board.isFoul(known->move, own)) {
        return known->move;
    }
    SearchBudget budget;
    if (const ForcedWin win = findVcf(board, budget, kVcfNodes)) {
        return win.first;
    }
    if (!isThreatened(board)) {
        return kNoPoint;
    }
    const Point threatPoint = unstoppablePoint(board, other(own));
    return board.isFoul(threatPoint, own) ? kNoPoint : threatPoint;
}

} // namespace

std::vector<Point> principalVariation(ThreatBoard& board, const TranspositionTable& table, Point first, int score) {
    const int longest = isDecided(score) ? std::abs(movesToFive(score)) : kLongestOpenLine;
    const int start = board.moveCount();
    std::vector<Point> line;
    for (Point move = first; move != kNoPoint; move = expectedMove(board, table)) {
        line.push_back(move);
        if (board.threat(move, board.turn()) == Threat::Five || std::ssize(line) >= longest) {
            break;
        }
        board.play(move);
    }
    while (board.moveCount() > start) {
        board.undo();
    }
    return line;
}

} // namespace zhanqi::gomoku
