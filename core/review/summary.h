#pragma once

#include "core/game/game.h"

/// What the verdicts of a review add up to. They come in the order of play.
namespace zhanqi {

inline constexpr std::size_t kLessons = 3;

std::vector<ReviewedMove> movesOf(Seat seat, std::span<const ReviewedMove> review);

// These three take the moves of one seat.

/// From 0 to 1. A move counts for less the less there was left to lose. Requires a move.
double accuracyOf(std::span<const ReviewedMove> moves);
/// The kLessons costliest, the worst first; fewer only if there are fewer moves.
std::vector<ReviewedMove> lessonsOf(std::span<const ReviewedMove> moves);
/// False for a review that was cut short, or went by the clock.
bool isComplete(std::span<const ReviewedMove> moves);

/// One seat's part in a finished game, with nothing hidden.
struct PlayedSeat {
    Seat seat = kNoSeat;
    Snapshot start;
    std::vector<Ply> history;
};

/// Sets ReviewedMove::turnedTo, at each seat's largest swings.
void markSwings(std::vector<ReviewedMove>& review);

/// A swing in one seat's chances, on the move that caused it.
struct TurningPoint {
    enum class Cause {
        /// The seat's own move, which was a fault.
        Fault,
        /// After a sound move, that piece's battle with a hidden one.
        Luck,
        /// The same after an inaccuracy, if it went badly.
        Risk,
        /// Anything else.
        Play
    };

    int ply = 0;
    double from = 0;
    double to = 0;
    Cause cause = Cause::Play;
};

/// The largest first. `views` has the start and the position after each ply, from any one viewpoint.
std::vector<TurningPoint> turningPointsOf(const Game& game, std::span<const ReviewedMove> moves,
                                          std::span<const Ply> plies, std::span<const Snapshot> views);

} // namespace zhanqi
