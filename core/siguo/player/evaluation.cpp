#include "core/siguo/player/evaluation.h"

#include "core/siguo/player/distances.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kFirstArmyInput = 150;
constexpr int kFirstPieceInput = 750;

struct Army {
    Point flag = kNoPoint;
    /// Of the pieces that can move.
    std::array<int, kRankCount> counts{};
    int movers = 0;
    Rank best = Engineer;
    int mines = 0;
    /// The enemy that is nearest to the Flag.
    PieceId intruder = kNoPiece;
    int intruderSpan = Distances::kFarthest;
    int besiegers = 0;
    int defenders = 0;
};

class Describer {
public:
    Describer(const World& world, int side, std::vector<Feature>& features)
        : world_(world), field_(world.field()), distances_(Distances::of(field_.rules())), side_(side),
          features_(features) {
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            if (field_.point(piece) != kNoPoint) {
                count(piece);
            }
        }
    }

    void describe() {
        const State& state = world_.state();
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            for (PieceId piece = seat * kArmySize; piece < (seat + 1) * kArmySize; ++piece) {
                if (field_.isFree(piece)) {
                    describePiece(piece);
                }
            }
        }
        std::array<int, 2> seats{};
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (armies_[seat].flag != kNoPoint) {
                describeArmy(seat);
                ++seats[ours(seat).value];
            }
        }
        const auto lead = graded<-900, -500, -250, -80, 80, 250, 500, 900>(static_cast<int>(world_.standing(side_)));
        add(pack<0, kFirstArmyInput>(whether(field_.rules() == Rules::Online) *
                                         Slot<3>{static_cast<int>(world_.visibility())},
                                     graded<5, 10, 18, 30, 45, 60>(state.movesToDraw()) * lead,
                                     clamped<3>(seats[0]) * clamped<3>(seats[1]) * ours(state.turn())));
    }

private:
    Slot<2> ours(Seat seat) const { return whether(field_.side(seat) == side_); }
    void add(std::span<const Feature> features) { features_.insert(features_.end(), features.begin(), features.end()); }

    void count(PieceId piece) {
        Army& army = armies_[seatOf(piece)];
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
                ++matches_[side][beaten];
            }
        }
    }

    void describePiece(PieceId piece) {
        const Seat seat = seatOf(piece);
        const Point point = field_.point(piece);
        const Rank rank = field_.rank(piece);
        int nearest = Distances::kFarthest;
        for (Seat owner = 0; owner < kSeatCount; ++owner) {
            Army& army = armies_[owner];
            if (army.flag == kNoPoint) {
                continue;
            }
            const int span = distances_.span(army.flag, point);
            if (!field_.areEnemies(seat, owner)) {
                army.defenders += span <= 9 && rank >= Colonel ? 1 : 0;
                continue;
            }
            nearest = std::min(nearest, span);
            army.besiegers += span <= 12 ? 1 : 0;
            if (span < army.intruderSpan) {
                army.intruder = piece;
                army.intruderSpan = span;
            }
        }
        const auto who = ours(seat) * Slot<Bomb + 1>{rank};
        const int foes = 1 - field_.side(seat);
        const int rivals = rank == Bomb ? matches_[foes][MajorGeneral] : matches_[foes][rank];
        add(pack<kFirstPieceInput, ValueNetwork::kInputs>(
            who * postOf(seat, point, nearest), who * graded<1, 2, 3, 6>(rivals) * whether(bombs_[foes] > 0) *
                                                    whether(world_.wins(piece) > 0 || world_.isShown(piece))));
    }

    /// At home: at the back, in a camp, further forward. Away: in a camp or not, and how near to an enemy's Flag.
    Slot<12> postOf(Seat seat, Point point, int flagSpan) const {
        const bool camp = board_.terrain(point) == Terrain::Camp;
        if (areaOf(point) == seat) {
            return {camp ? 0 : 1 + graded<1, 4>(rowOf(point)).value};
        }
        return {camp ? 4 + graded<7, 15>(flagSpan).value : 7 + graded<4, 8, 13, 18>(flagSpan).value};
    }

    /// Empty, an enemy, a Mine, a Bomb, or a small, middling or big piece of the Flag's side.
    Slot<7> guardAt(Seat owner, Point point) const {
        const PieceId piece = field_.occupant(point);
        if (piece == kNoPiece || field_.areEnemies(owner, seatOf(piece))) {
            return {piece == kNoPiece ? 0 : 1};
        }
        const Rank rank = field_.rank(piece);
        return {rank >= Mine ? 2 + (rank == Mine ? 0 : 1) : 4 + graded<Colonel, MajorGeneral>(rank).value};
    }

    void describeArmy(Seat seat) {
        const Army& army = armies_[seat];
        const auto who = ours(seat);
        const int foes = 1 - field_.side(seat);
        const int outwards = army.flag == headquartersOf(seat)[0] ? -1 : 1;
        const Point door = army.flag - kAreaColumns;
        const auto alarm = graded<4, 7, 10, 13>(army.intruderSpan);
        const bool intruded = army.intruder != kNoPiece;
        const Rank intruder = intruded ? field_.rank(army.intruder) : Engineer;
        const auto wait = [&](Seat other) { return (other - world_.state().turn() + kSeatCount) % kSeatCount; };
        const bool intruderFirst = intruded && wait(seatOf(army.intruder)) < wait(seat);
        const auto sappers = whether(engineers_[foes] > 0);
        add(pack<kFirstArmyInput, kFirstPieceInput>(
            who * graded<1, 2, 3, 5, 8, 12, 16>(army.movers),
            who * Slot<Marshal + 1>{army.best} * clamped<3>(matches_[foes][army.best]),
            who * alarm * whether(intruderFirst) * whether(intruder >= army.best) * clamped<3>(army.counts[Bomb]),
            who * alarm * whether(world_.isShown(field_.occupant(army.flag))),
            who * clamped<4>(army.besiegers) * clamped<4>(army.defenders),
            who * guardAt(seat, door) * sappers * whether(army.intruderSpan < 10),
            who * guardAt(seat, army.flag + outwards), who * guardAt(seat, army.flag - outwards),
            who * guardAt(seat, door + outwards), who * guardAt(seat, door - outwards),
            who * clamped<4>(army.mines) * clamped<3>(engineers_[foes]),
            who * clamped<kSkipLimit>(world_.state().skips(seat))));
    }

    const Board& board_ = Board::get();
    const World& world_;
    const Field& field_;
    const Distances& distances_;
    int side_;
    std::vector<Feature>& features_;
    std::array<Army, kSeatCount> armies_{};
    /// By side: its pieces that equal or beat each rank.
    std::array<std::array<int, kRankCount>, 2> matches_{};
    std::array<int, 2> bombs_{};
    std::array<int, 2> engineers_{};
};

} // namespace

void describeProspects(const World& world, int side, std::vector<Feature>& features) {
    features.clear();
    Describer(world, side, features).describe();
}

float prospectsOf(const ValueNetwork& network, std::span<const Feature> features) {
    return kPointsPerOutput * network.output(ValueNetwork::rectified(network.sum(features)));
}

double expectedScore(const Model& model, double points) {
    return 1 / (1 + std::exp(-model.leadToOdds * points / 1000));
}

} // namespace zhanqi::siguo
