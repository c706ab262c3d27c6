#include "core/sanguo/player/motives.h"

#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/state.h"
#include "core/sanguo/territory.h"

namespace zhanqi::sanguo {
namespace {

bool isUnderAttack(const State& state, Point point) {
    std::vector<Step> attacks;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        state.addAttacks(seat, attacks);
    }
    return std::ranges::count(attacks, point, &Step::to) > 0;
}

Motive motiveOf(const Observation& observation, Step step) {
    const Seat seat = observation.seat;
    const State before(modeNamed(observation.options.rules()), observation.snapshot);
    const Field& field = before.field();
    const bool attacks = field.isTarget(seat, step.to);
    if (attacks && field.rank(field.occupant(step.to)) == TheState && before.clashOf(step) == Clash::AttackerWins) {
        return Motive::TakesState;
    }
    if (detailOf(observation.snapshot).isInDanger(seat)) {
        return Motive::AnswersCheck;
    }
    if (attacks) {
        return Motive::WinsTrade;
    }
    State after = before;
    after.play(step);
    if (after.realm(seat).netCaptures > before.realm(seat).netCaptures) {
        return Motive::Surrounds;
    }
    if (std::ranges::count(after.realm(seat).checks, true) > 0) {
        return Motive::GivesCheck;
    }
    if (isUnderAttack(before, step.from) && !isUnderAttack(after, step.to)) {
        return Motive::Escapes;
    }
    if (field.mode().mobile) {
        const Point home = placesOf(seat, false)[kStatePlace];
        return distance(step.to, home) < distance(step.from, home) ? Motive::HeadsHome : Motive::Improves;
    }
    const bool gains = Territory(after.field()).sizes()[seat] > Territory(field).sizes()[seat];
    return gains ? Motive::GainsTerritory : Motive::Improves;
}

/// The State first, then the persons from the highest down, and then the rest. A trade comes after any loss.
std::vector<Threat> gravestThreats(const State& state, Seat seat) {
    std::vector<Threat> threats = threatsTo(state, seat);
    // An even trade threatens nothing.
    std::erase_if(threats, [&](const Threat& threat) {
        const Rank victim = state.field().rank(threat.victim);
        return threat.way == Threat::Way::Trade &&
               (!isPerson(victim) || victim < General || victim == state.field().rank(threat.attacker));
    });
    std::ranges::stable_sort(threats, std::greater(), [&](const Threat& threat) {
        const Rank rank = state.field().rank(threat.victim);
        return std::tuple(rank == TheState, threat.way != Threat::Way::Trade, isPerson(rank), rank);
    });
    return threats;
}

double winChanceOf(const Observation& observation, const State& state, Step attack) {
    const Field& field = state.field();
    if (!field.mode().hidden) {
        return state.clashOf(attack) == Clash::AttackerWins ? 1 : 0;
    }
    const auto beats = [&](Rank rank) {
        return clash(field.rank(field.occupant(attack.from)), rank, true) == Clash::AttackerWins;
    };
    const std::vector<Deduction> deductions = Beliefs(observation).deductions();
    const auto target = std::ranges::find(deductions, field.occupant(attack.to), &Deduction::piece);
    if (target == deductions.end()) {
        return beats(field.rank(field.occupant(attack.to))) ? 1 : 0;
    }
    double chance = 0;
    for (const auto& [kind, share] : target->odds) {
        chance += beats(rankOf(kind)) ? share : 0;
    }
    return chance;
}

Grounds groundsOf(const Observation& observation, Step step) {
    const Seat seat = observation.seat;
    const State before(modeNamed(observation.options.rules()), observation.snapshot);
    const Field& field = before.field();
    const Outlook outlook = outlookOf(before, step);
    Grounds grounds{.land = static_cast<int>(std::ssize(outlook.gained) - std::ssize(outlook.lost)),
                    .threatsBefore = gravestThreats(before, seat)};
    if (field.isTarget(seat, step.to)) {
        grounds.target = field.occupant(step.to);
        grounds.winChance = winChanceOf(observation, before, step);
    }
    if (field.mode().mobile) {
        const Point home = placesOf(seat, false)[kStatePlace];
        grounds.homeward = distance(step.from, home) - distance(step.to, home);
    }
    if (State after = before; !field.mode().hidden) {
        after.play(step);
        grounds.threatsAfter = gravestThreats(after, seat);
    }
    return grounds;
}

} // namespace

void explainMove(const Observation& observation, Appraisal& appraisal) {
    appraisal.motive = motiveOf(observation, Step(appraisal.move));
    appraisal.grounds = AnyValue::of(groundsOf(observation, Step(appraisal.move)));
}

} // namespace zhanqi::sanguo
