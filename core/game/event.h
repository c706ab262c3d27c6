#pragma once

#include "core/game/move.h"

#include <variant>
#include <vector>

namespace zhanqi {

/// The match index stores these numbers, so new ones go last.
enum class Ending { EnemiesDefeated, NoBattles, Agreed, Abandoned, Row, Foul, NoRoom, Counted, AllHome, TwoPasses };

struct Outcome {
    Ending ending = Ending::Abandoned;
    /// Defeated partners included; empty for a draw or an abandoned game.
    std::vector<Seat> winners;
    bool isRanked() const { return ending == Ending::Counted || ending == Ending::AllHome; }
    /// The winners are rivals who share first place, not partners.
    bool isShared() const { return isRanked() && winners.size() > 1; }
    bool operator==(const Outcome&) const = default;
};

/// How a piece gets where it goes, as far as everyone can see.
enum class Gait { Plain, Hop, Carry, Shot };

/// The path runs from the starting point to the target, whether or not the piece survives there.
/// A piece that is placed has only the target. A carry has two of these, the rider's first.
struct Moved {
    PieceId piece = kNoPiece;
    std::vector<Point> path;
    Gait gait = Gait::Plain;
    bool operator==(const Moved&) const = default;
};

/// In a stand-off neither falls.
struct Battle {
    PieceId attacker = kNoPiece;
    PieceId defender = kNoPiece;
    bool attackerFell = false;
    bool defenderFell = false;
    bool isStandOff() const { return !attackerFell && !defenderFell; }
    bool operator==(const Battle&) const = default;
};

struct Revealed {
    enum class Cause { Scouted, CommanderFell };
    PieceId piece = kNoPiece;
    Kind kind = kHiddenKind;
    Cause cause = Cause::Scouted;
    bool operator==(const Revealed&) const = default;
};

struct Passed {
    Seat seat = kNoSeat;
    bool operator==(const Passed&) const = default;
};

/// The seat's pieces leave the board with it.
struct Defeated {
    enum class Cause { FlagLost, NoMove, TooManySkips, Resigned, Left, StateLost };
    Seat seat = kNoSeat;
    Cause cause = Cause::Resigned;
    bool operator==(const Defeated&) const = default;
};

struct Surrounded {
    std::vector<PieceId> pieces;
    bool operator==(const Surrounded&) const = default;
};

/// `by` may take the State of `target` on its next turn.
struct Check {
    Seat by = kNoSeat;
    Seat target = kNoSeat;
    bool operator==(const Check&) const = default;
};

/// The group that holds the seat's State is one move from being surrounded.
struct Cornered {
    Seat seat = kNoSeat;
    bool operator==(const Cornered&) const = default;
};

/// All that the seat has left is home, and it takes no more turns.
struct Finished {
    Seat seat = kNoSeat;
    bool operator==(const Finished&) const = default;
};

/// What the referee announces. Every seat hears the same, so an event holds a rank only when it is shown to all.
using Event = std::variant<Moved, Battle, Revealed, Passed, Defeated, Surrounded, Check, Cornered, Finished, Outcome>;

/// A move that was played, whose turn it was, and what came of it.
struct Ply {
    Move move;
    Seat seat = kNoSeat;
    std::vector<Event> events;
    /// See Snapshot::actor.
    Seat actor = kNoSeat;

    /// The first event of that type, or null.
    template <class T> const T* find() const {
        for (const Event& event : events) {
            if (const T* found = std::get_if<T>(&event)) {
                return found;
            }
        }
        return nullptr;
    }

    template <class T> std::vector<T> all() const {
        std::vector<T> matches;
        for (const Event& event : events) {
            if (const T* found = std::get_if<T>(&event)) {
                matches.push_back(*found);
            }
        }
        return matches;
    }

    bool operator==(const Ply&) const = default;
};

} // namespace zhanqi
