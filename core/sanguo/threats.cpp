#include "core/sanguo/threats.h"

#include <tuple>

namespace zhanqi::sanguo {
namespace {

constexpr double kLeastChance = 1.0 / 3;

bool isGoodTrade(Rank attacker, Rank defender) {
    return attacker == Crossbow && isPerson(defender) && defender >= General;
}

void addAttackThreats(const State& state, Seat enemy, Seat seat, std::vector<Threat>& threats) {
    const Field& field = state.field();
    std::vector<Step> attacks;
    state.addAttacks(enemy, attacks);
    for (const Step attack : attacks) {
        const Threat::Way way = field.isShot(attack)                       ? Threat::Way::Shot
                                : state.clashOf(attack) == Clash::BothFall ? Threat::Way::Trade
                                                                           : Threat::Way::Attack;
        const Threat threat{field.occupant(attack.to), field.occupant(attack.from), way};
        if (seatOf(threat.victim) == seat &&
            (way != Threat::Way::Trade || isGoodTrade(field.rank(threat.attacker), field.rank(threat.victim)))) {
            threats.push_back(threat);
        }
    }
}

/// That a hidden attack along a clear line would be legal, and would win or make a good trade.
double chanceOfHarm(const State& state, Step attack, const RankOdds& odds) {
    const PieceId attacker = state.field().occupant(attack.from);
    const PieceId victim = state.field().occupant(attack.to);
    const bool mayTakeState = state.realm(seatOf(attacker)).checks[seatOf(victim)];
    double chance = 0;
    for (const Rank own : kRanks) {
        const bool reaches = slides(own) || (isPerson(own) && distance(attack.from, attack.to) == 1);
        for (const Rank other : kRanks) {
            const bool wins = clash(own, other, true) == Clash::AttackerWins && (other != TheState || mayTakeState);
            chance += reaches && (wins || isGoodTrade(own, other)) ? odds[attacker][own] * odds[victim][other] : 0;
        }
    }
    return chance;
}

void addHiddenThreats(const State& state, Seat enemy, Seat seat, const RankOdds& odds, std::vector<Threat>& threats) {
    const Field& field = state.field();
    for (PieceId attacker = firstPieceOf(enemy); attacker < firstPieceOf(enemy + 1); ++attacker) {
        const Point from = field.point(attacker);
        if (from == kNoPoint || !field.mayAttackFrom(enemy, from)) {
            continue;
        }
        for (const int direction : kDirections) {
            const Point to = field.firstObstacle(from, direction);
            if (!field.isTarget(enemy, to) || seatOf(field.occupant(to)) != seat) {
                continue;
            }
            if (const double chance = chanceOfHarm(state, {from, to}, odds); chance >= kLeastChance) {
                threats.push_back({field.occupant(to), attacker, Threat::Way::Attack, chance});
            }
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

} // namespace

std::vector<Threat> threatsTo(const State& state, Seat seat, const RankOdds& odds) {
    const Field& field = state.field();
    std::vector<Threat> threats;
    for (Seat enemy = 0; enemy < kSeatCount && state.turn() != kNoSeat; ++enemy) {
        if (enemy == seat || !state.isActive(enemy) || (state.rounds() > 0 && state.turnsLeftTo(enemy) == 0)) {
            continue;
        }
        if (field.mode().hidden) {
            addHiddenThreats(state, enemy, seat, odds, threats);
        } else {
            addAttackThreats(state, enemy, seat, threats);
        }
        // An unknown piece is taken to step, which any can.
        if (canBeSurrounded(field, seat)) {
            addSurroundingThreats(field, enemy, seat, threats);
        }
    }
    std::ranges::stable_sort(threats, std::greater(), [&](const Threat& threat) {
        const Rank rank = field.rank(threat.victim);
        return std::tuple(rank == TheState, threat.way != Threat::Way::Trade, isPerson(rank), rank);
    });
    return threats;
}

std::vector<Threat> threatsBy(const State& state, Seat seat, const RankOdds& odds) {
    std::vector<Threat> threats;
    for (const Seat rival : {(seat + 1) % kSeatCount, (seat + 2) % kSeatCount}) {
        std::ranges::copy_if(threatsTo(state, rival, odds), std::back_inserter(threats), [seat](const Threat& threat) {
            return seatOf(threat.attacker) == seat && threat.chance > 0.5;
        });
    }
    return threats;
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
