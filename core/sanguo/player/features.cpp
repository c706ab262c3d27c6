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
constexpr int kMostSpareTurns = 20;

void addPerson(const Field& field, PieceId piece, Features& features) {
    const Point point = field.point(piece);
    int carriers = 0;
    for (const int direction : kDirections) {
        carriers += field.isOwnCarrier(seatOf(piece), point + direction) ? 1 : 0;
    }
    ++features[Feature::Persons];
    features[Feature::SumOfRanks] += field.rank(piece);
    features[Feature::Mounted] += !field.mode().hidden && carriers > 0 ? 1 : 0;
    if (!field.mode().mobile) {
        features[Feature::PersonsAdvance] += kReach - std::max(kRimRing, hexOf(point).ring());
    }
}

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

void addWayHome(const State& state, Seat seat, const WayHome& way, Features& features) {
    const int turnsLeft = state.turnsLeftTo(seat);
    features[Feature::MovesHome] = way.moves;
    features[Feature::StateMovesHome] = way.stateMoves;
    features[Feature::PartsHome] = state.rounds() > 0 ? way.partsHomeAfter(turnsLeft) : 0;
    features[Feature::SpareTurns] = std::clamp(turnsLeft - way.moves, 0, kMostSpareTurns);
    features[Feature::Finished] = state.isActive(seat) ? 0 : 1;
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
            army.persons[features[Feature::Persons]] = point;
            addPerson(field, piece, features);
        } else if (slides(rank)) {
            ++features[rank == Horse ? Feature::Horses : rank == Chariot ? Feature::Chariots : Feature::Crossbows];
        }
        if ((isPerson(rank) || rank == Crossbow) && statePoint != kNoPoint) {
            features[Feature::Guards] += distance(point, statePoint) <= kGuardRange ? 1 : 0;
        }
    }
    if (field.mode().mobile) {
        army.way = wayHome(field, seat);
    } else {
        territory_.update(field, seat);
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
    for (const Seat enemy : {(seat + 1) % kSeatCount, (seat + 2) % kSeatCount}) {
        const Army& army = armies_[enemy];
        for (int at = 0; at < army.features[Feature::Persons]; ++at) {
            const int closeness = std::max(0, kRange - distance(army.persons[at], statePoint));
            pressure += closeness * closeness;
        }
        features[Feature::Checks] += state.realm(enemy).checks[seat] ? 1 : 0;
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

    const int turnsLeft = state.turnsToCount();
    const auto [inSight, isNear] = mobile ? std::pair(150, 30) : std::pair(60, 12);
    PositionFeatures found{.phases = {Phase::kFull, nearness(turnsLeft, inSight), nearness(turnsLeft, isNear),
                                      nearness(inPlay, kPieceCount)}};
    const std::array<int, kSeatCount> land = mobile ? std::array<int, kSeatCount>{} : territory_.sizes();
    const int countsLeft = state.countsLeft();
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (!state.isLeft(seat)) {
            continue;
        }
        Features& features = found.bySeat[seat];
        features = armies_[seat].features;
        addStateSafety(state, seat, features);
        features[Feature::NetCaptures] = state.realm(seat).netCaptures;
        features[Feature::Land] = land[seat];
        features[Feature::LandCounted] = state.realm(seat).counted + land[seat] * countsLeft;
        if (mobile) {
            addWayHome(state, seat, armies_[seat].way, features);
        }
    }
    addThreats(state, found.bySeat);
    found.bySeat[state.turn()][Feature::ToMove] = 1;
    found.bySeat[state.lastToMove()][Feature::MovesLast] = 1;
    return found;
}

int worthOf(Rank rank, Mode mode) {
    const int worth = (mode.hidden ? kHiddenWorth : kOpenWorth)[rank];
    return mode.mobile ? kPieceWorthWhenMobile + worth / 2 : worth;
}

} // namespace zhanqi::sanguo
