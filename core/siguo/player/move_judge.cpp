#include "core/siguo/player/move_judge.h"

#include <algorithm>
#include <numeric>

namespace zhanqi::siguo {
namespace {

/// Enemies make few attacks before our next turn, so the worst threat counts for much more than the rest.
constexpr float kLesserThreats = 0.16F;
constexpr float kAmbition = 1.8F;
constexpr float kCampShelter = 0.5F;

} // namespace

MoveJudge::MoveJudge(const State& state, const Beliefs& beliefs, float caution)
    : field_(state.field()), stakes_(state, beliefs, state.turn()), caution_(caution),
      threats_(std::size_t{kPieceCount} * kPieceCount) {}

float MoveJudge::rate(Step step) {
    const PieceId piece = field_.occupant(step.from);
    const PieceId defender = field_.occupant(step.to);
    const Rank rank = field_.rank(piece);
    const bool trap = Board::get().terrain(step.to) == Terrain::Headquarters;
    Field after = field_;
    if (defender == kNoPiece) {
        after.move(piece, step.to);
        return (trap ? -kWorth[rank] : outlook(rank, step.to)) - outlook(rank, step.from) - exposure(after);
    }

    const Prospect prospect = stakes_.attack(rank, defender);
    float rating = prospect.gain - stakes_.guardDuty(step.from);
    after.remove(piece);
    rating -= (1 - prospect.attackerWins - prospect.bothFall) * exposure(after);
    after.remove(defender);
    rating -= prospect.bothFall * exposure(after);
    after.move(piece, step.to);
    rating -= prospect.attackerWins * exposure(after);
    // The lure of this very attack is in both outlooks, so only a gain in outlook is counted.
    const float progress = trap ? 0 : std::max(0.0F, outlook(rank, step.to) - outlook(rank, step.from));
    return rating + prospect.attackerWins * progress;
}

float MoveJudge::outlook(Rank rank, Point point) {
    if (!lures_[rank]) {
        lures_[rank] = lureFor(rank, field_, stakes_);
    }
    const float shelter = Board::get().terrain(point) == Terrain::Camp ? kCampShelter : 0;
    return kAmbition * (*lures_[rank])[point] + stakes_.guardDuty(point) + shelter;
}

float MoveJudge::exposure(const Field& field) {
    if (caution_ == 0) {
        return 0;
    }
    std::array<float, kPieceCount> risks{};
    for (PieceId enemy = 0; enemy < kPieceCount; ++enemy) {
        if (!stakes_.isEnemy(enemy) || !field.isFree(enemy)) {
            continue;
        }
        field.forEachReach(field.point(enemy), field.rank(enemy) == Engineer, [&](Point point) {
            if (field.isEmpty(point) || !field.canLand(seatOf(enemy), point)) {
                return;
            }
            const PieceId friendly = field.occupant(point);
            std::optional<float>& threat = threats_[enemy * kPieceCount + friendly];
            if (!threat) {
                threat = stakes_.threat(enemy, friendly);
            }
            risks[friendly] = std::max(risks[friendly], *threat);
        });
    }
    const float worst = std::ranges::max(risks);
    return caution_ * (worst + kLesserThreats * (std::reduce(risks.begin(), risks.end()) - worst));
}

} // namespace zhanqi::siguo
