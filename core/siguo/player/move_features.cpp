#include "core/siguo/player/move_features.h"

#include "core/search/portable_math.h"
#include "core/siguo/player/threat_map.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kFirstMoverInput = 250;
constexpr int kFirstMoveInput = 2300;
constexpr int kFirstAttackInput = 6300;
constexpr int kCentre = kSeatCount * kAreaSize;
/// Our area, the next enemy's, our partner's, the other enemy's and an empty one, and then the centre.
constexpr int kZones = 5 * kAreaSize + 3;
/// The points of our area, and then each of the other five parts of the board as a whole.
constexpr int kHomeZones = kAreaSize + 5;
/// Counted from the first point of an area.
constexpr std::array kCamps{6, 8, 12, 16, 18};

using Threat = OneHot<PieceEstimate::kThreatBuckets>;
using Gain = OneHot<PieceEstimate::kGainBuckets>;

OneHot<5> intruderDistance(const ThreatMap::FlagThreat& flagThreat) {
    return bucketed<4, 7, 10, 13>(flagThreat.span);
}

/// Buckets looked up by span, which is quicker than comparing.
constexpr auto kNearness = [] {
    std::array<std::uint8_t, Distances::kFarthest + 1> buckets{};
    for (int span = 0; span <= Distances::kFarthest; ++span) {
        buckets[span] = static_cast<std::uint8_t>(bucketed<1, 4, 7, 10, 14, 19>(span).value);
    }
    return buckets;
}();

/// Likewise by the span that a move saves, plus the greatest span.
constexpr auto kProgress = [] {
    std::array<std::uint8_t, 2 * Distances::kFarthest + 1> buckets{};
    for (int saved = -Distances::kFarthest; saved <= Distances::kFarthest; ++saved) {
        buckets[saved + Distances::kFarthest] = static_cast<std::uint8_t>(bucketed<-3, 0, 1, 3, 5, 9>(saved).value);
    }
    return buckets;
}();

class MoveEncoder {
public:
    MoveEncoder(const Determinization& position, const StepList& steps)
        : position_(position), field_(position.field()), seat_(position.state().turn()), partner_(oppositeOf(seat_)),
          distances_(Distances::of(field_.rules())), threatMap_(position),
          nearestThreat_(threatMap_.partnerFlagThreat().span < threatMap_.ownFlagThreat().span
                             ? threatMap_.partnerFlagThreat()
                             : threatMap_.ownFlagThreat()) {
        for (const Step step : steps) {
            const PieceId piece = field_.occupant(step.from);
            reachedBy_[step.to] |= only(field_.rank(piece));
            winnersReaching_[step.to] += position.wins(piece) > 0 ? 1 : 0;
            ++mobility_[piece % kArmySize];
        }
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (field_.areEnemies(seat_, seat) && threatMap_.flagOf(seat) != kNoPoint) {
                noteEnemy(seat);
            }
            mapZones(seat);
            mapEmptyCamps(seat);
        }
        if (const LastMove& last = position.lastMove(seat_); last.deed != LastMove::None) {
            ownLast_ = {last.step.from, last.step.to};
        }
        if (const LastMove& last = position.lastMove(partner_); last.deed != LastMove::None) {
            partnersLast_ = last.step.to;
        }
        if (!field_.areEnemies(seat_, partner_)) {
            mapPartnersReach();
        }
        lastMoverBits_ = threatMap_.bitOfEnemyOn(lastMovers_[0]) | threatMap_.bitOfEnemyOn(lastMovers_[1]);
        for (Point point = kCentre; point < kPointCount; ++point) {
            zones_[point] = 5 * kAreaSize + (point == kCentre + 4 ? 2 : (point - kCentre) % 2);
        }
    }

    /// The inputs that all moves share.
    auto situation() const {
        const Point flagPoint = threatMap_.flagOf(seat_);
        const PieceId flag = flagPoint == kNoPoint ? kNoPiece : field_.occupant(flagPoint);
        const auto flagShown = whether(flag != kNoPiece && position_.isShown(flag));
        const OneHot<3> visibility{static_cast<int>(position_.visibility())};
        const auto lead = bucketed<-400, -120, 120, 400>(static_cast<int>(threatMap_.lead()));
        const auto partnerPlays = whether(threatMap_.partnerFlagThreat().flag != kNoPoint);
        const OwnArmy army = ownArmy();
        return encodeInputs<0, kFirstMoverInput>(
            // The rule set, by whose ranks a seat sees.
            named<"rules">(whether(field_.rules() == Rules::Online) * visibility),
            // Quiet moves left before a draw, by our side's lead.
            named<"movesToDraw">(bucketed<6, 14, 28, 45, 60, 68>(position_.state().movesToDraw()) * lead),
            // How near an enemy is to our Flag, and whether the Flag has been shown.
            named<"ownFlagThreat">(intruderDistance(threatMap_.ownFlagThreat()) * flagShown),
            // How near an enemy is to our partner's Flag.
            named<"partnerFlagThreat">(intruderDistance(threatMap_.partnerFlagThreat())),
            // What our army is worth.
            named<"ownMaterial">(bucketed<150, 300, 450, 600, 720>(static_cast<int>(threatMap_.worthOf(seat_)))),
            // Whether a partner still plays, and whether two enemies do.
            named<"seatsPlaying">(partnerPlays * whether(enemyCount_ > 1)),
            // What the weaker enemy's army is thought to be worth.
            named<"weakerEnemyMaterial">(bucketed<150, 350, 550>(static_cast<int>(threatMap_.worthOf(weakest_)))),
            // How many of our pieces have moved or fallen, and how many of our camps are empty.
            named<"development">(bucketed<1, 2, 3, 4, 6, 8, 11, 15>(army.developed) * clamped<4>(emptyCamps())),
            // Our Bombs and Engineers, and which of the two top ranks we have.
            named<"specialists">(clamped<3>(army.counts[Bomb]) * clamped<3>(army.counts[Engineer]) *
                                 whether(army.counts[Marshal] > 0) * whether(army.counts[General] > 0)),
            // What our last move did, and what our partner's did.
            named<"ourLastDeeds">(deedOf(seat_) * deedOf(partner_)),
            // What the last move of the seat before us did, and whether to us.
            named<"previousDeed">(deedAgainstUs((seat_ + 3) % kSeatCount) *
                                  whether(position_.lastFoe(seat_) == weakest_)),
            // The same for the first enemy after us.
            named<"nextDeed">(deedAgainstUs(field_.areEnemies(seat_, partner_) ? partner_ : (seat_ + 1) % kSeatCount)));
    }

    /// The inputs that one piece's moves share. Makes it the piece whose moves are encoded next.
    auto selectPiece(Point from) {
        const PieceId piece = field_.occupant(from);
        rank_ = field_.rank(piece);
        chased_ = threatMap_.bestTarget(rank_, from);
        movedLast_ = position_.lastMove(seat_).step.to == from;
        hasWon_ = position_.wins(piece) > 0;
        const bool secondIsNearer = enemyCount_ > 1 && span(from, enemyFlags_[1]) < span(from, enemyFlags_[0]);
        goal_ = enemyFlags_[secondIsNearer ? 1 : 0];

        const ThreatMap::Contact& contact = threatMap_.contact(from);
        const bool inContact = contact.enemies != 0;
        const bool inCamp = board_.terrain(from) == Terrain::Camp;
        const Threat threat{inCamp ? 0 : contact.threat[rank_]};
        threatened_ = threat.value > 2;
        const auto reaches = [&](Point point) { return point != kNoPoint && distances_.isOneMove(point, from); };
        const bool justApproached = inContact && std::ranges::any_of(lastMovers_, reaches);
        const auto rankClass = classOf(rank_);
        const auto wins = clamped<3>(position_.wins(piece));
        const auto flagThreat = intruderDistance(threatMap_.ownFlagThreat());
        const Neighbours beside = neighboursOf(from);
        const auto rest = bucketed<5, 9, 17, 41>(position_.hasMoved(piece) ? position_.pliesSinceMove(piece) : 0);
        const PieceEstimate& looks = position_.estimate(Determinization::kOnlooker, piece);

        return encodeInputs<kFirstMoverInput, kFirstMoveInput>(
            // Its rank, the battles that it has won, and whether it has moved.
            named<"rank">(OneHot<kRankCount>{rank_} * wins * whether(position_.hasMoved(piece))),
            // Where it stands.
            named<"fromZone">(OneHot<kZones>{zones_[from]}),
            // What it stands to lose there, and whether an enemy has just come within reach.
            named<"threatHere">(threat * rankClass * whether(justApproached)),
            // What its best attack from there would gain, and whether it is in a camp.
            named<"gainHere">(Gain{contact.gain[rank_]} * whether(inCamp)),
            // Whether it made our last move.
            named<"movedLast">(whether(movedLast_) * rankClass),
            // How near it is to our Flag, by how near an enemy is.
            named<"nearOwnFlag">(nearness(from, threatMap_.flagOf(seat_)) * flagThreat * whether(inContact)),
            // How near it is to the nearer enemy Flag.
            named<"nearEnemyFlag">(nearness(from, goal_) * rankClass),
            // How good and how near its best target is.
            named<"targetPriority">(priority() * rankClass),
            // The best piece of ours that it stands beside, and whether its own rank has been shown.
            named<"guards">(beside.guarded * whether(inContact) * whether(position_.isShown(piece))),
            // Its rank, by where in our area it stands.
            named<"rankAtHome">(OneHot<Bomb + 1>{rank_} * homeZone(from)),
            // How many moves it has.
            named<"mobility">(bucketed<2, 3, 4, 6, 9, 14, 24>(mobility_[piece % kArmySize]) *
                              whether(rank_ == Engineer)),
            // How often it has moved, and how long ago.
            named<"activity">(bucketed<1, 2, 3, 5, 9>(position_.moves(piece)) * rest * whether(inCamp)),
            // What everyone takes it for, and whether they fear a Bomb.
            named<"looks">(rankClass * looks.strength * looks.bomb * whether(inContact)),
            // What the pieces beside it would stand to lose to the enemies that it faces.
            named<"shields">(beside.shielded * rankClass * whether(threatened_)),
            // Whether a Bomb or a higher officer of our side stands beside it, and whether an empty camp does.
            named<"backing">(beside.bomb * beside.superior * beside.emptyCamp * bucketed<1, 3, 5>(threat.value) *
                             rankClass),
            // How near it is to where each enemy's last move ended.
            named<"nearLastMoves">(nearness(from, lastMovers_[0]) * nearness(from, lastMovers_[1]) * whether(inCamp)),
            // Whether it made our last move, what that did, and what it could gain now.
            named<"followsUp">(whether(movedLast_) * deedOf(seat_) * bucketed<1, 7, 9>(contact.gain[rank_])),
            // How near it is to where our last move started and ended.
            named<"nearOwnLastMove">(nearness(from, ownLast_[0]) * nearness(from, ownLast_[1]) *
                                     bucketed<2, 3>(deedOf(seat_).value)),
            // What stands behind it in our area, and in which row it is.
            named<"pieceBehind">(rankClass * pieceBehind(from) * bucketed<1, 3>(rowOf(from))));
    }

    /// The inputs of one move of the selected piece.
    auto move(Step step) const {
        const PieceId defender = field_.occupant(step.to);
        const bool attacks = defender != kNoPiece;
        const auto attack = whether(attacks);
        const auto rankClass = classOf(rank_);
        const Threat threat{threatMap_.threatAfter(step, rank_)};

        const Gain nextGain{threatMap_.contact(step.to).gain[rank_]};

        const ThreatMap::FlagThreat& danger = nearestThreat_;
        const auto nearIntruder = nearness(step.to, danger.intruder);
        const auto isOwnFlag = whether(&danger == &threatMap_.ownFlagThreat());
        const auto getsInside = whether(span(step.to, danger.flag) < danger.span);

        const RankSet others = reachedBy_[step.to] & ~only(rank_);
        const auto support = whether(has(others, Bomb)) * whether((others & kOfficers) > only(rank_));
        const auto goesBack = whether(movedLast_ && step.to == position_.lastMove(seat_).step.from);
        const Seat opposed = attacks ? seatOf(defender) : areaOf(step.to);

        const std::uint64_t before = threatMap_.contact(step.from).enemies;
        const std::uint64_t after = threatMap_.contact(step.to).enemies;
        const auto inContact = whether(after != 0);
        const auto nearLastMove =
            std::min(nearness(step.to, lastMovers_[0]).value, nearness(step.to, lastMovers_[1]).value);
        const std::uint8_t byPartner = partnersReach_[step.to];
        const auto nearWinner = whether(winnersReaching_[step.to] > (hasWon_ ? 1 : 0));

        return encodeInputs<kFirstMoveInput, kFirstAttackInput>(
            // Where it ends, and whether it attacks.
            named<"toZone">(OneHot<kZones>{zones_[step.to]} * attack),
            // The mover's rank, by the kind of move.
            named<"kindOfMove">(OneHot<kRankCount>{rank_} * kindOfMove(step, attacks)),
            // The mover's class, by where it ends.
            named<"classToZone">(rankClass * OneHot<kZones>{zones_[step.to]}),
            // Where in our area it starts and ends.
            named<"homeMove">(homeZone(step.from) * homeZone(step.to)),
            // How near it gets to where an enemy last moved, and whether an enemy can reach it there.
            named<"towardsLastMove">(OneHot<7>{nearLastMove} * inContact *
                                     whether(board_.terrain(step.to) == Terrain::Camp)),
            // Whether a winner of ours is within reach of where it ends, and how far it goes.
            named<"escort">(nearWinner * rankClass * bucketed<4, 5, 7, 10>(span(step.from, step.to)) * inContact),
            // What the piece stands to lose where it ends.
            named<"threatThere">(threat * rankClass * attack),
            // What its best attack from there would gain.
            named<"gainThere">(nextGain * bucketed<1, 3>(threat.value) * attack),
            // How much nearer it gets to its best target.
            named<"towardsTarget">(progress(step, chased_.point) * priority()),
            // How much nearer it gets to the nearer enemy Flag, and how near.
            named<"towardsEnemyFlag">(progress(step, goal_) * nearness(step.to, goal_)),
            // How it meets the enemy that is nearest to a Flag of our side: beside it, or nearer to that Flag.
            named<"flagDefence">(nearIntruder * intruderDistance(danger) * isOwnFlag * getsInside),
            // Whether our Bomb or a higher officer covers the point, by danger before and after, and by going back.
            named<"support">(support * whether(threat.value > 1) * goesBack * whether(threatened_) * attack),
            // Which enemy it goes against, and how much nearer it gets to the Flag of our partner's enemy.
            named<"teamwork">(enemyRole(opposed) * attack * progress(step, sharedGoal_)),
            // How near it gets to where our last move started and ended, and to where our partner's ended.
            named<"towardsOwnLastMove">(nearness(step.to, ownLast_[0]) * bucketed<1, 4, 7>(span(step.to, ownLast_[1])) *
                                        bucketed<4, 7>(span(step.to, partnersLast_)) * attack),
            // How many enemies it newly comes within reach of, how many it leaves, and whether it faces one that has
            // just moved.
            named<"changeOfContact">(countOf(after & ~before) * countOf(before & ~after) *
                                     whether((after & lastMoverBits_) != 0) * rankClass * attack),
            // Whose empty camp it ends beside, and whether it started beside one.
            named<"besideCamp">(OneHot<3>{besideCamp_[step.to]} * whether(besideCamp_[step.from] > 0) * rankClass *
                                inContact),
            // What our partner is known to have within reach of where it ends, and whether it stands in that one's way.
            named<"partnerSupport">(
                whether((byPartner & kPartnersBomb) != 0) * whether((byPartner & kPartnersOfficer) != 0) *
                whether((byPartner & kBesidePartner) != 0) * whether(threat.value > 1) * attack * rankClass));
    }

    /// The further inputs of a move of the selected piece that attacks.
    auto attack(Step step) const {
        const PieceId defender = field_.occupant(step.to);
        const PieceEstimate& target = position_.estimate(seat_, defender);
        const auto rankClass = classOf(rank_);
        const OneHot<PieceEstimate::kWinBuckets> survival{target.win[rank_]};
        const auto hasMoved = whether(position_.hasMoved(defender));
        const auto movedLast = whether(step.to == lastMovers_[0] || step.to == lastMovers_[1]);
        const RankSet others = reachedBy_[step.to] & ~only(rank_);
        const auto alternatives = whether((others & (only(rank_) - 1) & ~only(Engineer)) != 0) *
                                  whether((others & kOfficers) > only(rank_)) * whether(has(others, Bomb));

        return encodeInputs<kFirstAttackInput, PolicyNetwork::kInputs>(
            // Its expected trade, by the chance of surviving it.
            named<"expectedTrade">(Gain{target.gain[rank_]} * survival),
            // What the defender is thought to be worth, and how surely.
            named<"defenderStrength">(OneHot<Bomb + 1>{rank_} * target.strength * target.certainty),
            // The chances that the defender is a Mine or the Flag.
            named<"defenderMineOrFlag">(rankClass * target.mine * target.flag),
            // The chance that the defender is a Bomb, and whether it has moved, or has just moved.
            named<"defenderBomb">(rankClass * target.bomb * hasMoved * movedLast),
            // The battles that the defender has won, and where it stands.
            named<"defenderRecord">(rankClass * clamped<3>(position_.wins(defender)) * hasMoved *
                                    depthOf(step.to, defender)),
            // Whether a lower piece, a higher one or a Bomb of ours could make the same attack.
            named<"otherAttackers">(alternatives * rankClass * survival),
            // What stands to be lost after it, by the chance of surviving it.
            named<"exchange">(survival * Threat{threatMap_.threatAfter(step, rank_)} * rankClass));
    }

private:
    static constexpr RankSet kOfficers = only(Mine) - only(Colonel);
    enum PartnersReach : std::uint8_t { kPartnersBomb = 1, kPartnersOfficer = 2, kBesidePartner = 4 };

    struct OwnArmy {
        std::array<int, kRankCount> counts{};
        int developed = 0;
    };

    struct Neighbours {
        /// The best of our own pieces in the open: none, small, a big one or a Bomb, the Flag.
        OneHot<4> guarded;
        Threat shielded;
        OneHot<2> bomb;
        OneHot<2> superior;
        OneHot<2> emptyCamp;
    };

    OwnArmy ownArmy() const {
        OwnArmy army;
        for (PieceId piece = seat_ * kArmySize; piece < (seat_ + 1) * kArmySize; ++piece) {
            const bool stands = field_.point(piece) != kNoPoint;
            army.counts[stands ? field_.rank(piece) : Flag] += 1;
            army.developed += !stands || position_.hasMoved(piece) ? 1 : 0;
        }
        return army;
    }

    int emptyCamps() const {
        return static_cast<int>(
            std::ranges::count_if(kCamps, [&](Point camp) { return field_.isEmpty(seat_ * kAreaSize + camp); }));
    }

    OneHot<5> deedOf(Seat seat) const { return {position_.lastMove(seat).deed}; }
    OneHot<10> deedAgainstUs(Seat seat) const {
        return deedOf(seat) * whether(position_.lastMove(seat).against == seat_);
    }

    OneHot<kHomeZones> homeZone(Point point) const {
        const int zone = zones_[point];
        return {zone < kAreaSize ? zone : kAreaSize - 1 + zone / kAreaSize};
    }

    /// In our area, elsewhere away from its own, or at home: at the front, in the middle or at the back.
    OneHot<5> depthOf(Point point, PieceId enemy) const {
        if (areaOf(point) != seatOf(enemy)) {
            return {areaOf(point) == seat_ ? 0 : 1};
        }
        return {2 + bucketed<1, 4>(rowOf(point)).value};
    }

    void noteEnemy(Seat enemy) {
        const LastMove& last = position_.lastMove(enemy);
        lastMovers_[enemy == (seat_ + 1) % kSeatCount ? 1 : 0] = last.deed == LastMove::None ? kNoPoint : last.step.to;
        enemyFlags_[enemyCount_] = threatMap_.flagOf(enemy);
        if (enemyCount_ == 0 || threatMap_.worthOf(enemy) < threatMap_.worthOf(weakest_)) {
            weakest_ = enemy;
        }
        if (enemyCount_ == 0 || position_.lastFoe(partner_) == enemy) {
            sharedGoal_ = threatMap_.flagOf(enemy);
        }
        ++enemyCount_;
    }

    /// Of its Bombs, and of its pieces that are likely to be Major Generals or above.
    void mapPartnersReach() {
        for (PieceId piece = partner_ * kArmySize; piece < (partner_ + 1) * kArmySize; ++piece) {
            const Point from = field_.point(piece);
            if (from == kNoPoint || board_.terrain(from) == Terrain::Headquarters) {
                continue;
            }
            const PieceEstimate& estimate = position_.estimate(seat_, piece);
            const bool isBomb = estimate.bomb.value == 2 && estimate.certainty.value == 2;
            if (isBomb || (estimate.lowerQuartileRank >= MajorGeneral && estimate.mine.value == 0)) {
                field_.forEachReach(from, false, [&](Point point) {
                    const bool blocks = span(from, point) <= 3 && !board_.rails(point).empty();
                    partnersReach_[point] |=
                        (isBomb ? kPartnersBomb : kPartnersOfficer) | (blocks ? kBesidePartner : 0);
                });
            }
        }
    }

    /// Each area is read with its Flag to the left.
    void mapZones(Seat owner) {
        const Point flag = threatMap_.flagOf(owner);
        int relation = (owner - seat_ + kSeatCount) % kSeatCount;
        if (flag == kNoPoint) {
            relation = 4;
        } else if (relation == 2 && field_.areEnemies(seat_, owner)) {
            relation = 1;
        }
        const bool mirrored = flag == headquartersOf(owner)[1];
        for (int row = 0; row < kAreaRows; ++row) {
            for (int column = 0; column < kAreaColumns; ++column) {
                zones_[areaPoint(owner, row, column)] =
                    areaPoint(relation, row, mirrored ? kAreaColumns - 1 - column : column);
            }
        }
    }

    void mapEmptyCamps(Seat owner) {
        for (const Point camp : kCamps) {
            if (field_.isEmpty(owner * kAreaSize + camp)) {
                for (const Point next : board_.neighbours(owner * kAreaSize + camp)) {
                    besideCamp_[next] = field_.areEnemies(seat_, owner) ? 2 : 1;
                }
            }
        }
    }

    /// Its class, or else that there is none of ours.
    OneHot<7> pieceBehind(Point point) const {
        const bool hasRoom = areaOf(point) == seat_ && rowOf(point) < kAreaRows - 1;
        const PieceId piece = hasRoom ? field_.occupant(point + kAreaColumns) : kNoPiece;
        return {piece != kNoPiece && seatOf(piece) == seat_ ? classOf(field_.rank(piece)).value : 6};
    }

    /// None, one or more.
    static OneHot<3> countOf(std::uint64_t bits) { return {(bits != 0 ? 1 : 0) + ((bits & (bits - 1)) != 0 ? 1 : 0)}; }

    int span(Point from, Point goal) const {
        return goal == kNoPoint ? Distances::kFarthest : distances_.span(goal, from);
    }

    OneHot<7> nearness(Point from, Point goal) const { return {kNearness[span(from, goal)]}; }
    OneHot<7> progress(Step step, Point goal) const {
        return {kProgress[Distances::kFarthest + span(step.from, goal) - span(step.to, goal)]};
    }
    OneHot<6> priority() const { return bucketed<1, 18, 26, 33, 40>(chased_.priority); }

    /// A step, a railway run, an Engineer's turning run, into a camp or into a headquarters; or an attack in one of the
    /// first three ways.
    OneHot<8> kindOfMove(Step step, bool attacks) const {
        const int way = distances_.isOneMove(step.from, step.to) ? bucketed<4>(span(step.from, step.to)).value : 2;
        const Terrain terrain = board_.terrain(step.to);
        if (attacks) {
            return {5 + way};
        }
        return {terrain == Terrain::Post ? way : 2 + static_cast<int>(terrain)};
    }

    /// Of the selected piece.
    Neighbours neighboursOf(Point point) const {
        constexpr std::array<int, kRankCount> kNeed{1, 1, 1, 1, 1, 2, 2, 2, 2, 0, 2, 3};
        Neighbours beside;
        for (const Point next : board_.neighbours(point)) {
            const PieceId piece = field_.occupant(next);
            const bool camp = board_.terrain(next) == Terrain::Camp;
            if (piece == kNoPiece || seatOf(piece) != seat_) {
                beside.emptyCamp.value |= piece == kNoPiece && camp ? 1 : 0;
                continue;
            }
            const Rank rank = field_.rank(piece);
            beside.bomb.value |= rank == Bomb ? 1 : 0;
            beside.superior.value |= rank > rank_ && rank <= Marshal ? 1 : 0;
            if (!camp) {
                beside.guarded.value = std::max(beside.guarded.value, kNeed[rank]);
                beside.shielded.value = std::max<int>(beside.shielded.value, threatMap_.contact(point).threat[rank]);
            }
        }
        return beside;
    }

    /// For an enemy: whether it is the one that our partner last fought, and whether it is the weaker.
    OneHot<5> enemyRole(Seat seat) const {
        if (seat == kNoSeat || !field_.areEnemies(seat_, seat) || threatMap_.flagOf(seat) == kNoPoint) {
            return {0};
        }
        return {1 + (whether(position_.lastFoe(partner_) == seat) * whether(seat == weakest_)).value};
    }

    const Board& board_ = Board::get();
    const Determinization& position_;
    const Field& field_;
    Seat seat_;
    Seat partner_;
    const Distances& distances_;
    ThreatMap threatMap_;
    const ThreatMap::FlagThreat& nearestThreat_;
    /// By point: the ranks of ours that can move there.
    std::array<std::uint16_t, kPointCount> reachedBy_{};
    /// By point: how many of ours that have won a battle can move there.
    std::array<std::uint8_t, kPointCount> winnersReaching_{};
    /// By point: see PartnersReach.
    std::array<std::uint8_t, kPointCount> partnersReach_{};
    /// By the place on which a piece of ours started: how many moves it has.
    std::array<std::uint8_t, kArmySize> mobility_{};
    std::array<std::uint8_t, kPointCount> zones_{};
    int enemyCount_ = 0;
    std::array<Point, 2> enemyFlags_{kNoPoint, kNoPoint};
    /// Where the last moves ended of the enemy who moves before us, and of the other.
    std::array<Point, 2> lastMovers_{kNoPoint, kNoPoint};
    /// Those two enemies, as in ThreatMap::Contact.
    std::uint64_t lastMoverBits_ = 0;
    /// Where our last move started and ended.
    std::array<Point, 2> ownLast_{kNoPoint, kNoPoint};
    Point partnersLast_ = kNoPoint;
    /// By point: 1 beside an empty camp of our side, and 2 beside an enemy's.
    std::array<std::uint8_t, kPointCount> besideCamp_{};
    Seat weakest_ = 0;
    /// The Flag of the enemy that our partner last fought, or else of the first enemy.
    Point sharedGoal_ = kNoPoint;

    // The selected piece.
    Rank rank_ = Unknown;
    ThreatMap::Target chased_;
    /// The nearer enemy Flag.
    Point goal_ = kNoPoint;
    bool movedLast_ = false;
    bool hasWon_ = false;
    bool threatened_ = false;
};

/// It takes only the number of features that it is told to expect.
template <std::size_t First, std::size_t Count>
void store(const std::array<Feature, Count>& features, MoveFeatures::Entry& move) {
    std::ranges::copy(features, move.all.begin() + First);
}

} // namespace

void addPolicyInputs(NetworkLayout& layout) {
    decltype(std::declval<MoveEncoder>().situation())::addTo(layout);
    decltype(std::declval<MoveEncoder>().selectPiece({}))::addTo(layout);
    decltype(std::declval<MoveEncoder>().move({}))::addTo(layout);
    decltype(std::declval<MoveEncoder>().attack({}))::addTo(layout);
}

void MoveFeatures::encode(const Determinization& position) {
    const StepList steps = position.field().steps(position.state().turn());
    MoveEncoder encoder(position, steps);
    situation = encoder.situation();
    pieces.clear();
    moves.clear();
    for (const Step step : steps) {
        if (moves.empty() || moves.back().step.from != step.from) {
            pieces.push_back(encoder.selectPiece(step.from));
        }
        Entry& move = moves.emplace_back();
        move.step = step;
        move.piece = static_cast<std::uint8_t>(pieces.size() - 1);
        move.attacks = !position.field().isEmpty(step.to);
        store<0, Entry::kOfAnyMove>(encoder.move(step), move);
        if (move.attacks) {
            store<Entry::kOfAnyMove, Entry::kOfAttack>(encoder.attack(step), move);
        }
    }
}

void MoveFeatures::computeLogits(const PolicyNetwork& network, std::vector<float>& logits) const {
    PolicyNetwork::Layer shared;
    network.sum(situation, {}, shared);
    std::array<PolicyNetwork::Layer, kArmySize> byPiece;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        network.sum(pieces[piece], shared, byPiece[piece]);
    }
    logits.resize(moves.size());
    std::ranges::transform(moves, logits.begin(),
                           [&](const Entry& move) { return network.output(move.features(), byPiece[move.piece]); });
}

void softmax(std::span<float> logits) {
    const float best = std::ranges::max(logits);
    float sum = 0;
    for (float& logit : logits) {
        logit = portableExp(std::max(logit - best, -60.0F));
        sum += logit;
    }
    for (float& logit : logits) {
        logit /= sum;
    }
}

} // namespace zhanqi::siguo
