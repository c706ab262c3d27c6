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
          pieceHistory_(history.pieceHistory(piece)), origin_(originOf(piece)) {}

    PieceFeatures features() const {
        const Field& field = history_.field();
        const Seat seat = seatOf(piece_);
        const auto moved = whether(pieceHistory_.moves > 0);
        const auto fallen = whether(field.point(piece_) == kNoPoint);
        const auto depth = bucketed<1, 4, 5>(rowOf(origin_));
        const auto stage = bucketed<20, 45, 80, 130, 200>(history_.plies());
        const auto often = [](int count) { return bucketed<1, 2, 4, 8>(count); };
        const bool atHome = areaOf(pieceHistory_.point) == seat && pieceHistory_.moves > 0;
        const int inwards = columnOf(origin_) < 2 ? 1 : -1;
        return pack<0, RankNetwork::kInputs>(
            folded(origin_) * moved * fallen, placeBesideFlag(), stage * depth * moved,
            bucketed<1, 2, 3, 5, 8, 14>(pieceHistory_.moves) * fallen,
            bucketed<1, 5, 13, 25, 50, 90, 150>(pieceHistory_.firstMovePly) * depth,
            bucketed<5, 13, 30, 70>(history_.plies() - pieceHistory_.lastMovePly) * moved,
            regionOf(field, seat, pieceHistory_.point) * fallen, regionOf(field, seat, pieceHistory_.firstStop) * depth,
            folded(atHome ? pieceHistory_.point : areaPoint(South, kAreaRows - 1, 1)),
            bucketed<1, 3, 7, 15, 30>(pieceHistory_.idleTurns) * depth * moved,
            clamped<4>(pieceHistory_.attacks) * clamped<5>(pieceHistory_.wins), often(pieceHistory_.campEntries),
            often(pieceHistory_.movesNearWinner), often(pieceHistory_.openWaits[0]) * moved,
            often(pieceHistory_.openWaits[1]) * moved, often(pieceHistory_.campWaits[0]),
            often(pieceHistory_.campWaits[1]), often(pieceHistory_.retreats[0]), often(pieceHistory_.retreats[1]),
            often(pieceHistory_.approaches[0]), often(pieceHistory_.approaches[1]), rankSummary(knowledge_[piece_]),
            opponentIn(pieceHistory_.lastFight), opponentsLook(pieceHistory_.lastFight),
            opponentsLook(pieceHistory_.firstFight), neighbour(-1, 0) * whether(rowOf(origin_) >= 4),
            neighbour(1, 0) * whether(rowOf(origin_) >= 3), neighbour(0, inwards), neighbour(0, -inwards),
            OneHot<kArmySize>{piece_ - first_} * moved,
            folded(origin_) * regionOf(field, seat, pieceHistory_.firstStop),
            folded(origin_) * bucketed<1, 2, 3, 5, 8>(pieceHistory_.moves > 0 ? 1 + pieceHistory_.startingOrder : 0),
            OneHot<kAreaSize + 1>{areaOf(pieceHistory_.firstStop) == seat && pieceHistory_.moves > 0
                                      ? pieceHistory_.firstStop % kAreaSize
                                      : kAreaSize},
            often(pieceHistory_.turnsNearWinner) * moved, often(pieceHistory_.runs),
            opponentIn(pieceHistory_.firstFight), opponentsOrigin(pieceHistory_.lastFight),
            opponentsOrigin(pieceHistory_.firstFight), siteOf(pieceHistory_.lastFight), neighbour(-2, 0),
            neighbour(2, 0), neighbour(0, 4 - 2 * columnOf(origin_)),
            wingsWith(only(MajorGeneral) | only(General) | only(Marshal)) * depth, wingsWith(only(Engineer)) * depth,
            headquartersGuards(), whether(history_.isPlaying((seat + 2) % kSeatCount)) * fallen);
    }

private:
    /// The starting point with the Flag to the left, if it is known where the Flag is.
    OneHot<kAreaSize + 1> placeBesideFlag() const {
        const bool left = has(knowledge_[first_ + kFirstHeadquartersPlace], Flag);
        const bool right = has(knowledge_[first_ + kSecondHeadquartersPlace], Flag);
        const int column = left ? columnOf(origin_) : kAreaColumns - 1 - columnOf(origin_);
        return {left == right ? kAreaSize : areaPoint(South, rowOf(origin_), column)};
    }

    /// How many pieces have stirred from the last two rows, on this piece's wing and on the other.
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
    const PieceHistory& pieceHistory_;
    Point origin_;
};

} // namespace

PieceFeatures encodePiece(const PublicHistory& history, const Knowledge& knowledge, PieceId piece) {
    return PieceEncoder(history, knowledge, piece).features();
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
