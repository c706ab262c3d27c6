#include "core/sanguo/player/features.h"

#include "core/sanguo/player/merit.h"

#include <numeric>

namespace zhanqi::sanguo {
namespace {

float inUnitsOf(int unit, int amount) {
    return static_cast<float>(amount) * (1 / static_cast<float>(unit));
}

Seat rivalOf(Seat seat, int later) {
    return seat + later < kSeatCount ? seat + later : seat + later - kSeatCount;
}

int turnsToWait(const State& state, Seat seat) {
    return rivalOf(seat, kSeatCount - state.turn());
}

int stageOf(int turnsLeft) {
    constexpr std::array<int, kStageCount - 1> kBounds{1, 3, 6, 11, 19, 34};
    return static_cast<int>(std::ranges::count_if(kBounds, [turnsLeft](int bound) { return turnsLeft > bound; }));
}

/// The last turns are told apart, and the earlier ones taken several together.
int turnStepOf(int turnsLeft) {
    constexpr int kExactTurns = 40;
    constexpr int kTurnsOfStep = 7;
    return turnsLeft <= kExactTurns ? turnsLeft
                                    : std::min(kTurnSteps - 1, kExactTurns + (turnsLeft - kExactTurns) / kTurnsOfStep);
}

/// Whether the seat could strike back at a piece of that rank which had captured on `point`.
bool isDefended(const Field& field, Seat seat, Point point, Rank capturer) {
    const bool hidden = field.mode().hidden;
    const auto rankOn = [&](Point at) {
        return field.holdsOneOf(armyOf(seat), at) && field.mayAttackFrom(seat, at) ? field.rank(field.occupant(at))
                                                                                   : Unknown;
    };
    for (int way = 0; way < kWayCount; ++way) {
        const Point first = field.obstacleFrom(point, way);
        const Rank rank = rankOn(first);
        const bool reaches = slides(rank) || (isPerson(rank) && first == point + kDirections[way]);
        if ((reaches && fellsDefender(clash(rank, capturer, hidden))) ||
            (!hidden && field.isOwnCarrier(seat, first) && isPerson(rankOn(first + kDirections[way])))) {
            return true;
        }
    }
    return false;
}

} // namespace

FeatureExtractor::FeatureExtractor(const State& state) : field_(state.field()) {
    if (field_.mode().isByNearest()) {
        territory_.emplace(field_);
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        survey(state, seat);
    }
}

void FeatureExtractor::survey(const State& state, Seat seat) {
    armies_[seat] = surveyArmy(state.field(), seat, state.rounds() > 0, inputs_[seat]);
    if (territory_) {
        territory_->update(state.field(), seat);
    }
}

/// In an escort: by how many rounds the first State to get home could cut the game short.
int FeatureExtractor::roundsToSpare(const State& state) const {
    int rounds = 0;
    for (Seat seat = 0; seat < kSeatCount && field_.mode().scoring == Scoring::Escort; ++seat) {
        if (state.isActive(seat) && armies_[seat].way.stateMoves > 0) {
            rounds = std::max(rounds, state.turnsLeftTo(seat) - armies_[seat].way.stateMoves);
        }
    }
    return rounds;
}

/// Starts the seat's inputs afresh, but for those of the survey.
void FeatureExtractor::addKingdom(const State& state, Seat seat, int turnsLeft) {
    const Mode mode = field_.mode();
    const ArmySurvey& next = armies_[rivalOf(seat, 1)];
    const ArmySurvey& last = armies_[rivalOf(seat, 2)];
    const int variant = 2 * static_cast<int>(mode.scoring) + (state.rounds() > 0 ? 1 : 0);
    const int rivals = (state.isActive(rivalOf(seat, 1)) ? 1 : 0) + (state.isActive(rivalOf(seat, 2)) ? 1 : 0);
    // Training sees no longer games, and a count that is so far off makes no difference.
    turnsLeft = std::min(turnsLeft, !mode.mobile ? 70 : mode.hidden ? 200 : 80);
    Inputs& inputs = inputs_[seat];
    for (InputGroup& group : inputs.groups) {
        group.clear(Run::Danger);
        group.clear(Run::Prey);
    }
    InputGroup& kingdom = inputs.groups.back();
    kingdom.set(Run::Turns, turnStepOf(turnsLeft));
    kingdom.set(Run::Wait, turnsToWait(state, seat) * kSeatCount + rivals);
    kingdom.set(Run::Home, armies_[seat].home);
    kingdom.set(Run::Variant, variant);
    inputs.output = variant * kStageCount + stageOf(turnsLeft);
    inputs.amounts = {};
    inputs.amounts[Amount::TurnsLeft] = inUnitsOf(mode.mobile && mode.hidden ? 40 : 15, turnsLeft);
    inputs.amounts[Amount::RivalPersons] = inUnitsOf(10, next.count(Gear::Person) + last.count(Gear::Person));
    inputs.amounts[Amount::RivalCarriers] = inUnitsOf(4, next.count(Gear::Carrier) + last.count(Gear::Carrier));
    inputs.amounts[Amount::RivalCrossbows] = inUnitsOf(3, next.count(Gear::Crossbow) + last.count(Gear::Crossbow));
    inputs.amounts[Amount::RivalRiders] = inUnitsOf(5, next.riders + last.riders);
}

/// How hard the rivals' persons press on the seat's State, against what stands by to guard it.
void FeatureExtractor::addStateSafety(const State& state, Seat seat) {
    constexpr int kMostGuards = 3;
    constexpr int kMostShooters = 3;
    constexpr int kPressureUnit = 12;
    const Point point = field_.point(stateOf(seat));
    Inputs& inputs = inputs_[seat];
    if (field_.isHome(seat, point) || isInPlain(point)) {
        inputs.groups.back().set(Run::Checks, state.isCornered(seat) ? 1 : 0);
        return;
    }
    const int guards = std::min(armies_[seat].guards, kMostGuards);
    int shooters = 0;
    int checks = 0;
    for (const Seat rival : {rivalOf(seat, 1), rivalOf(seat, 2)}) {
        const float pressure = inUnitsOf(kPressureUnit, armies_[rival].pressureOn(point)) * inUnitsOf(1 + guards, 1);
        inputs.amounts[Amount::Pressure] += pressure;
        inputs_[rival].amounts[Amount::PressureMade] += pressure;
        shooters += std::min(kMostShooters, armies_[rival].riders);
        checks += state.realm(rival).checks[seat] ? 1 : 0;
    }
    inputs.groups.back().set(Run::Checks, checks);
    inputs.amounts[Amount::Guards] = inUnitsOf(2, guards);
    if (shooters > 0) {
        inputs.amounts[Amount::StateInTheOpen] = inUnitsOf(60, shooters * field_.emptyPointsInLineWith(point));
    }
}

void FeatureExtractor::addNearestLand(const State& state, const std::array<int, kSeatCount>& land) {
    // The land as it stands says little until the count is near.
    constexpr float kTurnsOfHalfShare = 18;
    const auto [countsLeft, counts] =
        state.rounds() > 0 ? std::pair(state.countsLeft(), kCountedRounds * kSeatCount) : std::pair(1, 1);
    const float share =
        kTurnsOfHalfShare / (kTurnsOfHalfShare + static_cast<float>(std::max(0, state.turnsToCount() - counts)));
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const float score = inUnitsOf(counts, state.realm(seat).counted + land[seat] * countsLeft);
        inputs_[seat].amounts[Amount::NearestLand] = inUnitsOf(30, land[seat]);
        inputs_[seat].forecast =
            state.isLeft(seat) ? meritOf(state, seat, std::lerp(inUnitsOf(kSeatCount, kFieldSize), score, share)) : 0;
    }
}

void FeatureExtractor::addClaims(const State& state, Seat seat) {
    const Land& held = state.claims().of(seat);
    const Land rivalsExposed = armies_[rivalOf(seat, 1)].exposed | armies_[rivalOf(seat, 2)].exposed;
    const Land free = state.claims().unclaimed();
    Inputs& inputs = inputs_[seat];
    inputs.forecast = meritOf(state, seat, static_cast<float>(held.size()));
    inputs.amounts[Amount::LandAtStake] = inUnitsOf(30, (armies_[seat].exposed & held).size());
    inputs.amounts[Amount::LandToWin] = inUnitsOf(60, (rivalsExposed - held).size());
    if (free == Land()) {
        return;
    }
    Land inReach;
    int best = 0;
    forEachPiece(armies_[seat].persons, [&](PieceId piece) {
        const Land near = Land::around(field_.point(piece), reachOf(field_.rank(piece), field_.mode()) + 1) & free;
        inReach = inReach | near;
        best = near == Land() ? best : std::max(best, near.size());
    });
    inputs.amounts[Amount::FreeLand] = inUnitsOf(70, free.size());
    inputs.amounts[Amount::BestClaim] = inUnitsOf(15, best);
    inputs.amounts[Amount::ClaimsInReach] = inUnitsOf(30, inReach.size());
}

void FeatureExtractor::addWayHome(const State& state, Seat seat, int turnsLeft) {
    // The turns by which an escort is likely to end later than it could.
    constexpr int kEscortSlack = 6;
    const ArmySurvey& army = armies_[seat];
    const WayHome& way = army.way;
    const Mode mode = field_.mode();
    Inputs& inputs = inputs_[seat];
    addEntries(field_, seat, army, inputs);
    inputs.amounts[Amount::MovesHome] = inUnitsOf(mode.hidden ? 60 : 20, way.moves);
    inputs.amounts[Amount::StateMovesHome] = inUnitsOf(8, way.stateMoves);
    if (state.rounds() == 0) {
        const auto pieces = static_cast<float>(std::accumulate(army.out.begin(), army.out.end(), army.home));
        inputs.forecast = meritOf(state, seat, pieces - costOfTurn(state) * static_cast<float>(way.moves));
    } else if (mode.hidden) {
        const bool isEscort = mode.scoring == Scoring::Escort;
        const int inTime = way.partsHomeAfter(turnsLeft);
        const int delayed = way.partsHomeAfter(isEscort ? std::min(state.turnsLeftTo(seat), turnsLeft + kEscortSlack)
                                                        : turnsLeft - turnsLeft / 4);
        inputs.amounts[Amount::HomeInTime] = inUnitsOf(4 * WayHome::kPartsOfPiece, inTime);
        inputs.amounts[Amount::HomeWithDelays] = inUnitsOf(4 * WayHome::kPartsOfPiece, delayed);
        inputs.amounts[Amount::StateDelay] = isEscort ? inUnitsOf(4, std::max(0, way.stateMoves - turnsLeft)) : 0;
        inputs.forecast = meritOf(state, seat, inUnitsOf(2 * WayHome::kPartsOfPiece, inTime + delayed));
    } else {
        inputs.forecast = meritOf(state, seat, static_cast<float>(army.home));
    }
}

void FeatureExtractor::addAttack(const State& state, Step attack) {
    const Clash result = state.clashOf(attack);
    if (!fellsDefender(result)) {
        return;
    }
    const PieceId attacker = field_.occupant(attack.from);
    const PieceId victim = field_.occupant(attack.to);
    const bool comesFirst = turnsToWait(state, seatOf(attacker)) < turnsToWait(state, seatOf(victim));
    const int harm = result == Clash::BothFall                                              ? 0
                     : isDefended(field_, seatOf(victim), attack.to, field_.rank(attacker)) ? 1
                                                                                            : 2;
    // The worse for the victim, the higher.
    const int kind = (comesFirst ? kAttackKinds / 2 : 0) + harm;
    Inputs& ofVictim = inputs_[seatOf(victim)];
    Inputs& ofAttacker = inputs_[seatOf(attacker)];
    ofVictim.of(victim).raise(Run::Danger, kind * kRankCount + field_.rank(victim));
    ofAttacker.of(attacker).raise(Run::Prey, kind * kRankCount + field_.rank(victim));
    if (field_.mode().scoring == Scoring::Claims && result == Clash::AttackerWins) {
        const Land& land = Land::around(attack.to, kReachOfCapture);
        // A threat that can be answered counts for less.
        const int unit = comesFirst ? 8 : 24;
        float& worst = ofVictim.amounts[Amount::WorstLandThreat];
        float& best = ofAttacker.amounts[Amount::BestLandThreat];
        worst = std::max(worst, inUnitsOf(unit, (land & state.claims().of(seatOf(victim))).size()));
        best = std::max(best, inUnitsOf(unit, (land - state.claims().of(seatOf(attacker))).size()));
    }
}

void FeatureExtractor::addAttacks(const State& state, Seat seat) {
    const auto add = [&](PieceSet attackers, PieceSet among) {
        forEachPiece(attackers, [&](PieceId piece) {
            field_.forEachTarget(piece, among, [&](Point to) { addAttack(state, {field_.point(piece), to}); });
        });
    };
    const ArmySurvey& next = armies_[rivalOf(seat, 1)];
    const ArmySurvey& last = armies_[rivalOf(seat, 2)];
    add(armies_[seat].persons | armies_[seat].crossbows, ~armyOf(seat));
    add(armies_[seat].carriers, next.carriers | next.crossbows | last.carriers | last.crossbows);
}

const std::array<Inputs, kSeatCount>& FeatureExtractor::operator()(const State& state) {
    // Step 1. Survey the armies that have changed.
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (!state.field().hasSameArmy(field_, seat)) {
            survey(state, seat);
        }
    }
    field_ = state.field();

    // Step 2. Forecast each kingdom's merit.
    const int spare = roundsToSpare(state);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const int turns = state.rounds() > 0 ? state.turnsLeftTo(seat) - spare : state.turnsToCount() / kSeatCount;
        const int turnsLeft = state.isActive(seat) ? std::max(0, turns) : 0;
        addKingdom(state, seat, turnsLeft);
        if (!state.isLeft(seat)) {
            inputs_[seat].forecast = 0;
        } else if (field_.mode().mobile) {
            addWayHome(state, seat, turnsLeft);
        } else if (field_.mode().scoring == Scoring::Claims) {
            addClaims(state, seat);
        }
    }
    if (territory_) {
        addNearestLand(state, territory_->sizes());
    }

    // Step 3. Add what the kingdoms do to each other.
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (state.isLeft(seat)) {
            addStateSafety(state, seat);
            addAttacks(state, seat);
        }
        inputs_[seat].amounts[Amount::Forecast] = inputs_[seat].forecast / 4;
        inputs_[seat].amounts[Amount::BestRivalForecast] =
            std::max(inputs_[rivalOf(seat, 1)].forecast, inputs_[rivalOf(seat, 2)].forecast) / 4;
    }
    return inputs_;
}

} // namespace zhanqi::sanguo
