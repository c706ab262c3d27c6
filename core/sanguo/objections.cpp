#include "core/sanguo/objections.h"

namespace zhanqi::sanguo {
namespace {

std::optional<Code> objectionToStopping(const Field& field, Seat seat, Point from, Point to) {
    if (field.mayStop(seat, from, to)) {
        return std::nullopt;
    }
    return field.isHome(seat, from) ? Code::HomeHolds : Code::OthersPass;
}

std::optional<Code> objectionToCarry(const Field& field, Seat seat, Step step) {
    if (field.mode().hidden) {
        return Code::OpenPlayOnly;
    }
    if (slides(field.rank(field.occupant(step.from))) || distance(step.from, step.carrier) != 1 ||
        !field.isOwnCarrier(seat, step.carrier)) {
        return Code::NeedsCarrier;
    }
    const int direction = directionBetween(step.from, step.to);
    for (int way = direction; way != step.to - step.from + direction; way += direction) {
        for (const Point point : {step.from + way, step.carrier + way}) {
            if (!field.isEmpty(point) && point != step.from && point != step.carrier) {
                return Code::CarryBlocked;
            }
        }
    }
    return objectionToStopping(field, seat, step.carrier, step.carrierTo());
}

/// For a move of a person or a State that begins over its own carrier.
std::optional<Code> objectionToLeap(const Field& field, Seat seat, Step step) {
    const int direction = directionBetween(step.from, step.to);
    if (field.mode().hidden) {
        return Code::OpenPlayOnly;
    }
    if (!field.isEmpty(step.to)) {
        return field.firstObstacle(step.from + direction, direction) == step.to ? std::nullopt
                                                                                : std::optional(Code::LineBlocked);
    }
    for (Point over = step.from + direction; field.isOwnCarrier(seat, over) && field.isEmpty(over + direction);
         over += 2 * direction) {
        if (over + direction == step.to) {
            return std::nullopt;
        }
    }
    return Code::OneStepOnly;
}

std::optional<Code> objectionToWay(const Field& field, Seat seat, Step step) {
    const int direction = directionBetween(step.from, step.to);
    const bool walks = !slides(field.rank(field.occupant(step.from)));
    if (step.to == step.from + direction) {
        return std::nullopt;
    }
    if (walks && field.isOwnCarrier(seat, step.from + direction)) {
        return objectionToLeap(field, seat, step);
    }
    if (walks && !(isInPlain(step.from) && isInPlain(step.to))) {
        return Code::OneStepOnly;
    }
    const bool clear = distance(step.from, field.firstObstacle(step.from, direction)) >= distance(step.from, step.to);
    return clear ? std::nullopt : std::optional(Code::LineBlocked);
}

std::optional<Code> objectionToTarget(const Field& field, Seat seat, Step step) {
    if (seatOf(field.occupant(step.to)) == seat) {
        return Code::OwnPieceThere;
    }
    if (field.rank(field.occupant(step.from)) == TheState) {
        return Code::StateNeverAttacks;
    }
    if (!field.isTarget(seat, step.to)) {
        return isInPlain(step.to) ? Code::PlainIsSafe : Code::HomeIsSafe;
    }
    if (!field.mayAttackFrom(seat, step.from)) {
        return field.isHome(seat, step.from) ? Code::HomeHolds : Code::OnlyFromTheRim;
    }
    return std::nullopt;
}

std::optional<Code> objectionToOutcome(const State& state, Step attack) {
    const Field& field = state.field();
    if (field.mode().hidden || state.clashOf(attack) == Clash::AttackerWins ||
        state.clashOf(attack) == Clash::BothFall) {
        return std::nullopt;
    }
    const bool lacksCheck =
        isPerson(field.rank(field.occupant(attack.from))) && field.rank(field.occupant(attack.to)) == TheState;
    return lacksCheck ? Code::CheckFirst : Code::AttackWouldFail;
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
        return Code::StateStays;
    }
    if (!isOnBoard(step.to, field.mode().mobile)) {
        return Code::NotAMove;
    }
    if (directionBetween(step.from, step.to) == 0) {
        return Code::NotAStraightLine;
    }
    const bool attacks = step.carrier == kNoPoint && !field.isEmpty(step.to);
    std::optional<Code> code =
        attacks ? objectionToTarget(field, seat, step) : objectionToStopping(field, seat, step.from, step.to);
    if (!code) {
        code = step.carrier == kNoPoint ? objectionToWay(field, seat, step) : objectionToCarry(field, seat, step);
    }
    if (!code && attacks) {
        code = objectionToOutcome(state, step);
    } else if (!code && field.surroundsItself(step)) {
        code = Code::SelfSurrounding;
    }
    return code;
}

} // namespace zhanqi::sanguo
