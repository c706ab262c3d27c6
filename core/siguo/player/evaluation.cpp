#include "core/siguo/player/evaluation.h"

#include "core/siguo/player/distances.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kFirstArmyInput = 150;
constexpr int kFirstPieceInput = 750;

struct ArmySummary {
    Point flag = kNoPoint;
    /// Of the pieces that can move.
    std::array<int, kRankCount> counts{};
    int movers = 0;
    Rank best = Engineer;
    int mines = 0;
    /// The enemy that is nearest to the Flag.
    PieceId intruder = kNoPiece;
    int intruderSpan = Distances::kFarthest;
    int attackers = 0;
    int defenders = 0;
};

class ValueEncoder {
public:
    ValueEncoder(const Determinization& position, int side, std::vector<Feature>& features)
        : position_(position), field_(position.field()), distances_(Distances::of(field_.rules())), side_(side),
          features_(features) {
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            if (field_.point(piece) != kNoPoint) {
                count(piece);
            }
        }
    }

    void encode() {
        const State& state = position_.state();
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            for (PieceId piece = seat * kArmySize; piece < (seat + 1) * kArmySize; ++piece) {
                if (field_.isFree(piece)) {
                    encodePiece(piece);
                }
            }
        }
        std::array<int, 2> seats{};
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (armies_[seat].flag != kNoPoint) {
                encodeArmy(seat);
                ++seats[ours(seat).value];
            }
        }
        const auto lead =
            bucketed<-900, -500, -250, -80, 80, 250, 500, 900>(static_cast<int>(position_.pointLead(side_)));
        add(pack<0, kFirstArmyInput>(whether(field_.rules() == Rules::Online) *
                                         OneHot<3>{static_cast<int>(position_.visibility())},
                                     bucketed<5, 10, 18, 30, 45, 60>(state.movesToDraw()) * lead,
                                     clamped<3>(seats[0]) * clamped<3>(seats[1]) * ours(state.turn())));
    }

private:
    OneHot<2> ours(Seat seat) const { return whether(field_.side(seat) == side_); }
    void add(std::span<const Feature> features) { features_.insert(features_.end(), features.begin(), features.end()); }

    void count(PieceId piece) {
        ArmySummary& army = armies_[seatOf(piece)];
        const Rank rank = field_.rank(piece);
        if (rank == Flag) {
            army.flag = field_.point(piece);
        } else if (rank == Mine) {
            ++army.mines;
        } else if (field_.isFree(piece)) {
            ++army.counts[rank];
            ++army.movers;
            army.best = rank == Bomb ? army.best : std::max(army.best, rank);
            const int side = field_.side(seatOf(piece));
            bombs_[side] += rank == Bomb ? 1 : 0;
            engineers_[side] += rank == Engineer ? 1 : 0;
            for (int beaten = Engineer; beaten <= rank && rank != Bomb; ++beaten) {
                ++atLeast_[side][beaten];
            }
        }
    }

    void encodePiece(PieceId piece) {
        const Seat seat = seatOf(piece);
        const Point point = field_.point(piece);
        const Rank rank = field_.rank(piece);
        int nearest = Distances::kFarthest;
        for (Seat owner = 0; owner < kSeatCount; ++owner) {
            ArmySummary& army = armies_[owner];
            if (army.flag == kNoPoint) {
                continue;
            }
            const int span = distances_.span(army.flag, point);
            if (!field_.areEnemies(seat, owner)) {
                army.defenders += span <= 9 && rank >= Colonel ? 1 : 0;
                continue;
            }
            nearest = std::min(nearest, span);
            army.attackers += span <= 12 ? 1 : 0;
            if (span < army.intruderSpan) {
                army.intruder = piece;
                army.intruderSpan = span;
            }
        }
        const auto owner = ours(seat) * OneHot<Bomb + 1>{rank};
        const int enemySide = 1 - field_.side(seat);
        const int rivals = rank == Bomb ? atLeast_[enemySide][MajorGeneral] : atLeast_[enemySide][rank];
        add(pack<kFirstPieceInput, ValueNetwork::kInputs>(
            owner * placeOf(seat, point, nearest), owner * bucketed<1, 2, 3, 6>(rivals) *
                                                       whether(bombs_[enemySide] > 0) *
                                                       whether(position_.wins(piece) > 0 || position_.isShown(piece))));
    }

    /// At home: at the back, in a camp, further forward. Away: in a camp or not, and how near to an enemy's Flag.
    OneHot<12> placeOf(Seat seat, Point point, int flagSpan) const {
        const bool camp = board_.terrain(point) == Terrain::Camp;
        if (areaOf(point) == seat) {
            return {camp ? 0 : 1 + bucketed<1, 4>(rowOf(point)).value};
        }
        return {camp ? 4 + bucketed<7, 15>(flagSpan).value : 7 + bucketed<4, 8, 13, 18>(flagSpan).value};
    }

    /// Empty, an enemy, a Mine, a Bomb, or a small, middling or big piece of the Flag's side.
    OneHot<7> guardAt(Seat owner, Point point) const {
        const PieceId piece = field_.occupant(point);
        if (piece == kNoPiece || field_.areEnemies(owner, seatOf(piece))) {
            return {piece == kNoPiece ? 0 : 1};
        }
        const Rank rank = field_.rank(piece);
        return {rank >= Mine ? 2 + (rank == Mine ? 0 : 1) : 4 + bucketed<Colonel, MajorGeneral>(rank).value};
    }

    void encodeArmy(Seat seat) {
        const ArmySummary& army = armies_[seat];
        const auto owner = ours(seat);
        const int enemySide = 1 - field_.side(seat);
        const int outwards = army.flag == headquartersOf(seat)[0] ? -1 : 1;
        const Point door = army.flag - kAreaColumns;
        const auto intruderDistance = bucketed<4, 7, 10, 13>(army.intruderSpan);
        const bool intruded = army.intruder != kNoPiece;
        const Rank intruder = intruded ? field_.rank(army.intruder) : Engineer;
        const auto wait = [&](Seat other) { return (other - position_.state().turn() + kSeatCount) % kSeatCount; };
        const bool intruderFirst = intruded && wait(seatOf(army.intruder)) < wait(seat);
        const auto enemyHasEngineer = whether(engineers_[enemySide] > 0);
        add(pack<kFirstArmyInput, kFirstPieceInput>(
            owner * bucketed<1, 2, 3, 5, 8, 12, 16>(army.movers),
            owner * OneHot<Marshal + 1>{army.best} * clamped<3>(atLeast_[enemySide][army.best]),
            owner * intruderDistance * whether(intruderFirst) * whether(intruder >= army.best) *
                clamped<3>(army.counts[Bomb]),
            owner * intruderDistance * whether(position_.isShown(field_.occupant(army.flag))),
            owner * clamped<4>(army.attackers) * clamped<4>(army.defenders),
            owner * guardAt(seat, door) * enemyHasEngineer * whether(army.intruderSpan < 10),
            owner * guardAt(seat, army.flag + outwards), owner * guardAt(seat, army.flag - outwards),
            owner * guardAt(seat, door + outwards), owner * guardAt(seat, door - outwards),
            owner * clamped<4>(army.mines) * clamped<3>(engineers_[enemySide]),
            owner * clamped<kSkipLimit>(position_.state().skips(seat))));
    }

    const Board& board_ = Board::get();
    const Determinization& position_;
    const Field& field_;
    const Distances& distances_;
    int side_;
    std::vector<Feature>& features_;
    std::array<ArmySummary, kSeatCount> armies_{};
    /// By side: its pieces that equal or beat each rank.
    std::array<std::array<int, kRankCount>, 2> atLeast_{};
    std::array<int, 2> bombs_{};
    std::array<int, 2> engineers_{};
};

} // namespace

void encodeValueFeatures(const Determinization& position, int side, std::vector<Feature>& features) {
    features.clear();
    ValueEncoder(position, side, features).encode();
}

float estimateValue(const ValueNetwork& network, std::span<const Feature> features) {
    return kPointsPerOutput * network.output(ValueNetwork::rectified(network.sum(features)));
}

double expectedScore(const Model& model, double points) {
    return 1 / (1 + std::exp(-model.leadToOdds * points / 1000));
}

} // namespace zhanqi::siguo
