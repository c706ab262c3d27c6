#include "core/gomoku/analysis/motives.h"

#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

/// Whether the side that has just moved could now make an open four or two fours.
bool threatens(const ThreatBoard& board) {
    return unstoppablePoint(board, other(board.turn())) != kNoPoint;
}

/// Whether each of the mover's stones is a four, until nothing can stop a five.
bool isAllFours(ThreatBoard board, const std::vector<Move>& line) {
    for (std::size_t at = 0; at < line.size() && line[at].namesPoint() && board.grid().at(line[at].to) == Empty;
         board.play(line[at++].to)) {
        const Threat made = board.threat(line[at].to, board.turn());
        if (at % 2 == 0 && (made < Threat::Four || made >= Threat::Unstoppable || at + 1 == line.size())) {
            return made >= Threat::Four;
        }
    }
    return false;
}

int openTwosAt(const ThreatBoard& board, Point point) {
    int twos = 0;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        twos += board.shape(point, direction, board.turn()) == Shape::OpenTwo ? 1 : 0;
    }
    return twos;
}

} // namespace

Motive motiveOf(ThreatBoard board, const Appraisal& appraisal) {
    const Point point = appraisal.move.to;
    const Colour own = board.turn();
    const Threat made = board.threat(point, own);
    const Threat denied = board.isFoul(point, other(own)) ? Threat::None : board.threat(point, other(own));
    if (made == Threat::Five || denied == Threat::Five) {
        return made == Threat::Five ? Motive::MakesFive : Motive::BlocksFive;
    }
    if (appraisal.winIn > 0) {
        return isAllFours(board, appraisal.line) ? Motive::WinsByFours : Motive::WinsByForce;
    }
    if (made >= Threat::Four) {
        return Motive::MakesFour;
    }
    const bool wasThreatened = threatens(board);
    const int twos = openTwosAt(board, point);
    board.play(point);
    if (wasThreatened && unstoppablePoint(board, other(own)) == kNoPoint) {
        return Motive::BlocksThree;
    }
    if (made >= Threat::OpenThree && threatens(board)) {
        return Motive::MakesThree;
    }
    if (denied == Threat::DoubleThree || denied == Threat::FourAndThree) {
        return Motive::TakesKeyPoint;
    }
    return twos > 1 ? Motive::BuildsTwos : Motive::Improves;
}

} // namespace zhanqi::gomoku
