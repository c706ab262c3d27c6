#include "core/siguo/player/compliance.h"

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

Compliance::Compliance(const Determinization& position, const ThreatMap& threatMap, Request request)
    : position_(position), threatMap_(threatMap), field_(position.field()), seat_(position.state().turn()),
      defends_(request == Request::Defend), subject_(subjectOf(request, oppositeOf(seat_))) {
    const ThreatMap::FlagThreat& toPartner = threatMap.partnerFlagThreat();
    if (subject_ == kNoSeat || toPartner.flag == kNoPoint || threatMap.flagOf(subject_) == kNoPoint ||
        threatMap.ownFlagThreat().span <= kUrgentSpan) {
        subject_ = kNoSeat;
        return;
    }
    const Point intruder = threatMap.ownFlagThreat().intruder;
    eagerness_ = intruder != kNoPoint && areaOf(intruder) == seat_ ? kEagernessWhenInvaded : 1;
    goal_ = threatMap.flagOf(subject_);
    if (defends_) {
        const bool isInvaded = toPartner.intruder != kNoPoint && areaOf(toPartner.intruder) == subject_;
        goal_ = isInvaded ? toPartner.intruder : areaPoint(subject_, 0, kAreaColumns / 2);
    }
    for (PieceId piece = seat_ * kArmySize; piece < (seat_ + 1) * kArmySize; ++piece) {
        arrived_ += field_.isFree(piece) && areaOf(field_.point(piece)) == subject_ ? 1 : 0;
    }
}

float Compliance::of(Step step) const {
    if (subject_ == kNoSeat) {
        return 0;
    }
    const float share = eagerness_ * (field_.isEmpty(step.to) ? ofQuietMove(step) : ofAttack(step));
    return isRuinous(step) ? std::min(share, 0.0F) : share;
}

float Compliance::ofAttack(Step step) const {
    const Seat area = areaOf(step.to);
    if ((defends_ ? area : seatOf(field_.occupant(step.to))) == subject_) {
        return 1;
    }
    // It may always turn on an intruder, but should not go raiding elsewhere.
    return area != kNoSeat && area != subject_ && field_.areEnemies(seat_, area) ? -1 : 0;
}

float Compliance::ofQuietMove(Step step) const {
    const Distances& distances = Distances::of(field_.rules());
    const int saved = distances.span(goal_, step.from) - distances.span(goal_, step.to);
    const float share =
        kQuietShare * static_cast<float>(std::clamp(saved, -kFullProgress, kFullProgress)) / kFullProgress;
    if (const Seat area = areaOf(step.to); area != kNoSeat && area != subject_ && field_.areEnemies(seat_, area)) {
        return -kQuietShare;
    }
    const bool isFit = !defends_ || field_.rank(field_.occupant(step.from)) >= Colonel;
    const bool isNeeded = !defends_ || arrived_ < kMostDefenders || areaOf(step.from) == subject_;
    // Falling back inside its own area is no desertion.
    if (saved < 0) {
        return areaOf(step.from) == seat_ ? 0 : share;
    }
    return isFit && isNeeded ? share : 0;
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
