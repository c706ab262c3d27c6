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
Slot<kHalfArea> folded(Point point) {
    return {rowOf(point) * 3 + std::min(columnOf(point), kAreaColumns - 1 - columnOf(point))};
}

Slot<10> regionOf(const Field& field, Seat seat, Point point) {
    if (point == kNoPoint || areaOf(point) == kNoSeat) {
        return {point == kNoPoint ? 0 : 1};
    }
    const int camp = Board::get().terrain(point) == Terrain::Camp ? 1 : 0;
    if (areaOf(point) == seat) {
        return {camp == 1 ? 2 : 3 + graded<1>(rowOf(point)).value};
    }
    if (!field.areEnemies(seat, areaOf(point))) {
        return {5};
    }
    return {camp == 1 ? 6 : 7 + graded<1, 4>(rowOf(point)).value};
}

/// A rank that is known, or else a band for the least that it can be.
Slot<16> summary(RankSet ranks) {
    const Rank rank = soleRank(ranks);
    return {rank != Unknown ? rank : kRankCount + graded<Lieutenant, Colonel, MajorGeneral>(lowest(ranks)).value};
}

class Describer {
public:
    Describer(const Chronicle& chronicle, const Knowledge& knowledge, PieceId piece)
        : chronicle_(chronicle), knowledge_(knowledge), piece_(piece), first_(seatOf(piece) * kArmySize),
          conduct_(chronicle.conduct(piece)), origin_(originOf(piece)) {}

    PieceFeatures features() const {
        const Field& field = chronicle_.field();
        const Seat seat = seatOf(piece_);
        const auto moved = whether(conduct_.moves > 0);
        const auto fallen = whether(field.point(piece_) == kNoPoint);
        const auto depth = graded<1, 4, 5>(rowOf(origin_));
        const auto stage = graded<20, 45, 80, 130, 200>(chronicle_.plies());
        const auto often = [](int count) { return graded<1, 2, 4, 8>(count); };
        const bool atHome = areaOf(conduct_.point) == seat && conduct_.moves > 0;
        const int inwards = columnOf(origin_) < 2 ? 1 : -1;
        return pack<0, RankNetwork::kInputs>(
            folded(origin_) * moved * fallen, placeBesideFlag(), stage * depth * moved,
            graded<1, 2, 3, 5, 8, 14>(conduct_.moves) * fallen,
            graded<1, 5, 13, 25, 50, 90, 150>(conduct_.firstMovePly) * depth,
            graded<5, 13, 30, 70>(chronicle_.plies() - conduct_.lastMovePly) * moved,
            regionOf(field, seat, conduct_.point) * fallen, regionOf(field, seat, conduct_.firstStop) * depth,
            folded(atHome ? conduct_.point : areaPoint(South, kAreaRows - 1, 1)),
            graded<1, 3, 7, 15, 30>(conduct_.idleTurns) * depth * moved,
            clamped<4>(conduct_.attacks) * clamped<5>(conduct_.wins), often(conduct_.campEntries),
            often(conduct_.escorts), often(conduct_.stands[0]) * moved, often(conduct_.stands[1]) * moved,
            often(conduct_.lurks[0]), often(conduct_.lurks[1]), often(conduct_.retreats[0]),
            often(conduct_.retreats[1]), often(conduct_.approaches[0]), often(conduct_.approaches[1]),
            summary(knowledge_[piece_]), opponentIn(conduct_.lastFight), occasionOf(conduct_.lastFight),
            occasionOf(conduct_.firstFight), neighbour(-1, 0) * whether(rowOf(origin_) >= 4),
            neighbour(1, 0) * whether(rowOf(origin_) >= 3), neighbour(0, inwards), neighbour(0, -inwards),
            Slot<kArmySize>{piece_ - first_} * moved, folded(origin_) * regionOf(field, seat, conduct_.firstStop),
            folded(origin_) * graded<1, 2, 3, 5, 8>(conduct_.moves > 0 ? 1 + conduct_.startingOrder : 0),
            Slot<kAreaSize + 1>{
                areaOf(conduct_.firstStop) == seat && conduct_.moves > 0 ? conduct_.firstStop % kAreaSize : kAreaSize},
            often(conduct_.attendances) * moved, often(conduct_.runs), opponentIn(conduct_.firstFight),
            opponentsOrigin(conduct_.lastFight), opponentsOrigin(conduct_.firstFight), siteOf(conduct_.lastFight),
            neighbour(-2, 0), neighbour(2, 0), neighbour(0, 4 - 2 * columnOf(origin_)),
            wingsWith(only(MajorGeneral) | only(General) | only(Marshal)) * depth, wingsWith(only(Engineer)) * depth,
            headquartersGuards(), whether(chronicle_.isPlaying((seat + 2) % kSeatCount)) * fallen);
    }

private:
    /// The starting point with the Flag to the left, if it is known where the Flag is.
    Slot<kAreaSize + 1> placeBesideFlag() const {
        const bool left = has(knowledge_[first_ + kFirstHeadquartersPlace], Flag);
        const bool right = has(knowledge_[first_ + kSecondHeadquartersPlace], Flag);
        const int column = left ? columnOf(origin_) : kAreaColumns - 1 - columnOf(origin_);
        return {left == right ? kAreaSize : areaPoint(South, rowOf(origin_), column)};
    }

    /// How many pieces have stirred from the last two rows, on this piece's wing and on the other.
    Slot<4 * 4 * 3> headquartersGuards() const {
        std::array<int, 2> stirred{};
        for (PieceId other = first_ + kArmySize - 2 * kAreaColumns; other < first_ + kArmySize; ++other) {
            const int column = (other - first_) % kAreaColumns;
            if (other != piece_ && column != 2 && !has(knowledge_[other], Mine)) {
                ++stirred[(column < 2) == (columnOf(origin_) < 2) ? 0 : 1];
            }
        }
        return clamped<4>(stirred[0]) * clamped<4>(stirred[1]) * graded<4, 5>(rowOf(origin_));
    }

    /// What has come out about the piece that started so many rows behind and columns across.
    Slot<33> neighbour(int rows, int columns) const {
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
        return {(summary(knowledge_[other]) * whether(chronicle_.conduct(other).moves > 0)).value};
    }

    Slot<6> roleIn(const Fight& fight) const {
        return whether(fight.attacker == piece_) * Slot<3>{static_cast<int>(fight.result)};
    }

    PieceId opponentOf(const Fight& fight) const { return fight.attacker == piece_ ? fight.defender : fight.attacker; }

    Slot<6 * 16 + 1> opponentIn(int number) const {
        if (number < 0) {
            return {0};
        }
        const Fight& fight = chronicle_.fights()[number];
        return {1 + (roleIn(fight) * summary(knowledge_[opponentOf(fight)])).value};
    }

    /// What the opponent looked like at the time: untouched at the front, middle or back, or on the move, or a winner.
    Slot<6 * 6 * 2 + 1> occasionOf(int number) const {
        if (number < 0) {
            return {0};
        }
        const Fight& fight = chronicle_.fights()[number];
        const bool attacked = fight.attacker == piece_;
        const int wins = attacked ? fight.defenderWins : fight.attackerWins;
        const int row = rowOf(originOf(opponentOf(fight)));
        const bool untouched = attacked && !fight.defenderHadMoved && (wins == 0 || row >= 4);
        const Slot<6> look{untouched ? graded<1, 4>(row).value : 3 + std::min(wins, 2)};
        const bool wonLater = chronicle_.conduct(opponentOf(fight)).wins > wins + 1;
        return {1 + (roleIn(fight) * look * whether(wonLater)).value};
    }

    Slot<6 * kHalfArea + 1> opponentsOrigin(int number) const {
        if (number < 0) {
            return {0};
        }
        const Fight& fight = chronicle_.fights()[number];
        return {1 + (roleIn(fight) * folded(originOf(opponentOf(fight)))).value};
    }

    /// When and where the piece fought.
    Slot<6 * 10 * 3 + 1> siteOf(int number) const {
        if (number < 0) {
            return {0};
        }
        const Fight& fight = chronicle_.fights()[number];
        return {1 +
                (roleIn(fight) * regionOf(chronicle_.field(), seatOf(piece_), fight.point) * graded<16, 60>(fight.ply))
                    .value};
    }

    /// Whether pieces known to have one of the ranks started on this wing and on the other.
    Slot<4> wingsWith(RankSet ranks) const {
        std::array<bool, 2> found{};
        for (PieceId other = first_; other < first_ + kArmySize; ++other) {
            if (other != piece_ && (knowledge_[other] & ~ranks) == 0) {
                found[(columnOf(originOf(other)) < 2) == (columnOf(origin_) < 2) ? 0 : 1] = true;
            }
        }
        return whether(found[0]) * whether(found[1]);
    }

    const Chronicle& chronicle_;
    const Knowledge& knowledge_;
    PieceId piece_;
    PieceId first_;
    const Conduct& conduct_;
    Point origin_;
};

} // namespace

PieceFeatures describePiece(const Chronicle& chronicle, const Knowledge& knowledge, PieceId piece) {
    return Describer(chronicle, knowledge, piece).features();
}

ArmyFeatures describeArmy(const Chronicle& chronicle, const Knowledge& knowledge, Seat seat) {
    ArmyFeatures features{};
    for (int place = 0; place < kArmySize; ++place) {
        const PieceId piece = seat * kArmySize + place;
        features[place] = summary(knowledge[piece]) * whether(chronicle.conduct(piece).moves > 0);
    }
    return features;
}

} // namespace zhanqi::siguo
