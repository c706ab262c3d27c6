#pragma once

#include "core/game/event.h"

#include <functional>
#include <optional>

class QKeyEvent;

namespace zhanqi {

/// A piece in the hand: from a point, or from the tray.
struct Grip {
    Point point = kNoPoint;
    Kind trayKind = kHiddenKind;
};

/// Decides what the user's handling of pieces means.
class BoardInput {
public:
    virtual ~BoardInput() = default;
    /// The pieces that can move now, if that is not just any of the player's.
    virtual std::vector<Point> movablePieces() const { return {}; }
    /// Where the piece may be dropped, or nothing if it may not be picked up.
    virtual std::optional<std::vector<Move>> pickUp(const Grip& /*grip*/) { return std::nullopt; }
    /// `to` is kNoPoint away from every point. Returns false to send the piece back.
    virtual bool drop(const Grip& /*grip*/, Point /*to*/) { return false; }
    virtual bool dropOnTray(const Grip& /*grip*/) { return false; }
    /// Where pieces are placed: whose piece a click would place, if anyone's.
    virtual std::optional<Seat> seatToPlace() const { return std::nullopt; }
    /// A click there, whether or not a piece can be placed.
    virtual void place(Point /*point*/) {}
    virtual void rightClick(Point /*point*/) {}
    /// What a key that the board has no use for does while pointing there, before any shortcut. Empty for nothing.
    virtual std::function<void()> actionOf(Point /*point*/, const QKeyEvent& /*key*/) { return {}; }
};

} // namespace zhanqi
