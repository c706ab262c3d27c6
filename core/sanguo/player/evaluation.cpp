#include "core/sanguo/player/evaluation.h"

#include "core/sanguo/ranking.h"
#include "core/sanguo/territory.h"

#include <limits>

namespace zhanqi::sanguo {
namespace {

using Scores = std::array<int, kSeatCount>;

constexpr std::array<int, kRankCount> kOpenWorth{1050, 1140, 1230, 1320, 1420, 1540, 1680, 1880, 2250, 1950, 1420, 0};
constexpr std::array<int, kRankCount> kHiddenWorth{980, 1120, 1280, 1470, 1680, 1950, 2250, 2620, 1200, 1120, 1420, 0};
/// In the mobile game every piece counts alike at the end.
constexpr int kPieceWorthWhenMobile = 3000;
constexpr int kNetCapture = 500;
constexpr int kRivalOut = 2000;
/// In percent: how much of the rivals' score is the leader's, and not their mean.
constexpr int kLeaderWeight = 60;

constexpr int kTerritory = 110;
constexpr int kTerritoryAtTheCount = 100;
/// One carry can shift much territory, so the last move before the count is worth a good piece in open play.
constexpr int kLastMove = 1600;
constexpr int kAdvance = 10;
constexpr int kAdvancePerRank = 3;
constexpr int kMounted = 60;

constexpr int kPressure = 40;
constexpr int kCheck = 600;
constexpr int kGuard = 120;

constexpr int kStep = 30;
constexpr int kStepWhenMounted = 20;
constexpr int kStepWhenSliding = 6;
constexpr int kExtraStepForState = 30;
constexpr int kNotHome = 90;
constexpr int kUnfinished = 300;
constexpr int kCarrierStillOut = 150;

/// How hard the enemies' persons press on the seat's State, less what stands by to guard it.
int danger(const State& state, Seat seat) {
    constexpr int kRange = 6;
    const Field& field = state.field();
    const Point statePoint = field.point(stateOf(seat));
    if (field.isHome(seat, statePoint)) {
        return 0;
    }
    int pressure = 0;
    int guards = 0;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Point point = field.point(piece);
        const Rank rank = field.rank(piece);
        if (point == kNoPoint || !(isPerson(rank) || rank == Crossbow)) {
            continue;
        }
        const int nearness = kRange - distance(point, statePoint);
        if (seatOf(piece) == seat) {
            guards += nearness >= kRange - 2 ? 1 : 0;
        } else if (nearness > 0 && rank != Crossbow && !field.isHome(seatOf(piece), point)) {
            pressure += nearness * nearness;
        }
    }
    int checks = state.isCornered(seat) ? 1 : 0;
    for (Seat enemy = 0; enemy < kSeatCount; ++enemy) {
        checks += state.realm(enemy).checks[seat] ? 1 : 0;
    }
    return kPressure * pressure / (1 + std::min(guards, 3)) + kCheck * checks -
           (field.mode().mobile ? 0 : kGuard * std::min(guards, 3));
}

bool hasCarrier(const Field& field, PieceId piece) {
    return !field.mode().hidden && std::ranges::any_of(kDirections, [&](int direction) {
        return field.isOwnCarrier(seatOf(piece), field.point(piece) + direction);
    });
}

/// Persons count for more the nearer they are to the middle, and with a carrier at hand.
int development(const Field& field, Seat seat) {
    int score = 0;
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        if (field.point(piece) != kNoPoint && isPerson(field.rank(piece))) {
            score += (kAdvance + kAdvancePerRank * field.rank(piece)) *
                     (kReach - std::max(kRimRing, hexOf(field.point(piece)).ring()));
            score += hasCarrier(field, piece) ? kMounted : 0;
        }
    }
    return score;
}

/// What it will cost to bring the seat's army home, and to make room there.
int wayHome(const Field& field, Seat seat) {
    const auto& pass = placesOf(seat, false);
    const auto stepsToRoom = [&](Point point) {
        int steps = distance(point, pass[kStatePlace]);
        for (int place = 0; place < kArmySize && steps < kReach / 2 + 2; ++place) {
            steps = field.isEmpty(pass[place]) ? std::min(steps, distance(point, pass[place])) : steps;
        }
        return steps;
    };
    int cost = 0;
    int farFromHome = 0;
    int carriersOut = 0;
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        const Point point = field.point(piece);
        const Rank rank = field.rank(piece);
        if (point == kNoPoint) {
            continue;
        }
        if (field.isHome(seat, point)) {
            cost += kStep / 3 * (kReach - 1 - hexOf(point).ring());
            continue;
        }
        const int steps = stepsToRoom(point);
        cost += kNotHome;
        if (slides(rank)) {
            cost += kStepWhenSliding * steps;
            carriersOut += isCarrier(rank) ? 1 : 0;
        } else {
            cost += (hasCarrier(field, piece) ? kStepWhenMounted : kStep) * steps +
                    (rank == TheState ? kExtraStepForState * steps : 0);
            farFromHome += steps > kRimRing ? 1 : 0;
        }
    }
    // A carrier that is home cannot go back for anyone.
    return cost - (field.mode().hidden ? 0 : kCarrierStillOut * std::min(carriersOut, farFromHome));
}

/// As the count draws near, it alone matters.
int countWeight(const State& state) {
    constexpr int kHorizon = 45;
    return std::max(0, kHorizon - state.turnsToCount()) * kTerritoryAtTheCount / kHorizon;
}

Scores scoresOf(const State& state, Seat mover, int homewardWeight) {
    const Field& field = state.field();
    const Mode mode = field.mode();
    const Scores territory = mode.mobile ? Scores{} : Territory(field).sizes();
    Scores scores{};
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        scores[seatOf(piece)] += field.point(piece) == kNoPoint ? 0 : worthOf(field.rank(piece), mode);
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (!state.isLeft(seat)) {
            continue;
        }
        const State::Realm& realm = state.realm(seat);
        scores[seat] -= danger(state, seat);
        if (mode.mobile) {
            scores[seat] +=
                kNetCapture * realm.netCaptures -
                (realm.finishedAs > 0 ? 0 : (seat == mover ? homewardWeight : 1) * wayHome(field, seat) + kUnfinished);
        } else {
            scores[seat] += (kTerritory + countWeight(state)) * territory[seat] + development(field, seat);
        }
    }
    if (!mode.mobile && state.turn() != kNoSeat) {
        scores[state.lastToMove()] += kLastMove * countWeight(state) / kTerritoryAtTheCount * (mode.hidden ? 1 : 3);
    }
    return scores;
}

} // namespace

int worthOf(Rank rank, Mode mode) {
    const int worth = (mode.hidden ? kHiddenWorth : kOpenWorth)[rank];
    return mode.mobile ? kPieceWorthWhenMobile + worth / 2 : worth;
}

int evaluate(const State& state, Seat seat, int homewardWeight) {
    if (!state.isLeft(seat)) {
        return -kWon;
    }
    const Scores scores = scoresOf(state, seat, homewardWeight);
    int strongest = std::numeric_limits<int>::min();
    int sum = 0;
    int rivals = 0;
    for (Seat rival = 0; rival < kSeatCount; ++rival) {
        if (rival != seat && state.isLeft(rival)) {
            strongest = std::max(strongest, scores[rival]);
            sum += scores[rival];
            ++rivals;
        }
    }
    if (rivals == 0) {
        return kWon;
    }
    const int lead = scores[seat] - (kLeaderWeight * strongest + (100 - kLeaderWeight) * sum / rivals) / 100 +
                     (rivals == 1 ? kRivalOut : 0);
    // Even a great lead must score less than the win itself, and yet more than a smaller one.
    const int score = static_cast<int>(std::int64_t{kWon} * lead / (kWon + std::abs(lead)));
    if (state.turn() != kNoSeat) {
        return score;
    }
    return score / 4 + (standingsOf(state)[seat].place == 1 ? kWon : -kWon) * 3 / 4;
}

} // namespace zhanqi::sanguo
