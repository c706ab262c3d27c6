#include "core/siguo/player/threat_map.h"

namespace zhanqi::siguo {
namespace {

/// A bucket of gain makes up for this much more span.
constexpr int kSpanPerBucket = 3;
constexpr int kFarthestTarget = 30;

Buckets highest(Buckets buckets, const Buckets& others) {
    for (std::size_t at = 0; at < buckets.size(); ++at) {
        buckets[at] = buckets[at] > others[at] ? buckets[at] : others[at];
    }
    return buckets;
}

} // namespace

ThreatMap::ThreatMap(const Determinization& position) : distances_(Distances::of(position.field().rules())) {
    const Field& field = position.field();
    const Seat seat = position.state().turn();
    for (Seat owner = 0; owner < kSeatCount; ++owner) {
        findFlag(position, owner);
    }
    const Seat opposite = oppositeOf(seat);
    flagThreats_[0].flag = flags_[seat];
    flagThreats_[1].flag = field.areEnemies(seat, opposite) ? kNoPoint : flags_[opposite];
    for (Seat owner = 0; owner < kSeatCount; ++owner) {
        const bool hostile = field.areEnemies(seat, owner);
        for (PieceId piece = owner * kArmySize; piece < (owner + 1) * kArmySize; ++piece) {
            if (field.point(piece) == kNoPoint) {
                continue;
            }
            const PieceEstimate& estimate = position.estimate(seat, piece);
            worths_[owner] += estimate.worth;
            if (hostile) {
                addEnemy(field, field.point(piece), estimate);
            }
        }
        lead_ += hostile ? -worths_[owner] : worths_[owner];
    }
}

void ThreatMap::findFlag(const Determinization& position, Seat owner) {
    flags_[owner] = kNoPoint;
    float best = -1;
    for (const Point point : headquartersOf(owner)) {
        const PieceId piece = position.field().occupant(point);
        if (piece != kNoPiece && seatOf(piece) == owner && !position.hasMoved(piece)) {
            if (const float chance = position.estimate(position.state().turn(), piece).flagChance; chance > best) {
                best = chance;
                flags_[owner] = point;
            }
        }
    }
}

void ThreatMap::addEnemy(const Field& field, Point point, const PieceEstimate& estimate) {
    const Terrain terrain = board_.terrain(point);
    const bool mobile = terrain != Terrain::Headquarters && estimate.threat[Engineer] > 0;
    const Buckets threat = mobile ? estimate.threat : Buckets{};
    const bool attackable = terrain == Terrain::Post || estimate.flag.value > 0;
    const Buckets gain = attackable ? estimate.gain : Buckets{};
    const std::uint64_t bit = mobile ? std::uint64_t{1} << enemyCount_ : 0;
    const Seat owner = seatOf(field.occupant(point));
    bool accessible = false;
    field.forEachReach(point, false, [&](Point reached) {
        Contact& contact = contacts_[reached];
        contact.threat = highest(contact.threat, threat);
        contact.gain = highest(contact.gain, gain);
        contact.enemies |= bit;
        accessible |= field.canLand(owner, reached);
    });
    enemies_[enemyCount_++] = {point, &estimate};
    if (attackable && accessible) {
        targets_[targetCount_++] = {point, &estimate};
    }
    for (FlagThreat& flagThreat : flagThreats_) {
        if (mobile && flagThreat.flag != kNoPoint && distances_.span(flagThreat.flag, point) < flagThreat.span) {
            flagThreat = {flagThreat.flag, point, distances_.span(flagThreat.flag, point)};
        }
    }
}

std::uint64_t ThreatMap::bitOfEnemyOn(Point point) const {
    const auto* found = std::ranges::find(enemies_.data(), enemies_.data() + enemyCount_, point, &Enemy::point);
    return found == enemies_.data() + enemyCount_ ? 0 : std::uint64_t{1} << (found - enemies_.data());
}

int ThreatMap::threatAfter(Step step, Rank rank) const {
    if (board_.terrain(step.to) == Terrain::Camp) {
        return 0;
    }
    int threat = contacts_[step.to].threat[rank];
    for (std::uint64_t left = contacts_[step.from].enemies; left != 0; left &= left - 1) {
        const Enemy& enemy = enemies_[std::countr_zero(left)];
        if (distances_.isOneMove(enemy.point, step.to)) {
            threat = std::max<int>(threat, enemy.estimate->threat[rank]);
        }
    }
    return threat;
}

ThreatMap::Target ThreatMap::bestTarget(Rank rank, Point from) const {
    // The point rides in the low bits, so that the loop needs no branch.
    constexpr int kPointSpan = 256;
    int best = 0;
    for (int at = 0; at < targetCount_; ++at) {
        const Enemy& target = targets_[at];
        const int buckets = target.estimate->gain[rank] - PieceEstimate::kPayingGain;
        const int priority = kFarthestTarget + kSpanPerBucket * buckets - distances_.span(from, target.point);
        best = std::max(best, buckets >= 0 ? priority * kPointSpan + target.point : 0);
    }
    return best < kPointSpan ? Target{} : Target{best % kPointSpan, best / kPointSpan};
}

} // namespace zhanqi::siguo
