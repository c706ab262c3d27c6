#include "core/sanguo/player/motives.h"

#include "core/sanguo/outlook.h"
#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/state.h"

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
    const State before(modeOf(observation.options), observation.snapshot);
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
    return outlookOf(before, step).landChange() > 0 ? Motive::GainsTerritory : Motive::Improves;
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
    const State before(modeOf(observation.options), observation.snapshot);
    const Field& field = before.field();
    Grounds grounds{.land = outlookOf(before, step).landChange(), .threatsBefore = threatsTo(before, seat)};
    if (field.isTarget(seat, step.to)) {
        grounds.target = field.occupant(step.to);
        grounds.winChance = winChanceOf(observation, before, step);
    }
    if (field.mode().mobile) {
        const Point home = placesOf(seat, false)[kStatePlace];
        grounds.homeward = distance(step.from, home) - distance(step.to, home);
    }
    if (State after = before; !field.mode().hidden || grounds.target == kNoPiece) {
        after.play(step);
        grounds.threatsAfter = threatsTo(after, seat);
    }
    return grounds;
}

} // namespace

void explainMove(const Observation& observation, Appraisal& appraisal) {
    appraisal.motive = motiveOf(observation, Step(appraisal.move));
    appraisal.grounds = AnyValue::of(groundsOf(observation, Step(appraisal.move)));
}

} // namespace zhanqi::sanguo
