#include "core/sanguo/player/features.h"

namespace zhanqi::sanguo {
namespace {

using AllFeatures = std::array<Features, kSeatCount>;

constexpr std::array<int, kRankCount> kOpenWorth{1050, 1140, 1230, 1320, 1420, 1540, 1680, 1880, 2250, 1950, 1420, 0};
constexpr std::array<int, kRankCount> kHiddenWorth{980, 1120, 1280, 1470, 1680, 1950, 2250, 2620, 1200, 1120, 1420, 0};
/// In the mobile game every piece counts alike at the end.
constexpr int kPieceWorthWhenMobile = 3000;

constexpr int kGuardRange = 2;
constexpr int kMostGuards = 3;
constexpr int kMostShooters = 3;
/// The turns by which an escort is likely to end later than it could.
constexpr int kEscortSlack = 6;
constexpr int kMostSpareTurns = 20;
/// From its front row, with the run across the Plain.
constexpr int kWalkFromCamp = 13;

/// What an attack would gain; nothing if it is on a State.
int gainOf(const State& state, Step attack) {
    const Field& field = state.field();
    const auto worthOn = [&](Point point) { return worthOf(field.rank(field.occupant(point)), field.mode()); };
    if (field.rank(field.occupant(attack.to)) == TheState) {
        return 0;
    }
    switch (state.clashOf(attack)) {
    case Clash::AttackerWins: return worthOn(attack.to);
    case Clash::BothFall: return worthOn(attack.to) - worthOn(attack.from);
    default: return 0;
    }
}

/// An attack that comes before its victim's turn is left to the quiescence search.
void addThreats(const State& state, AllFeatures& all) {
    constexpr int kUnit = 100;
    const Field& field = state.field();
    std::array<PieceId, kSeatCount> mostThreatened{kNoPiece, kNoPiece, kNoPiece};
    const auto note = [&](Step attack) {
        const int gain = gainOf(state, attack) / kUnit;
        const PieceId victim = field.occupant(attack.to);
        int& made = all[seatOf(field.occupant(attack.from))][Feature::BestThreatMade];
        int& worst = all[seatOf(victim)][Feature::WorstThreat];
        int& second = all[seatOf(victim)][Feature::SecondThreat];
        made = std::max(made, gain);
        if (isCarrier(field.rank(victim)) && gain > 0) {
            all[seatOf(victim)][Feature::CarrierThreats] = 1;
        }
        if (const int land = landWonBy(state, attack); land > 0) {
            int& landMade = all[seatOf(field.occupant(attack.from))][Feature::BestLandThreatMade];
            int& worstLand = all[seatOf(victim)][Feature::WorstLandThreat];
            landMade = std::max(landMade, land);
            worstLand = std::max(worstLand,
                                 (Land::around(attack.to, kReachOfCapture) & state.claims().of(seatOf(victim))).size());
        }
        second = victim == mostThreatened[seatOf(victim)] ? second : std::max(second, std::min(worst, gain));
        mostThreatened[seatOf(victim)] = gain > worst ? victim : mostThreatened[seatOf(victim)];
        worst = std::max(worst, gain);
    };
    PieceSet earlier = armyOf(state.turn());
    for (int wait = 1; wait < kSeatCount; ++wait) {
        const Seat seat = (state.turn() + wait) % kSeatCount;
        for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
            field.forEachTarget(piece, earlier, [&](Point to) { note({field.point(piece), to}); });
        }
        earlier |= armyOf(seat);
    }
}

/// Rises from 0 to Phase::kFull as `left` falls from `horizon` to 0.
int nearness(int left, int horizon) {
    return std::max(0, horizon - left) * Phase::kFull / horizon;
}

} // namespace

FeatureExtractor::FeatureExtractor(const Field& field) : field_(field), territory_(field) {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        survey(field, seat);
    }
}

void FeatureExtractor::addPerson(const Field& field, PieceId piece, Army& army) {
    const Point point = field.point(piece);
    const Rank rank = field.rank(piece);
    const Mode mode = field.mode();
    Features& features = army.features;
    army.persons[features[Feature::Persons]++] = point;
    features[Feature::SumOfRanks] += rank;
    features[Feature::Officers] += rank >= General ? 1 : 0;
    features[Feature::HasEmperor] += rank == Emperor ? 1 : 0;
    const auto holdsCarrier = [&](int direction) { return field.isOwnCarrier(seatOf(piece), point + direction); };
    if (!mode.hidden && std::ranges::any_of(kDirections, holdsCarrier)) {
        ++features[Feature::Mounted];
        army.mountedReach = std::max(army.mountedReach, reachOf(rank, mode));
    }
    if (!mode.mobile) {
        features[Feature::PersonsAdvance] += kReach - std::max(kRimRing, hexOf(point).ring());
    } else if (mode.hidden && !isInPlain(point)) {
        army.walked += std::max(0, kWalkFromCamp - movesHome(seatOf(piece), point, false));
    }
}

void FeatureExtractor::survey(const Field& field, Seat seat) {
    Army& army = armies_[seat];
    army = {};
    Features& features = army.features;
    const Point statePoint = field.point(stateOf(seat));
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        const Point point = field.point(piece);
        const Rank rank = field.rank(piece);
        if (point == kNoPoint) {
            continue;
        }
        if (field.isHome(seat, point)) {
            ++features[Feature::Home];
            continue;
        }
        ++army.inPlay;
        features[Feature::InPlain] += isInPlain(point) ? 1 : 0;
        features[Feature::InStartingPlace] += kSites[point].owner == seat ? 1 : 0;
        if (isPerson(rank)) {
            addPerson(field, piece, army);
        } else if (slides(rank)) {
            ++features[std::array{Feature::Horses, Feature::Chariots, Feature::Crossbows}[rank - Horse]];
        }
        if (field.mode().scoring == Scoring::Claims && !isInPlain(point)) {
            army.exposed = army.exposed | Land::around(point, kReachOfCapture);
        }
        if ((isPerson(rank) || rank == Crossbow) && statePoint != kNoPoint) {
            features[Feature::Guards] += distance(point, statePoint) <= kGuardRange ? 1 : 0;
        }
    }
    if (field.mode().mobile) {
        army.way = wayHome(field, seat);
    } else if (field.mode().isByNearest()) {
        territory_.update(field, seat);
    }
}

void FeatureExtractor::addClaims(const State& state, Seat seat, Features& features) const {
    const Land& held = state.claims().of(seat);
    const Army& army = armies_[seat];
    features[Feature::Claimed] = held.size();
    features[Feature::LandAtStake] = (army.exposed & held).size();
    features[Feature::LandToWin] =
        ((armies_[(seat + 1) % kSeatCount].exposed | armies_[(seat + 2) % kSeatCount].exposed) - held).size();
    const Land free = state.claims().unclaimed();
    if (free == Land()) {
        return;
    }
    Land inReach;
    for (const Point point : std::span(army.persons).first(features[Feature::Persons])) {
        const Land near = Land::around(point, reachOf(field_.rank(field_.occupant(point)), field_.mode()) + 1) & free;
        inReach = inReach | near;
        features[Feature::BestClaim] = std::max(features[Feature::BestClaim], near.size());
    }
    features[Feature::ClaimsInReach] = inReach.size();
    features[Feature::WidestMounted] = std::min(3 * army.mountedReach * (army.mountedReach + 1), free.size());
}

/// In an escort: by how many rounds the first State to get home could cut the game short.
int FeatureExtractor::roundsToSpare(const State& state) const {
    int rounds = 0;
    for (Seat seat = 0; seat < kSeatCount && field_.mode().scoring == Scoring::Escort; ++seat) {
        if (state.isActive(seat) && armies_[seat].way.stateMoves > 0) {
            rounds =
                std::max(rounds, state.turnsLeftTo(seat) + state.realm(seat).skipped - armies_[seat].way.stateMoves);
        }
    }
    return rounds;
}

void FeatureExtractor::addWayHome(const State& state, Seat seat, Features& features) const {
    const WayHome& way = armies_[seat].way;
    const int turnsLeft = state.turnsLeftTo(seat) + state.realm(seat).skipped;
    features[Feature::MovesHome] = way.moves;
    features[Feature::StateMovesHome] = way.stateMoves;
    features[Feature::Finished] = state.isActive(seat) ? 0 : 1;
    features[Feature::HasCarrier] =
        features[Feature::Persons] > 0 && features[Feature::Horses] + features[Feature::Chariots] > 0 ? 1 : 0;
    features[Feature::WalkAtRisk] =
        armies_[seat].walked * (armies_[(seat + 1) % kSeatCount].features[Feature::Crossbows] +
                                armies_[(seat + 2) % kSeatCount].features[Feature::Crossbows]);
    features[Feature::Earliness] = way.earliness();
    if (state.rounds() == 0) {
        return;
    }
    features[Feature::PartsHome] = way.partsHomeAfter(turnsLeft);
    features[Feature::PartsHomeWithDelays] = way.partsHomeAfter(turnsLeft - turnsLeft / 3);
    features[Feature::SpareTurns] = std::clamp(turnsLeft - way.moves, 0, kMostSpareTurns);
    if (field_.mode().scoring == Scoring::Escort) {
        const int firstArrival = std::max(0, turnsLeft - roundsToSpare(state));
        features[Feature::PartsAtFirstArrival] = way.partsHomeAfter(firstArrival);
        features[Feature::PartsHomeWithDelays] = way.partsHomeAfter(std::min(turnsLeft, firstArrival + kEscortSlack));
        features[Feature::StateDelay] = std::max(0, way.stateMoves - firstArrival);
    }
}

/// How hard the enemies' persons press on the seat's State, against what stands by to guard it.
void FeatureExtractor::addStateSafety(const State& state, Seat seat, Features& features) const {
    constexpr int kRange = 6;
    const Point statePoint = state.field().point(stateOf(seat));
    if (state.field().isHome(seat, statePoint) || isInPlain(statePoint)) {
        features[state.isCornered(seat) ? Feature::Checks : Feature::StateIsSafe] = 1;
        features[Feature::Guards] = 0;
        return;
    }
    int pressure = 0;
    int shooters = 0;
    for (const Seat enemy : {(seat + 1) % kSeatCount, (seat + 2) % kSeatCount}) {
        const Army& army = armies_[enemy];
        for (int at = 0; at < army.features[Feature::Persons]; ++at) {
            const int closeness = std::max(0, kRange - distance(army.persons[at], statePoint));
            pressure += closeness * closeness;
        }
        shooters += std::min(kMostShooters, army.features[Feature::Mounted]);
        features[Feature::Checks] += state.realm(enemy).checks[seat] ? 1 : 0;
    }
    if (shooters > 0) {
        features[Feature::StateInTheOpen] = shooters * state.field().emptyPointsInLineWith(statePoint);
    }
    features[Feature::Guards] = std::min(features[Feature::Guards], kMostGuards);
    features[Feature::Pressure] = pressure / (1 + features[Feature::Guards]);
}

PositionFeatures FeatureExtractor::operator()(const State& state) {
    const Field& field = state.field();
    const bool mobile = field.mode().mobile;
    int inPlay = 0;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (!field.hasSameArmy(field_, seat)) {
            survey(field, seat);
        }
        inPlay += armies_[seat].inPlay;
    }
    field_ = field;

    const int turnsLeft = std::max(0, state.turnsToCount() - kSeatCount * roundsToSpare(state));
    const auto [inSight, isNear] =
        mobile && field.mode().scoring == Scoring::Basic ? std::pair(150, 30) : std::pair(60, 12);
    PositionFeatures found{.phases = {Phase::kFull, nearness(turnsLeft, inSight), nearness(turnsLeft, isNear),
                                      field.mode().scoring == Scoring::Claims
                                          ? nearness(state.claims().unclaimed().size(), kFieldSize)
                                          : nearness(inPlay, kPieceCount)}};
    const std::array<int, kSeatCount> land =
        field.mode().isByNearest() ? territory_.sizes() : std::array<int, kSeatCount>{};
    const int countsLeft = state.countsLeft();
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (!state.isLeft(seat)) {
            continue;
        }
        Features& features = found.bySeat[seat];
        features = armies_[seat].features;
        addStateSafety(state, seat, features);
        features[Feature::NetCaptures] = state.realm(seat).netCaptures;
        features[Feature::NearestLand] = land[seat];
        features[Feature::LandCounted] = state.realm(seat).counted + land[seat] * countsLeft;
        if (state.rounds() > 0) {
            features[Feature::Tempo] =
                state.turnsLeftTo(seat) + state.realm(seat).skipped - state.turnsLeftTo(state.turn());
        }
        if (field.mode().scoring == Scoring::Claims) {
            addClaims(state, seat, features);
        }
        if (mobile) {
            addWayHome(state, seat, features);
        }
    }
    addThreats(state, found.bySeat);
    found.bySeat[state.turn()][Feature::ToMove] = 1;
    found.bySeat[state.lastToMove()][Feature::MovesLast] = 1;
    return found;
}

int landWonBy(const State& state, Step attack) {
    if (state.field().mode().scoring != Scoring::Claims || state.clashOf(attack) != Clash::AttackerWins) {
        return 0;
    }
    return (Land::around(attack.to, kReachOfCapture) - state.claims().of(seatOf(state.field().occupant(attack.from))))
        .size();
}

int worthOf(Rank rank, Mode mode) {
    const int worth = (mode.hidden ? kHiddenWorth : kOpenWorth)[rank];
    return mode.mobile ? kPieceWorthWhenMobile + worth / 2 : worth;
}

} // namespace zhanqi::sanguo
