#include "core/siguo/player/move_features.h"

#include "core/siguo/player/threat_map.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kFirstMoverInput = 150;
constexpr int kFirstMoveInput = 850;
constexpr int kCentre = kSeatCount * kAreaSize;
/// Our area, the next enemy's, our partner's, the other enemy's and an empty one, and then the centre.
constexpr int kZones = 5 * kAreaSize + 3;

using Threat = OneHot<PieceEstimate::kThreatBuckets>;
using Gain = OneHot<PieceEstimate::kGainBuckets>;

/// Engineer, small, middling, big, top, Bomb.
OneHot<6> classOf(Rank rank) {
    constexpr std::array<int, kRankCount> kClasses{0, 1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 5};
    return {kClasses[rank]};
}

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
        : position_(position), field_(position.field()), seat_(position.state().turn()),
          partner_((seat_ + 2) % kSeatCount), distances_(Distances::of(field_.rules())), threatMap_(position),
          nearestThreat_(threatMap_.partnerFlagThreat().span < threatMap_.ownFlagThreat().span
                             ? threatMap_.partnerFlagThreat()
                             : threatMap_.ownFlagThreat()) {
        for (const Step step : steps) {
            reachedBy_[step.to] |= only(field_.rank(field_.occupant(step.from)));
        }
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (field_.areEnemies(seat_, seat) && threatMap_.flagOf(seat) != kNoPoint) {
                noteEnemy(seat);
            }
            mapZones(seat);
        }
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
            named<"weakerEnemyMaterial">(bucketed<150, 350, 550>(static_cast<int>(threatMap_.worthOf(weakest_)))));
    }

    /// The inputs that one piece's moves share. Makes it the piece whose moves are encoded next.
    auto selectPiece(Point from) {
        const PieceId piece = field_.occupant(from);
        rank_ = field_.rank(piece);
        chased_ = threatMap_.bestTarget(rank_, from);
        movedLast_ = position_.lastStep(seat_).to == from;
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
            named<"guards">(guardedNeighbour(from) * whether(inContact) * whether(position_.isShown(piece))));
    }

    /// The inputs of one move of the selected piece.
    auto move(Step step) const {
        const PieceId defender = field_.occupant(step.to);
        const bool attacks = defender != kNoPiece;
        const auto attack = whether(attacks);
        const auto rankClass = classOf(rank_);
        const Threat threat{threatMap_.threatAfter(step, rank_)};

        const PieceEstimate& target = attacks ? position_.estimate(seat_, defender) : noDefender_;
        const Gain gain{attacks ? target.gain[rank_] : 0};
        const OneHot<PieceEstimate::kWinBuckets> survival{attacks ? target.win[rank_] : 0};
        const auto targetHasMoved = whether(attacks && position_.hasMoved(defender));
        const auto targetMovedLast = whether(step.to == lastMovers_[0] || step.to == lastMovers_[1]);
        const Gain nextGain{threatMap_.contact(step.to).gain[rank_]};

        const ThreatMap::FlagThreat& danger = nearestThreat_;
        const auto nearIntruder = nearness(step.to, danger.intruder);
        const auto isOwnFlag = whether(&danger == &threatMap_.ownFlagThreat());
        const auto getsInside = whether(span(step.to, danger.flag) < danger.span);

        const RankSet others = reachedBy_[step.to] & ~only(rank_);
        const auto support = whether(has(others, Bomb)) * whether((others & kOfficers) > only(rank_));
        const auto goesBack = whether(movedLast_ && step.to == position_.lastStep(seat_).from);
        const Seat opposed = attacks ? seatOf(defender) : areaOf(step.to);

        return encodeInputs<kFirstMoveInput, PolicyNetwork::kInputs>(
            // Where it ends, and whether it attacks.
            named<"toZone">(OneHot<kZones>{zones_[step.to]} * attack),
            // The mover's rank, by the kind of move.
            named<"kindOfMove">(OneHot<kRankCount>{rank_} * kindOfMove(step, attacks)),
            // An attack's expected trade, by the chance of surviving it.
            named<"expectedTrade">(gain * survival),
            // What the defender is thought to be worth, and how surely.
            named<"defenderStrength">(ifAttack(attacks, rankClass * target.strength * target.certainty)),
            // The chances that the defender is a Mine or the Flag.
            named<"defenderMineOrFlag">(ifAttack(attacks, rankClass * target.mine * target.flag)),
            // The chance that the defender is a Bomb, and whether it has moved, or has just moved.
            named<"defenderBomb">(ifAttack(attacks, rankClass * target.bomb * targetHasMoved * targetMovedLast)),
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
            named<"teamwork">(enemyRole(opposed) * attack * progress(step, sharedGoal_)));
    }

private:
    static constexpr RankSet kOfficers = only(Mine) - only(Colonel);

    template <int Size> static OneHot<Size + 1> ifAttack(bool attacks, OneHot<Size> input) {
        return {attacks ? input.value + 1 : 0};
    }

    void noteEnemy(Seat enemy) {
        const Step last = position_.lastStep(enemy);
        lastMovers_[enemyCount_] = last.from == last.to ? kNoPoint : last.to;
        enemyFlags_[enemyCount_] = threatMap_.flagOf(enemy);
        if (enemyCount_ == 0 || threatMap_.worthOf(enemy) < threatMap_.worthOf(weakest_)) {
            weakest_ = enemy;
        }
        if (enemyCount_ == 0 || position_.lastFoe(partner_) == enemy) {
            sharedGoal_ = threatMap_.flagOf(enemy);
        }
        ++enemyCount_;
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

    /// The best of our own pieces beside the point: none, small, a big one or a Bomb, the Flag.
    OneHot<4> guardedNeighbour(Point point) const {
        constexpr std::array<int, kRankCount> kNeed{1, 1, 1, 1, 1, 2, 2, 2, 2, 0, 2, 3};
        int need = 0;
        for (const Point next : board_.neighbours(point)) {
            const PieceId piece = field_.occupant(next);
            if (piece != kNoPiece && seatOf(piece) == seat_ && board_.terrain(next) != Terrain::Camp) {
                need = std::max(need, kNeed[field_.rank(piece)]);
            }
        }
        return {need};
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
    const PieceEstimate& noDefender_ = PieceEstimates::onKnown(Rules::Classic, Engineer);
    ThreatMap threatMap_;
    const ThreatMap::FlagThreat& nearestThreat_;
    /// By point: the ranks of ours that can move there.
    std::array<std::uint16_t, kPointCount> reachedBy_{};
    std::array<std::uint8_t, kPointCount> zones_{};
    int enemyCount_ = 0;
    std::array<Point, 2> enemyFlags_{kNoPoint, kNoPoint};
    std::array<Point, 2> lastMovers_{kNoPoint, kNoPoint};
    Seat weakest_ = 0;
    /// The Flag of the enemy that our partner last fought, or else of the first enemy.
    Point sharedGoal_ = kNoPoint;

    // The selected piece.
    Rank rank_ = Unknown;
    ThreatMap::Target chased_;
    /// The nearer enemy Flag.
    Point goal_ = kNoPoint;
    bool movedLast_ = false;
    bool threatened_ = false;
};

} // namespace

void addPolicyInputs(NetworkLayout& layout) {
    decltype(std::declval<MoveEncoder>().situation())::addTo(layout);
    decltype(std::declval<MoveEncoder>().selectPiece({}))::addTo(layout);
    decltype(std::declval<MoveEncoder>().move({}))::addTo(layout);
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
        moves.push_back({step, static_cast<std::uint16_t>(pieces.size() - 1), encoder.move(step)});
    }
}

void MoveFeatures::computeLogits(const PolicyNetwork& network, std::vector<float>& logits) const {
    const PolicyNetwork::Layer shared = network.sum(situation);
    std::array<PolicyNetwork::Layer, kArmySize> byPiece;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        byPiece[piece] = network.sum(pieces[piece], shared);
    }
    logits.resize(moves.size());
    std::ranges::transform(moves, logits.begin(), [&](const Entry& move) {
        return network.output(PolicyNetwork::rectified(network.sum(move.features, byPiece[move.piece])));
    });
}

void softmax(std::span<float> logits) {
    const float best = std::ranges::max(logits);
    float sum = 0;
    for (float& logit : logits) {
        logit = std::exp(std::max(logit - best, -60.0F));
        sum += logit;
    }
    for (float& logit : logits) {
        logit /= sum;
    }
}

} // namespace zhanqi::siguo
