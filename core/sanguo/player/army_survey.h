#pragma once

#include "core/sanguo/land.h"
#include "core/sanguo/player/inputs.h"
#include "core/sanguo/player/way_home.h"

namespace zhanqi::sanguo {

/// What depends on one army alone, so that it need not be found again after a rival's move.
struct ArmySurvey {
    /// Of the pieces that are not home.
    PieceSet persons;
    PieceSet carriers;
    PieceSet crossbows;
    /// In open play: the persons, and the State, that have a carrier beside them.
    PieceSet mounted;
    /// How many there are of each gear that are not home, and how many of the persons are mounted.
    std::array<int, kGearCount> out{};
    int riders = 0;
    int home = 0;
    /// The persons and Crossbows near its State.
    int guards = 0;
    /// With the other armies in its way as they stood. Empty in an open race, where it costs more than it tells.
    WayHome way;
    /// Under claims: the land that the capture of one of its pieces could win.
    Land exposed;
    /// The persons' coordinates, padded with points that are far from everything.
    std::array<std::int16_t, 16> q{};
    std::array<std::int16_t, 16> r{};

    int count(Gear gear) const { return out[static_cast<int>(gear)]; }
    /// The sum, over its persons, of the square of how far within six steps of the point they are.
    int pressureOn(Point point) const;
};

/// Replaces the pieces' inputs with those that depend on the army alone. The seat sees the board with its own pass at
/// the top.
ArmySurvey surveyArmy(const Field& field, Seat seat, bool limited, Inputs& inputs);
/// Marks the pieces that one slide, or one ride, would bring home as the board stands.
void addEntries(const Field& field, Seat seat, const ArmySurvey& army, Inputs& inputs);

template <class Visit> void forEachPiece(PieceSet pieces, Visit visit) {
    for (std::uint64_t left = pieces.to_ullong(); left != 0; left &= left - 1) {
        visit(static_cast<PieceId>(std::countr_zero(left)));
    }
}

} // namespace zhanqi::sanguo
