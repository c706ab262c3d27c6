#pragma once

#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {

/// Those that the side to move may play.
std::vector<Point> withoutFouls(const ThreatBoard& board, const PointList& list);

/// All that it may play, those near a stone first.
std::vector<Point> legalPoints(const ThreatBoard& board);

/// A point on which the colour can make an open four or two fours without a foul, or kNoPoint.
Point unstoppablePoint(const ThreatBoard& board, Colour colour);

/// Whether the side to move must stop an open four or two fours, or else make a four of its own.
bool isThreatened(const ThreatBoard& board);

/// Adds every point on which the side to move makes a four, the most dangerous first. Some may be fouls.
void listFours(const ThreatBoard& board, PointList& list);

/// For a side that is threatened, adds every move that does not lose within four: its fours, and the points that take
/// away all the unstoppable ones. Some may be fouls.
void listDefences(const ThreatBoard& board, PointList& list);

/// The moves worth a thought, none of them a foul: the fives if there are any, else the blocks of a five, else the
/// defences if threatened. Failing those, every legal move.
std::vector<Point> candidateMoves(const ThreatBoard& board);

/// With more empty points than this, a board is never out of room.
inline constexpr int kAmpleRoom = 60;
/// Whether the game is drawn, or so near its end that Black may run out of legal moves and void a forced win.
bool isOutOfRoom(const ThreatBoard& board);

} // namespace zhanqi::gomoku
