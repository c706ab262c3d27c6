#include "core/gomoku/player/character_habits.h"

#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/opening/named_openings.h"
#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/threats/tactics.h"

#include <algorithm>

namespace zhanqi::gomoku {
namespace {

/// No habit holds under an opening rule, nor when a five is due or the player can make an open four.
bool isFreeToErr(const Observation& known, const ThreatBoard& board) {
    return !isInOpening(known.snapshot) && !board.has(Black, Threat::Five) && !board.has(White, Threat::Five) &&
           unstoppablePoint(board, board.turn()) == kNoPoint;
}

/// Whether it fits the three that a stone on the point would make an open four, in that direction.
using ThreeTest = bool (*)(const Grid&, Point, int step);

/// The answers to a threat, if a three that fits is part of it.
template <ThreeTest Fits> std::vector<Move> answersTo(const Observation& known) {
    const ThreatBoard board = boardOf(known);
    const Colour enemy = other(board.turn());
    bool fits = false;
    board.points(enemy, Threat::Unstoppable).forEach([&](Point point) {
        for (int direction = 0; direction < kDirectionCount; ++direction) {
            fits = fits || (board.shape(point, direction, enemy) == Shape::OpenFour &&
                            Fits(board.grid(), point, kDirections[direction]));
        }
    });
    if (!fits || !isFreeToErr(known, board) || !isThreatened(board)) {
        return {};
    }
    const std::vector<Point> answers = candidateMoves(board);
    return legalMovesThat(known, [&](const Move& move) { return std::ranges::count(answers, move.to) > 0; });
}

bool isAnyThree(const Grid& /*grid*/, Point /*point*/, int /*step*/) {
    return true;
}

bool isDiagonalThree(const Grid& /*grid*/, Point /*point*/, int step) {
    return step != 1 && step != kStride;
}

bool isSplitThree(const Grid& grid, Point point, int step) {
    return grid.at(point - step) == grid.at(point + step);
}

/// On a turn when nothing has to be answered.
template <bool (*Fits)(const ThreatBoard&, Point)> std::vector<Move> freeMovesThat(const Observation& known) {
    const ThreatBoard board = boardOf(known);
    if (!isFreeToErr(known, board) || isThreatened(board)) {
        return {};
    }
    return legalMovesThat(known, [&](const Move& move) { return Fits(board, move.to); });
}

/// The squared distance to the last stone for an age of 0, and to the one before for 1. 0 if there is none.
int spanToRecent(const ThreatBoard& board, Point point, int age) {
    const Point stone = board.recent(age) == kNoPoint ? point : board.recent(age);
    const int across = xOf(point) - xOf(stone);
    const int up = yOf(point) - yOf(stone);
    return across * across + up * up;
}

bool makesAFour(const ThreatBoard& board, Point point) {
    return board.threat(point, board.turn()) >= Threat::Four;
}

bool makesAThree(const ThreatBoard& board, Point point) {
    const Threat threat = board.threat(point, board.turn());
    return threat == Threat::OpenThree || threat == Threat::DoubleThree || threat == Threat::FourAndThree;
}

bool blocksATwo(const ThreatBoard& board, Point point) {
    return board.threat(point, other(board.turn())) >= Threat::OpenThree;
}

bool touchesLastStone(const ThreatBoard& board, Point point) {
    const int span = spanToRecent(board, point, 0);
    return span == 1 || span == 2;
}

bool isKnightsMove(const ThreatBoard& board, Point point) {
    constexpr int kStonesOfOpening = 10;
    return board.stoneCount() < kStonesOfOpening && spanToRecent(board, point, 1) == 5;
}

bool keepsItsDistance(const ThreatBoard& board, Point point) {
    const int span = spanToRecent(board, point, 0);
    return board.stoneCount() <= 2 && span >= 4 && span <= 8;
}

/// As White the direct second stone, and as Black Kagetsu or Hogetsu.
std::vector<Move> petOpening(const Observation& known) {
    const ThreatBoard board = boardOf(known);
    return legalMovesThat(known, [&](const Move& move) {
        if (board.stoneCount() != 2 || !isFreeToErr(known, board)) {
            return isFreeToErr(known, board) && board.stoneCount() == 1 && spanToRecent(board, move.to, 0) == 1;
        }
        Snapshot after = known.snapshot;
        after.pieces.push_back({Black, kStone, move.to, move.to});
        const std::optional<int> opening = namedOpeningOf(after);
        return opening && (openingCode(*opening) == "d04" || openingCode(*opening) == "i07");
    });
}

} // namespace

std::vector<Habit> characterHabits() {
    return {{"misses threes", answersTo<isAnyThree>, true},
            {"misses diagonals", answersTo<isDiagonalThree>, true},
            {"misses split threes", answersTo<isSplitThree>, true},
            {"makes fours", freeMovesThat<makesAFour>},
            {"makes threes", freeMovesThat<makesAThree>},
            {"blocks twos", freeMovesThat<blocksATwo>},
            {"shuns blocking twos", freeMovesThat<blocksATwo>, true},
            {"touches the last stone", freeMovesThat<touchesLastStone>},
            {"opens with knight's moves", freeMovesThat<isKnightsMove>},
            {"opens at a distance", freeMovesThat<keepsItsDistance>},
            {"has a pet opening", petOpening}};
}

} // namespace zhanqi::gomoku
