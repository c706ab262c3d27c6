#include "core/siguo/player/value_features.h"

#include "core/siguo/player/distances.h"
#include "core/siguo/player/material.h"

#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr int kFirstArmyInput = 180;
constexpr int kFirstPieceInput = 1800;
constexpr int kFirstOfficerInput = 4700;
constexpr int kFirstMineInput = 5100;
constexpr int kFirstContactInput = 5300;
/// The points of an area, left and right alike.
constexpr int kFoldedArea = 3 * kAreaRows;

struct ArmySummary {
    Point flag = kNoPoint;
    /// Of the pieces that can move.
    std::array<int, kRankCount> counts{};
    int movers = 0;
    Rank best = Engineer;
    int mines = 0;
    float worth = 0;
    /// The enemy that is nearest to the Flag.
    PieceId intruder = kNoPiece;
    int intruderSpan = Distances::kFarthest;
    int attackers = 0;
    int defenders = 0;
};

class ValueEncoder {
public:
    explicit ValueEncoder(const Determinization& position)
        : position_(position), field_(position.field()), distances_(Distances::of(field_.rules())),
          turn_(position.state().turn()), side_(field_.side(turn_)) {
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            if (field_.point(piece) != kNoPoint) {
                count(piece);
            }
        }
        for (const PieceId piece : movers()) {
            measureToFlags(piece);
        }
    }

    /// The inputs of each piece that can move.
    auto pieceInputs(PieceId piece) const {
        const Seat seat = seatOf(piece);
        const Rank rank = field_.rank(piece);
        const Point point = field_.point(piece);
        const auto sideAndRank = ours(seat) * OneHot<Bomb + 1>{rank};
        const auto sideAndClass = ours(seat) * classOf(rank);
        const int enemySide = 1 - field_.side(seat);
        const auto rivals = bucketed<1, 2, 3, 6>(atLeast_[enemySide][rank == Bomb ? MajorGeneral : rank]);
        const PieceEstimate& looks = position_.estimateByEnemies(piece);
        const ArmySummary& army = armies_[seat];
        const auto nearOwnFlag = bucketed<4, 7, 10, 15>(army.flag == kNoPoint ? 0 : distances_.span(army.flag, point));
        return encodeInputs<kFirstPieceInput, kFirstOfficerInput>(
            // Where it stands.
            named<"pieceZone">(sideAndRank * zoneOf(seat, point)),
            // How many enemies equal or beat it, whether they have a Bomb, and whether it has won a battle.
            named<"pieceRivals">(sideAndRank * rivals * whether(bombs_[enemySide] > 0) *
                                 whether(position_.wins(piece) > 0)),
            // What its enemies take it for, and how surely.
            named<"pieceLooks">(sideAndRank * looks.strength * looks.certainty),
            // How near it is to the nearer enemy Flag, and how many enemies equal or beat it.
            named<"pieceNearEnemyFlag">(sideAndClass * bucketed<4, 7, 10, 13, 16, 20>(flagSpans_[piece]) *
                                        bucketed<1, 3>(rivals.value)),
            // How near it is to its own Flag, by how near an enemy is.
            named<"pieceNearOwnFlag">(sideAndClass * nearOwnFlag * bucketed<7, 10, 13>(army.intruderSpan)));
    }

    /// The further inputs of a Major General or above.
    auto officerInputs(PieceId piece) const {
        const Rank rank = field_.rank(piece);
        const Point point = field_.point(piece);
        std::array<int, 2> spans{Distances::kFarthest, Distances::kFarthest};
        for (const PieceId other : movers()) {
            if (field_.rank(other) > rank && field_.areEnemies(seatOf(piece), seatOf(other))) {
                int& span = spans[field_.rank(other) == Bomb ? 0 : 1];
                span = std::min(span, distances_.span(point, field_.point(other)));
            }
        }
        const auto looksBig = whether(position_.estimateByEnemies(piece).worth >= kWorth[Bomb]);
        return encodeInputs<kFirstOfficerInput, kFirstMineInput>(
            // How near the nearest enemy Bomb and higher officer are, and whether it looks worth their while.
            named<"officerHunted">(ours(seatOf(piece)) * OneHot<3>{rank - MajorGeneral} *
                                   bucketed<7, 11, 16>(spans[0]) * bucketed<7, 11, 16>(spans[1]) * looksBig *
                                   whether(isCamp(point))));
    }

    /// The inputs of each Mine.
    auto mineInputs(PieceId piece) const {
        const Seat seat = seatOf(piece);
        const Point point = field_.point(piece);
        const int column = point % kAreaColumns;
        const OneHot<kAreaColumns> fromFlag{armies_[seat].flag == headquartersOf(seat)[0] ? column
                                                                                          : kAreaColumns - 1 - column};
        return encodeInputs<kFirstMineInput, kFirstContactInput>(
            // Where it lies, how much its enemies suspect it, and whether they have an Engineer.
            named<"mine">(ours(seat) * whether(rowOf(point) == kAreaRows - 1) * fromFlag *
                          position_.estimateByEnemies(piece).mine * whether(engineers_[1 - field_.side(seat)] > 0)));
    }

    /// The inputs of each attack that a piece could make on its next turn, as the board stands.
    auto contactInputs(PieceId attacker, PieceId defender) const {
        const Rank rank = field_.rank(attacker);
        const Rank target = field_.rank(defender);
        const Seat seat = seatOf(attacker);
        const auto trade = static_cast<int>(tradeOf(field_.rules(), rank, target));
        const OneHot<9> result{target == Flag ? 8 : bucketed<-50, -20, 0, 1, 17, 37, 80>(trade).value};
        const auto appeal = bucketed<4, 6, 8, 10>(position_.estimate(seat, defender).gain[rank]);
        const auto isFirst = whether(waitOf(seat) < waitOf(seatOf(defender)));
        return encodeInputs<kFirstContactInput, ValueNetwork::kInputs>(
            // What it would really bring, what the attacker expects of it, and whether the defender could move first.
            named<"contact">(relationOf(seat) * result * appeal * isFirst * whether(isCamp(field_.point(attacker)))),
            // The classes of the two.
            named<"contactClasses">(ours(seat) * classOf(rank) * classOf(target) * isFirst));
    }

    /// The inputs of each army that has its Flag.
    auto armyInputs(Seat seat) const {
        const ArmySummary& army = armies_[seat];
        const auto owner = ours(seat);
        const auto relation = relationOf(seat);
        const int enemySide = 1 - field_.side(seat);
        const int outwards = army.flag == headquartersOf(seat)[0] ? -1 : 1;
        const Point inFront = army.flag - kAreaColumns;
        const auto enemyHasEngineer = whether(engineers_[enemySide] > 0);

        const auto intruderDistance = bucketed<4, 7, 10, 13>(army.intruderSpan);
        const bool hasIntruder = army.intruder != kNoPiece;
        const Rank intruder = hasIntruder ? field_.rank(army.intruder) : Engineer;
        const auto movesFirst = whether(hasIntruder && waitOf(seatOf(army.intruder)) < waitOf(seat));
        const auto outranks = whether(intruder >= army.best);
        const auto flagLooks = position_.estimateByEnemies(field_.occupant(army.flag)).flagChance;
        const auto isMine = [&](Point point) { return guardAt(seat, point).value == 2 ? 1 : 0; };
        const OneHot<4> minesAtFlag{isMine(inFront) + isMine(army.flag - 1) + isMine(army.flag + 1)};
        const auto worth = bucketed<40, 90, 150, 220, 300, 380, 460, 540, 620, 680>(static_cast<int>(army.worth));

        return encodeInputs<kFirstArmyInput, kFirstPieceInput>(
            // How many of its pieces can move.
            named<"mobilePieces">(owner * bucketed<1, 2, 3, 5, 8, 12, 16>(army.movers)),
            // Its best rank, and how many enemies equal or beat that.
            named<"bestRank">(owner * OneHot<Marshal + 1>{army.best} * clamped<3>(atLeast_[enemySide][army.best])),
            // The enemy nearest to its Flag: how near, whether it moves first or outranks all, and the army's Bombs.
            named<"intruder">(owner * intruderDistance * movesFirst * outranks * clamped<3>(army.counts[Bomb])),
            // How sure its enemies are of where its Flag is, by how near that enemy is.
            named<"flagKnown">(owner * intruderDistance * bucketed<30, 60, 85, 100>(static_cast<int>(100 * flagLooks))),
            // The Mines beside its Flag, what the enemy has to clear them, and how near that enemy is.
            named<"minesAtFlag">(owner * minesAtFlag * enemyHasEngineer * whether(bombs_[enemySide] > 0) *
                                 intruderDistance * whether(field_.rules() == Rules::Online)),
            // What its pieces are worth, and whether a person plays them.
            named<"armyWorth">(relation * worth * whether(position_.isPerson(seat))),
            // How many of that enemy's equals and betters it has, how near that enemy is, and what it takes it for.
            named<"intruderLooks">(owner * intruderDistance * clamped<3>(countAtLeast(army, intruder)) *
                                   (hasIntruder ? position_.estimateByEnemies(army.intruder).strength
                                                : OneHot<PieceEstimate::kStrengthBuckets>{})),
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
    auto gameInputs() const {
        std::array<int, 2> seats{};
        int people = 0;
        float worth = 0;
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            const bool plays = armies_[seat].flag != kNoPoint;
            seats[ours(seat).value] += plays ? 1 : 0;
            people += position_.isPerson(seat) ? 1 : 0;
            worth += ours(seat).value == 1 ? armies_[seat].worth : -armies_[seat].worth;
        }
        const OneHot<3> visibility{static_cast<int>(position_.visibility())};
        const auto lead = bucketed<-600, -350, -180, -60, 60, 180, 350, 600>(static_cast<int>(worth));
        return encodeInputs<0, kFirstArmyInput>(
            // The rule set, by whose ranks a seat sees.
            named<"rules">(whether(field_.rules() == Rules::Online) * visibility),
            // Quiet moves left before a draw, by the side's lead.
            named<"movesToDraw">(bucketed<5, 10, 18, 30, 40, 50, 60, 66>(position_.state().movesToDraw()) * lead),
            // How many seats each side has left.
            named<"seats">(clamped<3>(seats[0]) * clamped<3>(seats[1])),
            // How many people play, by the side's lead.
            named<"people">(OneHot<kSeatCount + 1>{people} * lead));
    }

    void encode(std::vector<Feature>& features) const {
        const auto add = [&](const auto& more) {
            for (const Feature feature : more) {
                features.push_back(feature);
            }
        };
        for (const PieceId piece : movers()) {
            add(pieceInputs(piece));
            if (field_.rank(piece) >= MajorGeneral && field_.rank(piece) <= Marshal) {
                add(officerInputs(piece));
            }
            field_.forEachReach(field_.point(piece), false, [&](Point point) {
                if (!field_.isEmpty(point) && field_.canLand(seatOf(piece), point)) {
                    add(contactInputs(piece, field_.occupant(point)));
                }
            });
        }
        for (const PieceId piece : std::span(mines_).first(mineCount_)) {
            add(mineInputs(piece));
        }
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (armies_[seat].flag != kNoPoint) {
                add(armyInputs(seat));
            }
        }
        add(gameInputs());
    }

private:
    std::span<const PieceId> movers() const { return std::span(movers_).first(moverCount_); }
    bool isCamp(Point point) const { return board_.terrain(point) == Terrain::Camp; }
    OneHot<2> ours(Seat seat) const { return whether(field_.side(seat) == side_); }
    int waitOf(Seat seat) const { return (seat - turn_ + kSeatCount) % kSeatCount; }
    /// The seat to move, the next enemy, the partner or the other enemy.
    OneHot<4> relationOf(Seat seat) const { return {waitOf(seat) == 2 && ours(seat).value == 0 ? 1 : waitOf(seat)}; }

    static int countAtLeast(const ArmySummary& army, Rank rank) {
        return std::reduce(army.counts.begin() + std::min(rank, Marshal), army.counts.begin() + Mine);
    }

    void count(PieceId piece) {
        ArmySummary& army = armies_[seatOf(piece)];
        const Rank rank = field_.rank(piece);
        if (rank == Flag) {
            army.flag = field_.point(piece);
        } else if (rank == Mine) {
            ++army.mines;
            mines_[mineCount_++] = piece;
        } else if (field_.isFree(piece)) {
            ++army.counts[rank];
            ++army.movers;
            army.worth += kWorth[rank];
            movers_[moverCount_++] = piece;
            army.best = rank == Bomb ? army.best : std::max(army.best, rank);
            const int side = field_.side(seatOf(piece));
            bombs_[side] += rank == Bomb ? 1 : 0;
            engineers_[side] += rank == Engineer ? 1 : 0;
            for (int beaten = Engineer; beaten <= rank && rank != Bomb; ++beaten) {
                ++atLeast_[side][beaten];
            }
        }
    }

    /// Counts the piece among the attackers or defenders of each Flag, and notes its span to the nearest enemy one.
    void measureToFlags(PieceId piece) {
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
        flagSpans_[piece] = nearest;
    }

    /// The point of its own area, of an enemy's or of another, left and right alike; or the kind of point in the
    /// centre.
    OneHot<3 * kFoldedArea + 2> zoneOf(Seat seat, Point point) const {
        const Seat area = areaOf(point);
        if (area == kNoSeat) {
            return {3 * kFoldedArea + point % 2};
        }
        const int elsewhere = field_.areEnemies(seat, area) && armies_[area].flag != kNoPoint ? 1 : 2;
        const int column = std::min(point % kAreaColumns, kAreaColumns - 1 - point % kAreaColumns);
        return {(area == seat ? 0 : elsewhere) * kFoldedArea + 3 * rowOf(point) + column};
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
    Seat turn_;
    int side_;
    std::array<PieceId, kPieceCount> movers_;
    std::size_t moverCount_ = 0;
    std::array<PieceId, kPieceCount> mines_;
    std::size_t mineCount_ = 0;
    /// Of the pieces that can move.
    std::array<int, kPieceCount> flagSpans_;
    std::array<ArmySummary, kSeatCount> armies_{};
    /// By side: its pieces that equal or beat each rank.
    std::array<std::array<int, kRankCount>, 2> atLeast_{};
    std::array<int, 2> bombs_{};
    std::array<int, 2> engineers_{};
};

} // namespace

void encodeValueFeatures(const Determinization& position, std::vector<Feature>& features) {
    features.clear();
    ValueEncoder(position).encode(features);
}

void addValueInputs(NetworkLayout& layout) {
    decltype(std::declval<ValueEncoder>().gameInputs())::addTo(layout);
    decltype(std::declval<ValueEncoder>().armyInputs({}))::addTo(layout);
    decltype(std::declval<ValueEncoder>().pieceInputs({}))::addTo(layout);
    decltype(std::declval<ValueEncoder>().officerInputs({}))::addTo(layout);
    decltype(std::declval<ValueEncoder>().mineInputs({}))::addTo(layout);
    decltype(std::declval<ValueEncoder>().contactInputs({}, {}))::addTo(layout);
}

} // namespace zhanqi::siguo
