#include "core/sanguo/threats.h"

#include "core/sanguo/territory.h"

namespace zhanqi::sanguo {
namespace {

void addAttackThreats(const State& state, Seat enemy, Seat seat, std::vector<Threat>& threats) {
    const Field& field = state.field();
    std::vector<Step> attacks;
    state.addAttacks(enemy, attacks);
    for (const Step attack : attacks) {
        const Threat::Way way = field.isShot(attack)                       ? Threat::Way::Shot
                                : state.clashOf(attack) == Clash::BothFall ? Threat::Way::Trade
                                                                           : Threat::Way::Attack;
        if (seatOf(field.occupant(attack.to)) == seat) {
            threats.push_back({field.occupant(attack.to), field.occupant(attack.from), way});
        }
    }
}

/// One move fills two liberties at the most, by a carry.
bool canBeSurrounded(const Field& field, Seat seat) {
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        const Point point = field.point(piece);
        if (point != kNoPoint && isInPlain(point) && field.groupAt(point).liberties <= 2) {
            return true;
        }
    }
    return false;
}

void addSurroundingThreats(const Field& field, Seat enemy, Seat seat, std::vector<Threat>& threats) {
    for (PieceId attacker = firstPieceOf(enemy); attacker < firstPieceOf(enemy + 1); ++attacker) {
        std::vector<Step> steps;
        field.addQuietSteps(attacker, steps);
        PieceSet victims;
        for (const Step step : steps) {
            Field after = field;
            after.shift(step);
            victims |= after.surroundedBy(step);
        }
        for (PieceId victim = firstPieceOf(seat); victim < firstPieceOf(seat + 1); ++victim) {
            if (victims[victim]) {
                threats.push_back({victim, attacker, Threat::Way::Surrounding});
            }
        }
    }
}

std::vector<Point> territoryOf(const Field& field, Seat seat) {
    std::vector<Point> points;
    for (const auto& [point, holder] : Territory(field).holdings()) {
        if (holder == seat) {
            points.push_back(point);
        }
    }
    return points;
}

} // namespace

std::vector<Threat> threatsTo(const State& state, Seat seat) {
    std::vector<Threat> threats;
    if (state.field().mode().hidden || state.turn() == kNoSeat) {
        return threats;
    }
    const bool isShortOfRoom = canBeSurrounded(state.field(), seat);
    for (Seat enemy = 0; enemy < kSeatCount; ++enemy) {
        if (enemy == seat || !state.isActive(enemy) || (state.rounds() > 0 && state.turnsLeftTo(enemy) == 0)) {
            continue;
        }
        addAttackThreats(state, enemy, seat, threats);
        if (isShortOfRoom) {
            addSurroundingThreats(state.field(), enemy, seat, threats);
        }
    }
    return threats;
}

Outlook outlookOf(const State& state, Step step) {
    const Field& before = state.field();
    const PieceId piece = before.occupant(step.from);
    const Seat seat = seatOf(piece);
    Outlook outlook;
    Field after = before;
    if (before.mode().hidden && before.isTarget(seat, step.to)) {
        after.move(before.occupant(step.to), kNoPoint);
        after.move(piece, step.to);
    } else {
        State next = state;
        next.play(step);
        after = next.field();
        outlook.isTrade = after.point(piece) == kNoPoint;
        outlook.threats = threatsTo(next, seat);
        const PieceId carrier = step.carrier == kNoPoint ? kNoPiece : before.occupant(step.carrier);
        std::erase_if(outlook.threats, [&](const Threat& threat) {
            return threat.victim != piece && threat.victim != carrier && threat.victim != stateOf(seat);
        });
    }
    if (!before.mode().mobile) {
        const std::vector<Point> held = territoryOf(before, seat);
        const std::vector<Point> willHold = territoryOf(after, seat);
        std::ranges::set_difference(willHold, held, std::back_inserter(outlook.gained));
        std::ranges::set_difference(held, willHold, std::back_inserter(outlook.lost));
    }
    return outlook;
}

std::vector<Step> firstMoveLines(bool mobile, Seat seat, Seat enemy) {
    Field field({.mobile = mobile});
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        field.move(piece, placesOf(seatOf(piece), mobile)[piece % kArmySize]);
    }
    std::vector<Step> lines;
    for (const Point from : placesOf(enemy, mobile)) {
        for (const int direction : kDirections) {
            const Point to = field.firstObstacle(from, direction);
            if (field.occupant(to) >= 0 && seatOf(field.occupant(to)) == seat) {
                lines.emplace_back(from, to);
            }
        }
    }
    return lines;
}

} // namespace zhanqi::sanguo
