#include "core/siguo/player/compliance.h"

#include "core/siguo/remark.h"

namespace zhanqi::siguo {
namespace {

/// An enemy this near to a Flag is there in two moves.
constexpr int kUrgentSpan = 6;
/// A quiet move that saves this much span does all that a quiet move can.
constexpr int kFullProgress = 6;
constexpr float kQuietShare = 0.8F;
constexpr float kEagernessWhenInvaded = 0.5F;
/// More would stand in the partner's way.
constexpr int kMostDefenders = 2;
/// Buckets of PieceEstimate: an attack that is expected to lose about a Major, and a threat of a Brigadier's worth.
constexpr int kRuinousGain = 3;
constexpr int kRuinousThreat = 6;

} // namespace

Compliance::Compliance(const Determinization& position, const ThreatMap& threatMap, const Plan& plan)
    : position_(position), threatMap_(threatMap), plan_(plan), field_(position.field()), seat_(position.state().turn()),
      subject_(plan.request.subject(oppositeOf(seat_))) {
    const ThreatMap::FlagThreat& toOwn = threatMap.ownFlagThreat();
    if (plan.request.type == Request::Judgement || toOwn.span <= kUrgentSpan) {
        eagerness_ = 0;
        return;
    }
    eagerness_ = toOwn.intruder != kNoPoint && areaOf(toOwn.intruder) == seat_ ? kEagernessWhenInvaded : 1;
    if (plan.request.isPointed()) {
        eagerness_ *= kPointedWeight;
        routes_.emplace(field_, plan.goal, plan.runner != kNoPiece && field_.rank(plan.runner) == Engineer);
    } else if (plan.request.type == Request::Defend) {
        routes_.emplace(routesToFlag(field_, threatMap.flagOf(subject_)));
        for (PieceId piece = seat_ * kArmySize; piece < (seat_ + 1) * kArmySize; ++piece) {
            defenders_ += field_.isFree(piece) && routes_->movesFrom(field_.point(piece)) <= kMovesOfACover ? 1 : 0;
        }
    }
}

float Compliance::of(Step step) const {
    if (eagerness_ == 0) {
        return 0;
    }
    float share = 0;
    switch (plan_.request.type) {
    case Request::AttackLeft:
    case Request::AttackRight: share = ofOffensive(step); break;
    case Request::Defend: share = ofDefence(step); break;
    case Request::Avoid: share = ofAvoiding(step); break;
    case Request::MakeWay: share = ofMakingWay(step); break;
    default: share = ofErrand(step);
    }
    const bool isPlanned =
        plan_.request.isAboutAPiece() && field_.occupant(step.from) == plan_.runner && step.to == plan_.goal;
    return eagerness_ * (!isPlanned && isRuinous(step) ? std::min(share, 0.0F) : share);
}

float Compliance::ofOffensive(Step step) const {
    if (!field_.isEmpty(step.to)) {
        // It may always turn on an intruder.
        return seatOf(field_.occupant(step.to)) == subject_ ? 1 : raidsElsewhere(step) ? -1 : 0;
    }
    if (raidsElsewhere(step)) {
        return -kQuietShare;
    }
    const Distances& distances = Distances::of(field_.rules());
    const Point flag = threatMap_.flagOf(subject_);
    const int saved = distances.span(flag, step.from) - distances.span(flag, step.to);
    // Falling back inside its own area is no desertion.
    if (saved < 0 && areaOf(step.from) == seat_) {
        return 0;
    }
    return kQuietShare * static_cast<float>(std::clamp(saved, -kFullProgress, kFullProgress)) / kFullProgress;
}

float Compliance::ofDefence(Step step) const {
    if (raidsElsewhere(step)) {
        return -1;
    }
    if (!field_.isEmpty(step.to)) {
        return areaOf(step.to) == subject_ ? 1 : 0;
    }
    if (uncoversFlag(field_, step, threatMap_.flagOf(subject_))) {
        return -1;
    }
    const float share = ofApproach(step, kMovesOfACover);
    const bool isWanted = field_.rank(field_.occupant(step.from)) >= Colonel && defenders_ < kMostDefenders;
    const bool isPosted = routes_->movesFrom(step.from) <= kMovesOfACover && defenders_ <= kMostDefenders;
    return (share > 0 ? isWanted : isPosted) ? share : 0;
}

/// Attacking, probing or guarding.
float Compliance::ofErrand(Step step) const {
    const bool isRunner = field_.occupant(step.from) == plan_.runner;
    if (step.to == plan_.goal && !field_.isEmpty(step.to)) {
        return isRunner || plan_.request.type == Request::Guard ? 1 : 0;
    }
    return isRunner ? ofApproach(step, 1) : 0;
}

float Compliance::ofApproach(Step step, int moves) const {
    const int before = std::max(moves, routes_->movesFrom(step.from));
    const int after = std::max(moves, routes_->movesFrom(step.to));
    return after == before ? 0 : after < before ? kQuietShare : -kQuietShare;
}

float Compliance::ofAvoiding(Step step) const {
    const auto exposure = [this](Point point) {
        return Board::get().terrain(point) != Terrain::Camp && routes_->movesFrom(point) == 1 ? kQuietShare : 0;
    };
    return step.to == plan_.goal ? -1 : exposure(step.to) > 0 ? -kQuietShare : exposure(step.from) / 2;
}

float Compliance::ofMakingWay(Step step) const {
    if (step.from != plan_.goal) {
        return step.to == plan_.goal && field_.isEmpty(step.to) ? -1 : 0;
    }
    // One step along the same railway would block it as before.
    Field after = field_;
    after.remove(field_.occupant(step.from));
    bool isStillInTheWay = false;
    const Seat asker = oppositeOf(seat_);
    for (PieceId piece = asker * kArmySize; piece < (asker + 1) * kArmySize; ++piece) {
        if (field_.isFree(piece) && routes_->movesFrom(field_.point(piece)) == 1) {
            isStillInTheWay |= after.route(field_.point(piece), step.to, false).size() > 1 &&
                               Board::get().terrain(step.to) != Terrain::Camp;
        }
    }
    return isStillInTheWay ? kQuietShare / 2 : 1;
}

bool Compliance::raidsElsewhere(Step step) const {
    const Seat area = areaOf(step.to);
    return area != kNoSeat && area != subject_ && field_.areEnemies(seat_, area);
}

bool Compliance::isRuinous(Step step) const {
    const Rank rank = field_.rank(field_.occupant(step.from));
    const PieceId defender = field_.occupant(step.to);
    if (defender != kNoPiece) {
        return position_.estimate(seat_, defender).gain[rank] <= kRuinousGain;
    }
    return Board::get().terrain(step.to) == Terrain::Headquarters ||
           threatMap_.threatAfter(step, rank) >= kRuinousThreat;
}

} // namespace zhanqi::siguo
