#pragma once

#include "core/game/analysis.h"

namespace zhanqi::gomoku {

/// See ReviewedMove::theme.
inline constexpr auto kFoulFault = "foul";
inline constexpr auto kMissedFive = "missed-five";
inline constexpr auto kUnansweredFour = "unanswered-four";
inline constexpr auto kUnansweredThree = "unanswered-three";
inline constexpr auto kMissedFours = "missed-fours";
inline constexpr auto kMissedThreats = "missed-threats";
inline constexpr auto kAllowedFours = "allowed-fours";
inline constexpr auto kAllowedThreats = "allowed-threats";
inline constexpr auto kWastedThreat = "wasted-threat";
inline constexpr auto kOpeningFault = "opening";
inline constexpr auto kShapeFault = "shape";

/// The grounds of a move that was played.
struct Oversight {
    /// The other side's three or four that it leaves unanswered.
    std::vector<Point> row;
    /// The win that it allows ends with Black unable to block, since the point is a foul.
    bool isFoulTrap = false;
    /// Of the reply that is expected.
    AnyEnum reply;

    bool operator==(const Oversight&) const = default;
};

} // namespace zhanqi::gomoku
