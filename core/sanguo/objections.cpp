#include "core/sanguo/objections.h"

#include "core/sanguo/sanguo_code.h"

namespace zhanqi::sanguo {
namespace {

using Objection = std::optional<AnyEnum>;

Objection objectionToStopping(const Field& field, Seat seat, Point from, Point to) {
    if (field.mayStop(seat, from, to)) {
        return std::nullopt;
    }
    return field.isHome(seat, from) ? SanguoCode::HomeHolds : SanguoCode::OthersPass;
}

Objection objectionToCarry(const Field& field, Seat seat, Step step) {
    if (field.mode().hidden) {
        return SanguoCode::OpenPlayOnly;
    }
    if (slides(field.rank(field.occupant(step.from))) || distance(step.from, step.carrier) != 1 ||
        !field.isOwnCarrier(seat, step.carrier)) {
        return SanguoCode::NeedsCarrier;
    }
    const int direction = directionBetween(step.from, step.to);
    for (int way = direction; way != step.to - step.from + direction; way += direction) {
        for (const Point point : {step.from + way, step.carrier + way}) {
            if (!field.isEmpty(point) && point != step.from && point != step.carrier) {
                return SanguoCode::CarryBlocked;
            }
        }
    }
    return objectionToStopping(field, seat, step.carrier, step.carrierTo());
}

/// For a move of a person or a State that begins over its own carrier.
Objection objectionToLeap(const Field& field, Seat seat, Step step) {
    const int direction = directionBetween(step.from, step.to);
    if (field.mode().hidden) {
        return SanguoCode::OpenPlayOnly;
    }
    if (!field.isEmpty(step.to)) {
        return field.firstObstacle(step.from + direction, direction) == step.to ? std::nullopt
                                                                                : Objection(SanguoCode::LineBlocked);
    }
    for (Point over = step.from + direction; field.isOwnCarrier(seat, over) && field.isEmpty(over + direction);
         over += 2 * direction) {
        if (over + direction == step.to) {
            return std::nullopt;
        }
    }
    return SanguoCode::OneStepOnly;
}

Objection objectionToWay(const Field& field, Seat seat, Step step) {
    const int direction = directionBetween(step.from, step.to);
    const bool walks = !slides(field.rank(field.occupant(step.from)));
    if (step.to == step.from + direction) {
        return std::nullopt;
    }
    if (walks && field.isOwnCarrier(seat, step.from + direction)) {
        return objectionToLeap(field, seat, step);
    }
    if (walks && !(isInPlain(step.from) && isInPlain(step.to))) {
        return SanguoCode::OneStepOnly;
    }
    const bool clear = distance(step.from, field.firstObstacle(step.from, direction)) >= distance(step.from, step.to);
    return clear ? std::nullopt : Objection(SanguoCode::LineBlocked);
}

Objection objectionToTarget(const Field& field, Seat seat, Step step) {
    if (seatOf(field.occupant(step.to)) == seat) {
        return Code::OwnPieceThere;
    }
    if (field.rank(field.occupant(step.from)) == TheState) {
        return SanguoCode::StateNeverAttacks;
    }
    if (!field.isTarget(seat, step.to)) {
        return isInPlain(step.to) ? SanguoCode::PlainIsSafe : SanguoCode::HomeIsSafe;
    }
    if (!field.mayAttackFrom(seat, step.from)) {
        return field.isHome(seat, step.from) ? SanguoCode::HomeHolds : SanguoCode::OnlyFromTheRim;
    }
    return std::nullopt;
}

Objection objectionToOutcome(const State& state, Step attack) {
    const Field& field = state.field();
    if (field.mode().hidden || state.clashOf(attack) == Clash::AttackerWins ||
        state.clashOf(attack) == Clash::BothFall) {
        return std::nullopt;
    }
    const bool lacksCheck =
        isPerson(field.rank(field.occupant(attack.from))) && field.rank(field.occupant(attack.to)) == TheState;
    return lacksCheck ? SanguoCode::CheckFirst : SanguoCode::AttackWouldFail;
}

} // namespace

std::optional<Reason> objectionTo(const State& state, Step step) {
    const Field& field = state.field();
    const Seat seat = state.turn();
    const PieceId piece = field.occupant(step.from);
    if (piece < 0 || seatOf(piece) != seat) {
        return Reason(piece < 0 ? Code::NoPieceThere : Code::NotYourPiece, {nameOf(step.from)});
    }
    if (field.rank(piece) == TheState && !field.mode().mobile) {
        return SanguoCode::StateStays;
    }
    if (!isOnBoard(step.to, field.mode().mobile)) {
        return Code::NotAMove;
    }
    if (directionBetween(step.from, step.to) == 0) {
        return SanguoCode::NotAStraightLine;
    }
    const bool attacks = step.carrier == kNoPoint && !field.isEmpty(step.to);
    Objection code =
        attacks ? objectionToTarget(field, seat, step) : objectionToStopping(field, seat, step.from, step.to);
    if (!code) {
        code = step.carrier == kNoPoint ? objectionToWay(field, seat, step) : objectionToCarry(field, seat, step);
    }
    if (!code && attacks) {
        code = objectionToOutcome(state, step);
    } else if (!code && field.surroundsItself(step)) {
        code = SanguoCode::SelfSurrounding;
    }
    return code ? std::optional(Reason(*code)) : std::nullopt;
}

} // namespace zhanqi::sanguo
