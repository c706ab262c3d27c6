#pragma once

#include "core/game/event.h"

/// Sanguo's own moves and events, and the codes that it puts into shared ones.
namespace zhanqi::sanguo {

enum class SanguoEnding { Counted, AllHome, LastRound };
enum class SanguoDefeat { StateLost };

/// Whether the kingdoms were ranked.
inline bool isRanked(AnyEnum ending) {
    return ending.as<SanguoEnding>().has_value();
}

/// How a piece gets where it goes, as far as everyone can see. Any but Plain is announced, before the Moved. A carry
/// has two of those, the rider's first.
enum class Gait { Plain, Hop, Carry, Shot };

inline Gait gaitOf(const Ply& ply) {
    const Gait* gait = ply.find<Gait>();
    return gait == nullptr ? Gait::Plain : *gait;
}

/// Where the piece stands that goes along with the one that moves, or kNoPoint.
inline Point carrierOf(const Move& move) {
    return move.variant == Move::kNoVariant ? kNoPoint : move.variant;
}

inline Move moveWith(Point from, Point to, Point carrier) {
    return Move::play(from, to, carrier == kNoPoint ? Move::kNoVariant : carrier);
}

struct Surrounded {
    std::vector<PieceId> pieces;
    bool operator==(const Surrounded&) const = default;
};

/// The seat holds so many more points of land.
struct Claimed {
    Seat seat = kNoSeat;
    int points = 0;
    bool operator==(const Claimed&) const = default;
};

/// The first State of an escort is home, so this round is the last.
struct Escorted {
    Seat seat = kNoSeat;
    bool operator==(const Escorted&) const = default;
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

} // namespace zhanqi::sanguo
