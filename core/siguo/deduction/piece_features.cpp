#include "core/siguo/deduction/piece_features.h"

namespace zhanqi::siguo {
namespace {

constexpr int kHalfArea = kAreaRows * 3;
constexpr int kFirstHeadquartersPlace = 21;
constexpr int kSecondHeadquartersPlace = 23;

int columnOf(Point point) {
    return point % kAreaColumns;
}

/// The point's row, and its distance from the edge.
OneHot<kHalfArea> folded(Point point) {
    return {rowOf(point) * 3 + std::min(columnOf(point), kAreaColumns - 1 - columnOf(point))};
}

/// Nowhere; the centre; at home in a camp, in the front row or further back; the partner's area; an enemy's area in a
/// camp, at the front, in the middle or at the back.
OneHot<10> regionOf(const Field& field, Seat seat, Point point) {
    if (point == kNoPoint || areaOf(point) == kNoSeat) {
        return {point == kNoPoint ? 0 : 1};
    }
    const int camp = Board::get().terrain(point) == Terrain::Camp ? 1 : 0;
    if (areaOf(point) == seat) {
        return {camp == 1 ? 2 : 3 + bucketed<1>(rowOf(point)).value};
    }
    if (!field.areEnemies(seat, areaOf(point))) {
        return {5};
    }
    return {camp == 1 ? 6 : 7 + bucketed<1, 4>(rowOf(point)).value};
}

/// A rank that is known, or else a band for the least that it can be.
OneHot<16> rankSummary(RankSet ranks) {
    const Rank rank = soleRank(ranks);
    return {rank != Unknown ? rank : kRankCount + bucketed<Lieutenant, Colonel, MajorGeneral>(lowest(ranks)).value};
}

class PieceEncoder {
public:
    PieceEncoder(const PublicHistory& history, const Knowledge& knowledge, PieceId piece)
        : history_(history), knowledge_(knowledge), piece_(piece), first_(seatOf(piece) * kArmySize),
          past_(history.pieceHistory(piece)), origin_(originOf(piece)) {}

    /// A "winner" is a piece that has won a battle, and "untested" one that has not.
    auto encode() const {
        const Field& field = history_.field();
        const Seat seat = seatOf(piece_);
        const bool hasMoved = past_.moves > 0;
        const auto moved = whether(hasMoved);
        const auto fallen = whether(field.point(piece_) == kNoPoint);
        const auto startPoint = folded(origin_);
        const int startRow = rowOf(origin_);
        const auto startDepth = bucketed<1, 4, 5>(startRow);
        const auto firstRegion = regionOf(field, seat, past_.firstStop);
        const auto often = [](int count) { return bucketed<1, 2, 4, 8>(count); };

        // A point in a headquarters stands for a piece that has not moved, or is not at home.
        const bool movedAtHome = hasMoved && areaOf(past_.point) == seat;
        const Point homePoint = movedAtHome ? past_.point : areaPoint(South, kAreaRows - 1, 1);
        const bool firstStopAtHome = hasMoved && areaOf(past_.firstStop) == seat;
        const int firstHomePoint = firstStopAtHome ? past_.firstStop % kAreaSize : kAreaSize;
        const int moveOrder = hasMoved ? 1 + past_.startingOrder : 0;
        const int inwards = columnOf(origin_) < 2 ? 1 : -1;
        const int toMirrorImage = kAreaColumns - 1 - 2 * columnOf(origin_);
        constexpr RankSet kTopRanks = only(MajorGeneral) | only(General) | only(Marshal);

        return encodeInputs<0, RankNetwork::kInputs>(
            // Where it started, left and right alike, and whether it has moved or fallen.
            named<"startPoint">(startPoint * moved * fallen),
            // Where it started as seen from its Flag.
            named<"startBesideFlag">(placeBesideFlag()),
            // How long the game has run, by how far back it started and whether it has moved.
            named<"gameStage">(bucketed<20, 45, 80, 130, 200>(history_.plies()) * startDepth * moved),
            // How many moves it has made.
            named<"moveCount">(bucketed<1, 2, 3, 5, 8, 14>(past_.moves) * fallen),
            // How early it first moved.
            named<"firstMovePly">(bucketed<1, 5, 13, 25, 50, 90, 150>(past_.firstMovePly) * startDepth),
            // How long ago it last moved.
            named<"pliesSinceMove">(bucketed<5, 13, 30, 70>(history_.plies() - past_.lastMovePly) * moved),
            // The part of the board in which it stands, or fell.
            named<"region">(regionOf(field, seat, past_.point) * fallen),
            // The part of the board in which its first move ended.
            named<"firstRegion">(firstRegion * startDepth),
            // The point of its own area to which it has moved.
            named<"homePoint">(folded(homePoint)),
            // Turns on which it had room for its first move, and stayed.
            named<"idleTurns">(bucketed<1, 3, 7, 15, 30>(past_.idleTurns) * startDepth * moved),
            // How many attacks it has made, and how many battles it has won.
            named<"attacksAndWins">(clamped<4>(past_.attacks) * clamped<5>(past_.wins)),
            // Moves into a camp.
            named<"campEntries">(often(past_.campEntries)),
            // Moves that ended within reach of a winner of its own side.
            named<"movesNearWinner">(often(past_.movesNearWinner)),
            // Turns on which it stayed in the open within an untested enemy's reach.
            named<"openWaitsByUntested">(often(past_.openWaits[0]) * moved),
            // The same within a winner's reach.
            named<"openWaitsByWinner">(often(past_.openWaits[1]) * moved),
            // Turns on which it stayed in a camp, and could have attacked an untested enemy.
            named<"campWaitsByUntested">(often(past_.campWaits[0])),
            // The same where it could have attacked a winner.
            named<"campWaitsByWinner">(often(past_.campWaits[1])),
            // Moves out of an untested enemy's reach.
            named<"retreatsFromUntested">(often(past_.retreats[0])),
            // Moves out of a winner's reach.
            named<"retreatsFromWinner">(often(past_.retreats[1])),
            // Moves that ended in the open within an untested enemy's reach.
            named<"approachesToUntested">(often(past_.approaches[0])),
            // Moves that newly brought a winner within reach.
            named<"approachesToWinner">(often(past_.approaches[1])),
            // What deduction says of its rank.
            named<"knownRank">(rankSummary(knowledge_[piece_])),
            // Its last battle: role, result, and what is known of the opponent's rank.
            named<"lastOpponentsRank">(opponentIn(past_.lastFight)),
            // Its last battle: role, result, and how the opponent looked at the time.
            named<"lastOpponentsLook">(opponentsLook(past_.lastFight)),
            // The same for its first battle.
            named<"firstOpponentsLook">(opponentsLook(past_.firstFight)),
            // The piece that started in front of it, and whether it started in the last two rows itself.
            named<"pieceInFront">(neighbour(-1, 0) * whether(startRow >= 4)),
            // The piece that started behind it, and whether that is in the last two rows.
            named<"pieceBehind">(neighbour(1, 0) * whether(startRow >= 3)),
            // The piece that started beside it, towards the middle.
            named<"pieceInwards">(neighbour(0, inwards)),
            // The piece that started beside it, towards the edge.
            named<"pieceOutwards">(neighbour(0, -inwards)),
            // Where it started, with left and right told apart.
            named<"startPlace">(OneHot<kArmySize>{piece_ - first_} * moved),
            // Where it started, by the part of the board in which its first move ended.
            named<"firstMove">(startPoint * firstRegion),
            // Where it started, by how many of its army moved before it did.
            named<"moveOrder">(startPoint * bucketed<1, 2, 3, 5, 8>(moveOrder)),
            // The point of its own area on which its first move ended.
            named<"firstHomePoint">(OneHot<kAreaSize + 1>{firstHomePoint}),
            // Turns that it spent within reach of a winner of its own side.
            named<"turnsNearWinner">(often(past_.turnsNearWinner) * moved),
            // Moves of more than one link.
            named<"railwayRuns">(often(past_.runs)),
            // Its first battle: role, result, and what is known of the opponent's rank.
            named<"firstOpponentsRank">(opponentIn(past_.firstFight)),
            // Its last battle: role, result, and where the opponent started.
            named<"lastOpponentsStart">(opponentsOrigin(past_.lastFight)),
            // The same for its first battle.
            named<"firstOpponentsStart">(opponentsOrigin(past_.firstFight)),
            // Its last battle: role, result, where and when.
            named<"lastBattleSite">(siteOf(past_.lastFight)),
            // The piece that started two rows in front of it.
            named<"pieceTwoInFront">(neighbour(-2, 0)),
            // The piece that started two rows behind it.
            named<"pieceTwoBehind">(neighbour(2, 0)),
            // The piece that started on the same place of the other wing.
            named<"pieceOpposite">(neighbour(0, toMirrorImage)),
            // The wings on which one of the three top ranks is known to have started.
            named<"wingsWithTopRank">(wingsWith(kTopRanks) * startDepth),
            // The wings on which an Engineer is known to have started.
            named<"wingsWithEngineer">(wingsWith(only(Engineer)) * startDepth),
            // How many pieces of each wing's last two rows are known to be no Mine.
            named<"backRowsWithoutMine">(headquartersGuards()),
            // Whether the seat opposite still plays.
            named<"oppositeSeatPlays">(whether(history_.isPlaying(oppositeOf(seat))) * fallen),
            // The point on which it stands or fell, and whose area that is.
            named<"point">(zoneOf(past_.point) * fallen * whether(past_.wins > 0)),
            // Where it started, by the point of its own area on which its first move ended.
            named<"firstHomeMove">(startPoint *
                                   OneHot<kAreaSize + 1>{firstStopAtHome ? fromOwnWing(past_.firstStop) : kAreaSize}),
            // Where it started, by its role and result in its first battle.
            named<"startAndFirstBattle">(startPoint * roleOrNone(past_.firstFight)),
            // Its first battle: role, result, where and when.
            named<"firstBattleSite">(siteOf(past_.firstFight)),
            // Its last battle: role, result, and what the opponent had just done.
            named<"lastOpponentsDeed">(roleOrNone(past_.lastFight) * opponentsLastDeed()),
            // Whether its own Marshal has fallen and how many of its enemies' have, by how active it has been.
            named<"marshalsFallen">(whether(hasLostMarshal(seat)) * clamped<3>(enemyMarshalsFallen()) *
                                    clamped<3>(past_.wins) * bucketed<1, 3, 6>(past_.moves)),
            // The best that is known of the pieces that stand beside it now.
            named<"company">(company() * moved * whether(past_.wins > 0)));
    }

private:
    /// The starting point with the Flag to the left, if it is known where the Flag is.
    OneHot<kAreaSize + 1> placeBesideFlag() const {
        const bool left = has(knowledge_[first_ + kFirstHeadquartersPlace], Flag);
        const bool right = has(knowledge_[first_ + kSecondHeadquartersPlace], Flag);
        const int column = left ? columnOf(origin_) : kAreaColumns - 1 - columnOf(origin_);
        return {left == right ? kAreaSize : areaPoint(South, rowOf(origin_), column)};
    }

    /// How many pieces of the last two rows cannot be Mines, on this piece's wing and on the other.
    OneHot<4 * 4 * 3> headquartersGuards() const {
        std::array<int, 2> movers{};
        for (PieceId other = first_ + kArmySize - 2 * kAreaColumns; other < first_ + kArmySize; ++other) {
            const int column = (other - first_) % kAreaColumns;
            if (other != piece_ && column != 2 && !has(knowledge_[other], Mine)) {
                ++movers[(column < 2) == (columnOf(origin_) < 2) ? 0 : 1];
            }
        }
        return clamped<4>(movers[0]) * clamped<4>(movers[1]) * bucketed<4, 5>(rowOf(origin_));
    }

    /// What has come out about the piece that started so many rows behind and columns across.
    OneHot<33> neighbour(int rows, int columns) const {
        const int row = rowOf(origin_) + rows;
        const int column = columnOf(origin_) + columns;
        if (row < 0 || row >= kAreaRows || column < 0 || column >= kAreaColumns) {
            return {32};
        }
        const std::vector<Point>& places = Board::get().places(South);
        const auto place = std::ranges::lower_bound(places, areaPoint(South, row, column));
        if (*place != areaPoint(South, row, column)) {
            return {32};
        }
        const PieceId other = first_ + static_cast<int>(place - places.begin());
        return {(rankSummary(knowledge_[other]) * whether(history_.pieceHistory(other).moves > 0)).value};
    }

    /// A point of its own area, mirrored if the piece started on the right wing.
    int fromOwnWing(Point point) const {
        return rowOf(point) * kAreaColumns +
               (columnOf(origin_) > 2 ? kAreaColumns - 1 - columnOf(point) : columnOf(point));
    }

    /// At home, with the partner or with an enemy; or in the centre.
    OneHot<3 * kHalfArea + 1> zoneOf(Point point) const {
        const Seat area = areaOf(point);
        if (area == kNoSeat) {
            return {3 * kHalfArea};
        }
        const int elsewhere = history_.field().areEnemies(seatOf(piece_), area) ? 2 : 1;
        return {(area == seatOf(piece_) ? 0 : elsewhere) * kHalfArea + folded(point).value};
    }

    bool hasLostMarshal(Seat seat) const {
        const PieceId first = seat * kArmySize;
        return history_.shown()[first + kFirstHeadquartersPlace] || history_.shown()[first + kSecondHeadquartersPlace];
    }

    int enemyMarshalsFallen() const {
        int fallen = 0;
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            fallen +=
                history_.field().areEnemies(seat, seatOf(piece_)) && (hasLostMarshal(seat) || !history_.isPlaying(seat))
                    ? 1
                    : 0;
        }
        return fallen;
    }

    /// The wins of its best friend and of its best enemy on the neighbouring points, each from 1 if there is any.
    OneHot<16> company() const {
        const Field& field = history_.field();
        std::array<int, 2> best{};
        if (field.point(piece_) != kNoPoint) {
            for (const Point next : Board::get().neighbours(field.point(piece_))) {
                if (const PieceId other = field.occupant(next); other != kNoPiece) {
                    int& most = best[field.areEnemies(seatOf(piece_), seatOf(other)) ? 1 : 0];
                    most = std::max(most, 1 + history_.pieceHistory(other).wins);
                }
            }
        }
        return clamped<4>(best[0]) * clamped<4>(best[1]);
    }

    /// Before the last battle: how long ago the opponent had won one, and what is known of the piece that it beat.
    OneHot<3 * 16 + 1> opponentsLastDeed() const {
        for (int number = past_.lastFight - 1; number >= 0; --number) {
            const Fight& last = history_.fights()[past_.lastFight];
            const Fight& fight = history_.fights()[number];
            if (fight.attacker == opponentOf(last) || fight.defender == opponentOf(last)) {
                const PieceId beaten = fight.attacker == opponentOf(last) ? fight.defender : fight.attacker;
                return {1 + (bucketed<5, 20>(last.ply - fight.ply) * rankSummary(knowledge_[beaten])).value};
            }
        }
        return {0};
    }

    OneHot<7> roleOrNone(int number) const { return {number < 0 ? 6 : roleIn(history_.fights()[number]).value}; }

    /// Attacker or defender, by the result.
    OneHot<6> roleIn(const Fight& fight) const {
        return whether(fight.attacker == piece_) * OneHot<3>{static_cast<int>(fight.result)};
    }

    PieceId opponentOf(const Fight& fight) const { return fight.attacker == piece_ ? fight.defender : fight.attacker; }

    OneHot<6 * 16 + 1> opponentIn(int number) const {
        if (number < 0) {
            return {0};
        }
        const Fight& fight = history_.fights()[number];
        return {1 + (roleIn(fight) * rankSummary(knowledge_[opponentOf(fight)])).value};
    }

    /// What the opponent looked like at the time: untouched at the front, middle or back, or on the move, or a winner.
    OneHot<6 * 6 * 2 + 1> opponentsLook(int number) const {
        if (number < 0) {
            return {0};
        }
        const Fight& fight = history_.fights()[number];
        const bool attacked = fight.attacker == piece_;
        const int wins = attacked ? fight.defenderWins : fight.attackerWins;
        const int row = rowOf(originOf(opponentOf(fight)));
        const bool untouched = attacked && !fight.defenderHadMoved && (wins == 0 || row >= 4);
        const OneHot<6> look{untouched ? bucketed<1, 4>(row).value : 3 + std::min(wins, 2)};
        const bool wonLater = history_.pieceHistory(opponentOf(fight)).wins > wins + 1;
        return {1 + (roleIn(fight) * look * whether(wonLater)).value};
    }

    OneHot<6 * kHalfArea + 1> opponentsOrigin(int number) const {
        if (number < 0) {
            return {0};
        }
        const Fight& fight = history_.fights()[number];
        return {1 + (roleIn(fight) * folded(originOf(opponentOf(fight)))).value};
    }

    /// When and where the piece fought.
    OneHot<6 * 10 * 3 + 1> siteOf(int number) const {
        if (number < 0) {
            return {0};
        }
        const Fight& fight = history_.fights()[number];
        return {1 +
                (roleIn(fight) * regionOf(history_.field(), seatOf(piece_), fight.point) * bucketed<16, 60>(fight.ply))
                    .value};
    }

    /// Whether pieces known to have one of the ranks started on this wing and on the other.
    OneHot<4> wingsWith(RankSet ranks) const {
        std::array<bool, 2> found{};
        for (PieceId other = first_; other < first_ + kArmySize; ++other) {
            if (other != piece_ && (knowledge_[other] & ~ranks) == 0) {
                found[(columnOf(originOf(other)) < 2) == (columnOf(origin_) < 2) ? 0 : 1] = true;
            }
        }
        return whether(found[0]) * whether(found[1]);
    }

    const PublicHistory& history_;
    const Knowledge& knowledge_;
    PieceId piece_;
    PieceId first_;
    const PieceHistory& past_;
    Point origin_;
};

} // namespace

PieceFeatures encodePiece(const PublicHistory& history, const Knowledge& knowledge, PieceId piece) {
    return PieceEncoder(history, knowledge, piece).encode();
}

void addPieceInputs(NetworkLayout& layout) {
    decltype(std::declval<PieceEncoder>().encode())::addTo(layout);
}

ArmyFeatures encodeArmy(const PublicHistory& history, const Knowledge& knowledge, Seat seat) {
    ArmyFeatures features{};
    for (int place = 0; place < kArmySize; ++place) {
        const PieceId piece = seat * kArmySize + place;
        features[place] = rankSummary(knowledge[piece]) * whether(history.pieceHistory(piece).moves > 0);
    }
    return features;
}

} // namespace zhanqi::siguo
