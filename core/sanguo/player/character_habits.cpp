#include "core/sanguo/player/character_habits.h"

#include "core/sanguo/field.h"
#include "core/sanguo/sanguo_detail.h"

namespace zhanqi::sanguo {
namespace {

/// What a habit can ask about a move.
struct Deed {
    Step step;
    Seat seat;
    Rank mover;
    /// kNoSeat unless it attacks.
    Seat victim;
};

/// No habit holds while its State is in danger.
template <bool (*Fits)(const Deed&)> std::vector<Move> deedsThat(const Observation& known) {
    const Snapshot& seen = known.snapshot;
    return legalMovesThat(known, [&](const Move& move) {
        const PieceId target = seen.pieceAt(move.to);
        const bool attacks = target != kNoPiece && seatOf(target) != known.seat;
        return !detailOf(seen).isInDanger(known.seat) &&
               Fits({Step(move), known.seat, rankOf(seen.pieces[seen.pieceAt(move.from)].kind),
                     attacks ? seatOf(target) : kNoSeat});
    });
}

bool attacksAnyone(const Deed& deed) {
    return deed.victim != kNoSeat;
}

bool attacksWithCrossbow(const Deed& deed) {
    return attacksAnyone(deed) && deed.mover == Crossbow;
}

bool attacksFromAfar(const Deed& deed) {
    return attacksAnyone(deed) && distance(deed.step.from, deed.step.to) > 1;
}

bool attacksTheNext(const Deed& deed) {
    return deed.victim == (deed.seat + 1) % kSeatCount;
}

bool entersThePlain(const Deed& deed) {
    return isInPlain(deed.step.to) && !isInPlain(deed.step.from);
}

bool ridesACarrier(const Deed& deed) {
    return deed.step.carrier != kNoPoint;
}

template <Rank Mover> bool isMadeBy(const Deed& deed) {
    return deed.mover == Mover;
}

} // namespace

std::vector<Habit> characterHabits() {
    return {{"shuns attacks", deedsThat<attacksAnyone>, true},
            {"attacks", deedsThat<attacksAnyone>},
            {"moves Soldiers", deedsThat<isMadeBy<Soldier>>},
            {"attacks with Crossbows", deedsThat<attacksWithCrossbow>},
            {"misses long attacks", deedsThat<attacksFromAfar>, true},
            {"enters the Plain", deedsThat<entersThePlain>},
            {"shuns the Plain", deedsThat<entersThePlain>, true},
            {"shuns carries", deedsThat<ridesACarrier>, true},
            {"moves the Emperor", deedsThat<isMadeBy<Emperor>>},
            {"holds the Emperor back", deedsThat<isMadeBy<Emperor>>, true},
            {"spares the next kingdom", deedsThat<attacksTheNext>, true}};
}

} // namespace zhanqi::sanguo
