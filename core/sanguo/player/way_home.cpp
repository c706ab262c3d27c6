#include "core/sanguo/player/way_home.h"

#include "core/sanguo/sanguo_detail.h"

#include <span>

namespace zhanqi::sanguo {
namespace {

using MoveTable = std::array<std::int8_t, kCellCount>;

/// The places in the first one, two and three rows of a pass.
constexpr std::array kRoomUpToRow{6, 11, 15};
/// The moves that a carrier needs to fetch a rider from anywhere.
constexpr int kFetching = 2;

/// Breadth first, outwards from the pass. Every move can be played backwards, so that gives the way in.
MoveTable tableOf(Seat seat, bool sliding) {
    MoveTable moves;
    moves.fill(-1);
    std::vector<Point> queue(placesOf(seat, false).begin(), placesOf(seat, false).end());
    std::ranges::for_each(queue, [&](Point point) { moves[point] = 0; });
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Point from = queue[head];
        for (const int direction : kDirections) {
            const auto reaches = [&](Point to) {
                return sliding || to == from + direction || (isInPlain(from) && isInPlain(to));
            };
            for (Point to = from + direction; isOnBoard(to, true) && reaches(to); to += direction) {
                if (moves[to] < 0 && passOwner(to) == kNoSeat) {
                    moves[to] = static_cast<std::int8_t>(moves[from] + 1);
                    queue.push_back(to);
                }
            }
        }
    }
    return moves;
}

const std::array<std::array<MoveTable, kSeatCount>, 2> kMoveTables{
    {{tableOf(Wei, false), tableOf(Shu, false), tableOf(Wu, false)},
     {tableOf(Wei, true), tableOf(Shu, true), tableOf(Wu, true)}}};

/// Whether the piece has one move into its pass, as the board stands.
bool canEnter(const Field& field, Seat seat, Point from, bool sliding) {
    return std::ranges::any_of(kDirections, [&](int direction) {
        Point to = from + direction;
        while (sliding && field.isEmpty(to) && passOwner(to) != seat) {
            to += direction;
        }
        return field.isEmpty(to) && passOwner(to) == seat;
    });
}

int movesAlone(const Field& field, Seat seat, Point from, bool sliding) {
    const int moves = movesHome(seat, from, sliding);
    return moves == 1 && !canEnter(field, seat, from, sliding) ? 2 : moves;
}

/// For each place of the seat's camp, the fewest pieces that must step aside to let one out from there. Those that
/// slide are not counted, since they leave first.
std::array<int, kArmySize> blockersInCamp(const Field& field, Seat seat) {
    const auto& places = placesOf(seat, true);
    std::array<int, kArmySize> blockers{};
    const auto through = [&](int place) {
        const PieceId piece = field.occupant(places[place]);
        return blockers[place] + (piece >= 0 && !slides(field.rank(piece)) ? 1 : 0);
    };
    int place = kRoomUpToRow.front();
    // The row in front is one longer, and the two places ahead lie that many and one fewer places back.
    for (int length = kRoomUpToRow.front() - 1; place < kArmySize; --length) {
        for (const int end = place + length; place < end; ++place) {
            blockers[place] = std::min(through(place - length - 1), through(place - length));
        }
    }
    return blockers;
}

/// A carrier that is home cannot go back for anyone, so a ride counts only if it leaves the carrier outside.
int movesRiding(const Field& field, Seat seat, Point rider, Point carrier) {
    const auto isFree = [&](Point point) { return field.isEmpty(point) || point == rider || point == carrier; };
    const auto leadsIn = [&](int direction) {
        for (int way = direction; isFree(rider + way) && isFree(carrier + way); way += direction) {
            if (passOwner(rider + way) == seat) {
                return passOwner(carrier + way) == kNoSeat;
            }
        }
        return false;
    };
    const int moves = movesHome(seat, rider, true);
    return moves == 1 && std::ranges::none_of(kDirections, leadsIn) ? 2 : moves;
}

bool canSlideNextTo(const Field& field, Point carrier, Point rider) {
    const Hex gap{hexOf(rider).q - hexOf(carrier).q, hexOf(rider).r - hexOf(carrier).r};
    if (std::min({std::abs(gap.q), std::abs(gap.r), std::abs(gap.s())}) > 1) {
        return false;
    }
    return std::ranges::any_of(kDirections, [&](int direction) {
        int left = gap.ring();
        for (Point to = carrier + direction; left > 1 && field.isEmpty(to) && distance(to, rider) < left;
             to += direction) {
            --left;
        }
        return left == 1;
    });
}

/// A piece that is not home yet.
struct Traveller {
    Point point = kNoPoint;
    Rank rank = Unknown;
    int moves = 0;
    bool hasCarrier = false;
};

/// Gives the carrier to the free rider whose way it shortens most.
void assignCarrier(const Field& field, Seat seat, Point carrier, std::span<Traveller> travellers) {
    Traveller* chosen = nullptr;
    int mostSaved = 0;
    for (Traveller& rider : travellers) {
        if (slides(rider.rank) || rider.hasCarrier) {
            continue;
        }
        const bool isMounted = distance(carrier, rider.point) == 1;
        const int saved = rider.moves - (isMounted ? movesRiding(field, seat, rider.point, carrier)
                                                   : 1 + movesHome(seat, rider.point, true));
        if (saved > mostSaved && (isMounted || canSlideNextTo(field, carrier, rider.point))) {
            chosen = &rider;
            mostSaved = saved;
        }
    }
    if (chosen != nullptr) {
        chosen->moves -= mostSaved;
        chosen->hasCarrier = true;
    }
}

/// In open play, those who are far from home wait for a carrier.
void planRides(const Field& field, Seat seat, std::span<Traveller> travellers) {
    if (field.mode().hidden || std::ranges::none_of(travellers, isCarrier, &Traveller::rank)) {
        return;
    }
    bool isAnyoneWaiting = false;
    for (Traveller& rider : travellers) {
        const int moves = kFetching + movesHome(seat, rider.point, true);
        if (!slides(rider.rank) && moves < rider.moves) {
            rider.moves = moves;
            isAnyoneWaiting = true;
        }
    }
    for (Traveller& carrier : travellers) {
        if (isCarrier(carrier.rank)) {
            assignCarrier(field, seat, carrier.point, travellers);
            // Its last ride brings it to the pass, so going back for a rider costs it nothing.
            carrier.moves = isAnyoneWaiting ? 1 : carrier.moves;
        }
    }
}

/// In hidden play nobody hops, so a piece in the camp has to wait for those in front of it.
void planExits(const Field& field, Seat seat, std::span<Traveller> travellers) {
    const std::array<int, kArmySize> blockers = blockersInCamp(field, seat);
    const auto& places = placesOf(seat, true);
    for (Traveller& traveller : travellers) {
        const Site site = kSites[traveller.point];
        if (site.terrain == Terrain::Camp && site.owner == seat && !isPerson(traveller.rank)) {
            traveller.moves += blockers[std::ranges::find(places, traveller.point) - places.begin()];
        }
    }
}

/// Each walker heads for the nearest free place of the front row, if there is one.
void planWalks(const Field& field, Seat seat, std::span<Traveller> travellers) {
    for (Traveller& walker : travellers) {
        std::optional<int> steps;
        for (const Point place : std::span(placesOf(seat, false)).first(kRoomUpToRow.front())) {
            if (field.isEmpty(place) && !slides(walker.rank)) {
                steps = std::min(steps.value_or(kCellCount), distance(walker.point, place));
            }
        }
        walker.moves = std::max(walker.moves, steps.value_or(0));
    }
}

int scoreAtHome(const WayHome& way) {
    return way.home + (way.stateMoves == 0 ? way.stateWorth - 1 : 0);
}

std::array<int, kArmySize> withoutState(const WayHome& way) {
    std::array<int, kArmySize> others = way.movesOfEach;
    if (way.stateMoves > 0) {
        std::shift_left(std::ranges::find(others, way.stateMoves), others.end(), 1);
        others.back() = 0;
    }
    return others;
}

/// How many of these journeys, in parts, are made in so many turns.
int partsAfter(const std::array<int, kArmySize>& journeys, int turns) {
    int parts = 0;
    for (const int needed : journeys) {
        if (needed == 0 || needed > turns) {
            return parts + (needed == 0 ? 0 : WayHome::kPartsOfPiece * turns / needed);
        }
        parts += WayHome::kPartsOfPiece;
        turns -= needed;
    }
    return parts;
}

} // namespace

int movesHome(Seat seat, Point point, bool sliding) {
    return kMoveTables[sliding ? 1 : 0][seat][point];
}

WayHome wayHome(const Field& field, Seat seat, Way kind) {
    // Step 1. Count the pieces that are home, and how many of them stand behind each row.
    std::array<Traveller, kArmySize> all;
    std::size_t out = 0;
    int home = 0;
    std::array<int, kRoomUpToRow.size()> behindRow{};
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        const Point point = field.point(piece);
        if (point != kNoPoint && field.isHome(seat, point)) {
            ++home;
            for (int row = 0; row < hexOf(point).ring() - kFieldRing - 1; ++row) {
                ++behindRow[row];
            }
        } else if (point != kNoPoint) {
            all[out++] = {point, field.rank(piece), movesAlone(field, seat, point, slides(field.rank(piece)))};
        }
    }
    // Step 2. Find the moves that each of the others needs.
    const std::span travellers = std::span(all).first(out);
    if (field.mode().hidden && kind == Way::Quick) {
        planExits(field, seat, travellers);
    }
    if (kind == Way::Quick) {
        planRides(field, seat, travellers);
    } else {
        planWalks(field, seat, travellers);
    }
    std::ranges::sort(travellers, {}, &Traveller::moves);

    // Step 3. Bring them in, the nearest first. One that finds the front rows full costs a move inside for each.
    WayHome way{.home = home, .stateWorth = field.mode().scoring == Scoring::Escort ? kEscortedStateWorth : 1};
    for (const Traveller& traveller : travellers) {
        int moves = traveller.moves;
        way.stateMoves = traveller.rank == TheState ? moves : way.stateMoves;
        ++home;
        for (std::size_t row = 0; row < behindRow.size(); ++row) {
            if (home - behindRow[row] > kRoomUpToRow[row]) {
                ++behindRow[row];
                ++moves;
            }
        }
        way.movesOfEach[home - way.home - 1] = moves;
        way.moves += moves;
    }
    return way;
}

int WayHome::partsHomeAfter(int turns) const {
    const int parts = kPartsOfPiece * scoreAtHome(*this);
    if (stateWorth == 1 || stateMoves == 0) {
        return parts + partsAfter(movesOfEach, turns);
    }
    const std::array others = withoutState(*this);
    const int withState = stateMoves > turns ? 0 : kPartsOfPiece * stateWorth + partsAfter(others, turns - stateMoves);
    return parts + std::max(partsAfter(others, turns), withState);
}

int WayHome::earliness() const {
    constexpr int kTurns = 32;
    int turnsAtHome = scoreAtHome(*this) * kTurns;
    int left = kTurns;
    const auto arrive = [&](int needed, int worth) {
        left -= needed;
        turnsAtHome += worth * std::max(0, left);
    };
    // The fewest moves for each point come first.
    bool isStateOut = stateMoves > 0;
    for (const int needed : withoutState(*this)) {
        if (isStateOut && (needed == 0 || needed * stateWorth > stateMoves)) {
            arrive(stateMoves, stateWorth);
            isStateOut = false;
        }
        if (needed == 0 || left <= 0) {
            break;
        }
        arrive(needed, 1);
    }
    return kPartsOfPiece * turnsAtHome / kTurns;
}

} // namespace zhanqi::sanguo
