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
    ValueEncoder(const Determinization& position, int side)
        : position_(position), field_(position.field()), distances_(Distances::of(field_.rules())), side_(side) {
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            if (field_.point(piece) != kNoPoint) {
                count(piece);
            }
        }
    }

    /// The inputs of each piece that can move. `flagSpan` is its span to the nearest enemy Flag.
    auto pieceInputs(PieceId piece, int flagSpan) const {
        const Seat seat = seatOf(piece);
        const Rank rank = field_.rank(piece);
        const auto sideAndRank = ours(seat) * OneHot<Bomb + 1>{rank};
        const int enemySide = 1 - field_.side(seat);
        const auto rivals = bucketed<1, 2, 3, 6>(atLeast_[enemySide][rank == Bomb ? MajorGeneral : rank]);
        const auto isExposed = whether(position_.wins(piece) > 0 || position_.isShown(piece));
        return encodeInputs<kFirstPieceInput, ValueNetwork::kInputs>(
            // Where it stands.
            named<"piecePlace">(sideAndRank * placeOf(seat, field_.point(piece), flagSpan)),
            // How many enemies equal or beat it, whether they have a Bomb, and whether it has given itself away.
            named<"pieceRivals">(sideAndRank * rivals * whether(bombs_[enemySide] > 0) * isExposed));
    }

    /// The inputs of each army that has its Flag.
    auto armyInputs(Seat seat) const {
        const ArmySummary& army = armies_[seat];
        const auto owner = ours(seat);
        const int enemySide = 1 - field_.side(seat);
        const int outwards = army.flag == headquartersOf(seat)[0] ? -1 : 1;
        const Point inFront = army.flag - kAreaColumns;
        const auto enemyHasEngineer = whether(engineers_[enemySide] > 0);

        const auto intruderDistance = bucketed<4, 7, 10, 13>(army.intruderSpan);
        const bool hasIntruder = army.intruder != kNoPiece;
        const Rank intruder = hasIntruder ? field_.rank(army.intruder) : Engineer;
        const auto wait = [&](Seat other) { return (other - position_.state().turn() + kSeatCount) % kSeatCount; };
        const auto movesFirst = whether(hasIntruder && wait(seatOf(army.intruder)) < wait(seat));
        const auto outranks = whether(intruder >= army.best);

        return encodeInputs<kFirstArmyInput, kFirstPieceInput>(
            // How many of its pieces can move.
            named<"mobilePieces">(owner * bucketed<1, 2, 3, 5, 8, 12, 16>(army.movers)),
            // Its best rank, and how many enemies equal or beat that.
            named<"bestRank">(owner * OneHot<Marshal + 1>{army.best} * clamped<3>(atLeast_[enemySide][army.best])),
            // The enemy nearest to its Flag: how near, whether it moves first or outranks all, and the army's Bombs.
            named<"intruder">(owner * intruderDistance * movesFirst * outranks * clamped<3>(army.counts[Bomb])),
            // Whether its Flag has been shown, by how near that enemy is.
            named<"flagShown">(owner * intruderDistance * whether(position_.isShown(field_.occupant(army.flag)))),
            // How many attackers and defenders are near its Flag.
            named<"forcesAtFlag">(owner * clamped<4>(army.attackers) * clamped<4>(army.defenders)),
            // What stands in front of its Flag, by whether the enemy has an Engineer, and is near.
            named<"guardInFront">(owner * guardAt(seat, inFront) * enemyHasEngineer * whether(army.intruderSpan < 10)),
            // What stands beside its Flag, towards the edge.
            named<"guardOutwards">(owner * guardAt(seat, army.flag + outwards)),
            // What stands beside its Flag, towards the middle.
            named<"guardInwards">(owner * guardAt(seat, army.flag - outwards)),
            // What stands diagonally in front of its Flag, towards the edge.
            named<"guardFrontOutwards">(owner * guardAt(seat, inFront + outwards)),
            // What stands diagonally in front of its Flag, towards the middle.
            named<"guardFrontInwards">(owner * guardAt(seat, inFront - outwards)),
            // Its Mines, by the enemy's Engineers.
            named<"minesAndEngineers">(owner * clamped<4>(army.mines) * clamped<3>(engineers_[enemySide])),
            // The turns that it has skipped.
            named<"skips">(owner * clamped<kSkipLimit>(position_.state().skips(seat))));
    }

    /// The inputs of the game as a whole.
    auto gameInputs(int ownSeats, int enemySeats) const {
        const State& state = position_.state();
        const OneHot<3> visibility{static_cast<int>(position_.visibility())};
        const auto points = static_cast<int>(position_.pointLead(side_));
        const auto lead = bucketed<-900, -500, -250, -80, 80, 250, 500, 900>(points);
        return encodeInputs<0, kFirstArmyInput>(
            // The rule set, by whose ranks a seat sees.
            named<"rules">(whether(field_.rules() == Rules::Online) * visibility),
            // Quiet moves left before a draw, by the side's lead.
            named<"movesToDraw">(bucketed<5, 10, 18, 30, 45, 60>(state.movesToDraw()) * lead),
            // How many seats each side has left, and which side is to move.
            named<"seatsAndTurn">(clamped<3>(enemySeats) * clamped<3>(ownSeats) * ours(state.turn())));
    }

    void encode(std::vector<Feature>& features) {
        const auto add = [&](std::span<const Feature> more) {
            features.insert(features.end(), more.begin(), more.end());
        };
        // The pieces go first, since the armies' inputs need to know which of them are near each Flag.
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            if (field_.isFree(piece)) {
                add(pieceInputs(piece, measureToFlags(piece)));
            }
        }
        int ownSeats = 0;
        int enemySeats = 0;
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (armies_[seat].flag != kNoPoint) {
                add(armyInputs(seat));
                ++(field_.side(seat) == side_ ? ownSeats : enemySeats);
            }
        }
        add(gameInputs(ownSeats, enemySeats));
    }

private:
    OneHot<2> ours(Seat seat) const { return whether(field_.side(seat) == side_); }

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

    /// Counts the piece among the attackers or defenders of each Flag, and returns its span to the nearest enemy one.
    int measureToFlags(PieceId piece) {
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
        return nearest;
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

    const Board& board_ = Board::get();
    const Determinization& position_;
    const Field& field_;
    const Distances& distances_;
    int side_;
    std::array<ArmySummary, kSeatCount> armies_{};
    /// By side: its pieces that equal or beat each rank.
    std::array<std::array<int, kRankCount>, 2> atLeast_{};
    std::array<int, 2> bombs_{};
    std::array<int, 2> engineers_{};
};

} // namespace

void encodeValueFeatures(const Determinization& position, int side, std::vector<Feature>& features) {
    features.clear();
    ValueEncoder(position, side).encode(features);
}

void addValueInputs(NetworkLayout& layout) {
    decltype(std::declval<ValueEncoder>().gameInputs({}, {}))::addTo(layout);
    decltype(std::declval<ValueEncoder>().armyInputs({}))::addTo(layout);
    decltype(std::declval<ValueEncoder>().pieceInputs({}, {}))::addTo(layout);
}

float estimateValue(const ValueNetwork& network, std::span<const Feature> features) {
    return kPointsPerOutput * network.output(ValueNetwork::rectified(network.sum(features)));
}

double expectedScore(const Model& model, double points) {
    return 1 / (1 + std::exp(-model.leadToOdds * points / 1000));
}

} // namespace zhanqi::siguo
