#pragma once

#include "core/game/any_enum.h"
#include "core/game/any_value.h"
#include "core/game/move.h"

#include <algorithm>
#include <variant>
#include <vector>

namespace zhanqi {

/// The endings that every game has. A game adds its own in an enumeration of its own.
/// EnemiesDefeated follows a Defeated in the same ply.
enum class Ending { EnemiesDefeated, Agreed, Abandoned };
/// Likewise, the ways out of a game that every game has.
enum class Defeat { Resigned, Left };

/// Who won, without the why.
struct Result {
    /// Defeated partners included; empty for a draw or an abandoned game.
    std::vector<Seat> winners;
    /// The winners are rivals who share first place, not partners.
    bool isShared = false;
    bool isAbandoned = false;
    bool operator==(const Result&) const = default;
};

struct Outcome {
    AnyEnum ending = Ending::Abandoned;
    /// These two are as in Result.
    std::vector<Seat> winners;
    bool isShared = false;

    Result result() const { return {winners, isShared, ending == Ending::Abandoned}; }
    bool operator==(const Outcome&) const = default;
};

/// The path runs from the starting point to the target, whether or not the piece survives there. A piece that is
/// placed has only the target. Where several pieces move, the one that the move names comes first.
struct Moved {
    PieceId piece = kNoPiece;
    std::vector<Point> path;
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

/// A hidden piece is shown to all.
struct Revealed {
    PieceId piece = kNoPiece;
    Kind kind = kHiddenKind;
    /// The game's own.
    AnyEnum cause;
    bool operator==(const Revealed&) const = default;
};

struct Passed {
    Seat seat = kNoSeat;
    bool operator==(const Passed&) const = default;
};

/// What every move of type Choice announces.
struct Chose {
    /// See Snapshot::actor.
    Seat player = kNoSeat;
    int variant = Move::kNoVariant;
    bool operator==(const Chose&) const = default;
};

/// The seat's pieces leave the board with it.
struct Defeated {
    Seat seat = kNoSeat;
    AnyEnum cause = Defeat::Resigned;
    bool operator==(const Defeated&) const = default;
};

/// What the referee announces. Every seat hears the same, so an event holds a rank only when it is shown to all.
/// An AnyValue is an event that only its game has.
using Event = std::variant<Moved, Battle, Revealed, Passed, Chose, Defeated, Outcome, AnyValue>;

template <class T>
concept SharedEvent = std::is_constructible_v<Event, std::in_place_type_t<T>>;

template <class T> Event makeEvent(T event) {
    if constexpr (SharedEvent<T>) {
        return event;
    } else {
        return AnyValue::of(std::move(event));
    }
}

/// Null if the event is of another type.
template <class T> const T* eventAs(const Event& event) {
    if constexpr (SharedEvent<T>) {
        return std::get_if<T>(&event);
    } else {
        const auto* own = std::get_if<AnyValue>(&event);
        return own == nullptr ? nullptr : own->get<T>();
    }
}

/// Appends the event, unless nobody listens, as in a search.
template <class T> void announce(std::vector<Event>* events, const T& event) {
    if (events != nullptr) {
        events->push_back(makeEvent(event));
    }
}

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
            if (const T* found = eventAs<T>(event)) {
                return found;
            }
        }
        return nullptr;
    }

    template <class T> std::vector<T> all() const {
        std::vector<T> matches;
        for (const Event& event : events) {
            if (const T* found = eventAs<T>(event)) {
                matches.push_back(*found);
            }
        }
        return matches;
    }

    /// Whether it takes longer than a plain move to follow: there was a battle, or an event of the game's own.
    bool isEventful() const {
        return find<Battle>() != nullptr ||
               std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<AnyValue>(event); });
    }

    bool operator==(const Ply&) const = default;
};

} // namespace zhanqi
