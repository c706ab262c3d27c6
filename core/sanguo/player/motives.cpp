#include "core/sanguo/player/motives.h"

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

} // namespace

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

} // namespace zhanqi::sanguo
