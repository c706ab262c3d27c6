#include "core/sanguo/player/army_survey.h"

#include "core/sanguo/claims.h"

namespace zhanqi::sanguo {
namespace {

enum Zone : std::uint8_t { StartingPlace, OpenField, Plain, OwnPass };

/// A straight way into the pass.
struct Approach {
    /// In kDirections.
    std::uint8_t way = 0;
    std::uint8_t steps = 0;
};

/// A point as one seat sees it.
struct Spot {
    std::uint8_t place = 0;
    /// What becomes of each of kDirections.
    std::array<std::uint8_t, kWayCount> ways{};
    /// Two at most, and then ones of no steps.
    std::array<Approach, 3> approaches{};
};

using Spots = std::array<Spot, kCellCount>;

Spots findSpots(Seat seat) {
    const std::vector<Point> points = pointsUpTo(Terrain::Camp);
    std::vector<Point> places;
    std::ranges::copy_if(points, std::back_inserter(places),
                         [](Point point) { return hexOf(point).q <= hexOf(point).s(); });
    const int sixths = (kSeatCount - seat) % kSeatCount * 2;
    Spots spots{};
    for (const Point point : points) {
        Hex hex = hexOf(point);
        for (int turn = 0; turn < sixths; ++turn) {
            hex = hex.turned();
        }
        Spot& spot = spots[point];
        spot.place = std::ranges::lower_bound(places, pointAt({std::min(hex.q, hex.s()), hex.r})) - places.begin();
        for (std::uint8_t way = 0, found = 0; way < kWayCount; ++way) {
            spot.ways[way] =
                (hex.q > hex.s() ? 2 * kWayCount + kWayCount / 2 - way - sixths : way + sixths) % kWayCount;
            Point to = point;
            while (isOnBoard(to, true) && passOwner(to) != seat) {
                to += kDirections[way];
            }
            if (to != point && passOwner(to) == seat) {
                spot.approaches[found++] = {way, static_cast<std::uint8_t>(distance(point, to))};
            }
        }
    }
    return spots;
}

const Spots& spotsOf(Seat seat) {
    static const std::array<Spots, kSeatCount> spots{findSpots(Wei), findSpots(Shu), findSpots(Wu)};
    return spots[seat];
}

/// For each piece: the carriers beside a rider, or the riders beside a carrier.
std::array<int, kArmySize> findPartners(const Field& field, Seat seat, ArmySurvey& army, Inputs& inputs) {
    std::array<int, kArmySize> partners{};
    const Spots& spots = spotsOf(seat);
    const PieceSet riders = field.mode().mobile ? army.persons | PieceSet(1) << stateOf(seat) : army.persons;
    forEachPiece(field.mode().hidden ? PieceSet() : army.carriers, [&](PieceId carrier) {
        for (int way = 0; way < kWayCount; ++way) {
            const Point point = field.point(carrier) - kDirections[way];
            if (field.holdsOneOf(riders, point) && !field.isHome(seat, point)) {
                const PieceId rider = field.occupant(point);
                ++partners[rider % kArmySize];
                ++partners[carrier % kArmySize];
                army.riders += army.persons[rider] && !army.mounted[rider] ? 1 : 0;
                army.mounted[rider] = true;
                inputs.of(rider).raise(Run::Mount, spots[point].place * kWayCount + spots[point].ways[way]);
            }
        }
    });
    return partners;
}

/// Sorts out the pieces that are not home, and returns all that are on the board.
PieceSet muster(const Field& field, Seat seat, ArmySurvey& army) {
    constexpr std::int16_t kFarAway = 100;
    army.q.fill(kFarAway);
    std::array<std::uint64_t, kGearCount> byGear{};
    std::uint64_t all = 0;
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        const Point point = field.point(piece);
        if (point == kNoPoint) {
            continue;
        }
        all |= std::uint64_t{1} << piece;
        if (field.isHome(seat, point)) {
            ++army.home;
            continue;
        }
        if (isPerson(field.rank(piece))) {
            army.q[army.count(Gear::Person)] = static_cast<std::int16_t>(hexOf(point).q);
            army.r[army.count(Gear::Person)] = static_cast<std::int16_t>(hexOf(point).r);
        }
        byGear[gearOf(field.rank(piece))] |= std::uint64_t{1} << piece;
        ++army.out[gearOf(field.rank(piece))];
    }
    army.persons = byGear[gearOf(Soldier)];
    army.carriers = byGear[gearOf(Horse)];
    army.crossbows = byGear[gearOf(Crossbow)];
    return all;
}

/// Whether a piece could make the approach, if the one on `partner` went too. That is `from` if it goes alone.
bool isClear(const Field& field, Point from, Approach approach, Point partner) {
    const Point obstacle = field.obstacleFrom(from, approach.way);
    return distance(from, obstacle == partner ? field.obstacleFrom(partner, approach.way) : obstacle) > approach.steps;
}

/// A ride that leaves the carrier outside has the higher input, since the carrier can go back for more.
void addRide(const Field& field, PieceId rider, Approach approach, InputGroup& group) {
    const Point from = field.point(rider);
    for (const int side : kDirections) {
        const Point carrier = from + side;
        if (field.isOwnCarrier(seatOf(rider), carrier) && passOwner(carrier) == kNoSeat &&
            isClear(field, from, approach, carrier) && isClear(field, carrier, approach, from)) {
            const bool staysOut = passOwner(carrier + approach.steps * kDirections[approach.way]) == kNoSeat;
            group.raise(Run::Entry, 2 * gearOf(field.rank(rider)) + (staysOut ? 1 : 0));
        }
    }
}

} // namespace

int ArmySurvey::pressureOn(Point point) const {
    constexpr std::int16_t kRange = 6;
    // All in 16 bits, so that the compiler takes eight persons at a time.
    const auto size = [](std::int16_t offset) { return std::max(offset, static_cast<std::int16_t>(-offset)); };
    const auto targetQ = static_cast<std::int16_t>(hexOf(point).q);
    const auto targetR = static_cast<std::int16_t>(hexOf(point).r);
    std::int16_t pressure = 0;
    ZHANQI_UNROLL(1)
    for (std::size_t at = 0; at < q.size(); ++at) {
        const auto across = static_cast<std::int16_t>(q[at] - targetQ);
        const auto up = static_cast<std::int16_t>(r[at] - targetR);
        const std::int16_t steps =
            std::max(std::max(size(across), size(up)), size(static_cast<std::int16_t>(across + up)));
        const auto closeness = static_cast<std::int16_t>(kRange - std::min(kRange, steps));
        pressure = static_cast<std::int16_t>(pressure + closeness * closeness);
    }
    return pressure;
}

ArmySurvey surveyArmy(const Field& field, Seat seat, bool limited, Inputs& inputs) {
    constexpr int kGuardRange = 2;
    const Mode mode = field.mode();
    const Spots& spots = spotsOf(seat);
    ArmySurvey army;
    inputs.groups = {};
    const PieceSet pieces = muster(field, seat, army);
    const std::array<int, kArmySize> partners = findPartners(field, seat, army, inputs);
    forEachPiece(pieces, [&](PieceId piece) {
        const Point point = field.point(piece);
        const Rank rank = field.rank(piece);
        const Zone zone = field.isHome(seat, point)     ? OwnPass
                          : isInPlain(point)            ? Plain
                          : kSites[point].owner == seat ? StartingPlace
                                                        : OpenField;
        InputGroup& group = inputs.groups[piece - firstPieceOf(seat)];
        group.set(Run::Place, gearOf(rank) * kPlaceCount + spots[point].place);
        group.set(Run::Role, (rank * kZoneCount + zone) * (kMostPartners + 1) +
                                 std::min(partners[piece - firstPieceOf(seat)], kMostPartners));
        group.set(Run::StepsToGo, gearOf(rank) * (kLongestWay + 1) +
                                      (mode.mobile ? movesHome(seat, point, false) : hexOf(point).ring()));
        if (mode.scoring == Scoring::Claims && zone != Plain) {
            army.exposed = army.exposed | Land::around(point, kReachOfCapture);
        }
    });
    if (const Point state = field.point(stateOf(seat)); state != kNoPoint && !field.isHome(seat, state)) {
        forEachPiece(army.persons | army.crossbows,
                     [&](PieceId piece) { army.guards += distance(field.point(piece), state) <= kGuardRange ? 1 : 0; });
    }
    if (mode.mobile && (mode.hidden || !limited)) {
        army.way = wayHome(field, seat);
    }
    return army;
}

void addEntries(const Field& field, Seat seat, const ArmySurvey& army, Inputs& inputs) {
    const Spots& spots = spotsOf(seat);
    forEachPiece(army.carriers | army.crossbows | army.mounted, [&](PieceId piece) {
        const Point from = field.point(piece);
        InputGroup& group = inputs.groups[piece - firstPieceOf(seat)];
        group.clear(Run::Entry);
        for (const Approach* approach = spots[from].approaches.data(); approach->steps > 0; ++approach) {
            if (army.mounted[piece]) {
                addRide(field, piece, *approach, group);
            } else if (isClear(field, from, *approach, from)) {
                group.set(Run::Entry, 2 * gearOf(field.rank(piece)));
            }
        }
    });
}

} // namespace zhanqi::sanguo
