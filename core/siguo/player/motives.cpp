#include "core/siguo/player/motives.h"

#include "core/siguo/player/material.h"

namespace zhanqi::siguo {
namespace {

/// An enemy this near to a Flag can be at it in about three moves.
constexpr int kAlarmingSpan = 10;
constexpr int kSeriousThreat = 3;

class Explainer {
public:
    Explainer(const World& world, const Survey& survey, Step step)
        : world_(world), field_(world.field()), seat_(world.state().turn()), step_(step),
          rank_(field_.rank(field_.occupant(step.from))), target_(field_.occupant(step.to)), survey_(survey) {}

    Motive motive() const {
        if (target_ != kNoPiece && world_.outlook(seat_, target_).flagChance > 0) {
            return world_.outlook(seat_, target_).flagChance >= 1 ? Motive::TakesFlag : Motive::ProbesHeadquarters;
        }
        if (answers(survey_.ownWatch())) {
            return Motive::DefendsFlag;
        }
        if (answers(survey_.partnerWatch())) {
            return Motive::DefendsPartner;
        }
        return target_ != kNoPiece ? ofAttack(world_.outlook(seat_, target_)) : ofQuietMove();
    }

private:
    int span(Point a, Point b) const { return Distances::of(field_.rules()).span(a, b); }
    bool nears(Point goal) const { return goal != kNoPoint && span(step_.to, goal) < span(step_.from, goal); }

    /// It attacks the intruder, comes between it and the Flag, or stands up to it near the Flag.
    bool answers(const Survey::Watch& watch) const {
        if (watch.span > kAlarmingSpan) {
            return false;
        }
        const int distance = span(step_.to, watch.flag);
        const bool confronts =
            distance <= watch.span && Distances::of(field_.rules()).isOneMove(step_.to, watch.intruder);
        const bool blocks = distance < watch.span && nears(watch.flag);
        return step_.to == watch.intruder || (target_ == kNoPiece && (confronts || blocks));
    }

    Motive ofAttack(const Outlook& target) const {
        if (rank_ == Engineer && target.mine.value >= 2) {
            return Motive::ClearsMine;
        }
        if (rank_ == Bomb && target.worth >= kWorth[Bomb]) {
            return Motive::BombsOfficer;
        }
        if (target.gain[rank_] > Outlook::kPayingGain) {
            return Motive::WinsTrade;
        }
        return rank_ <= Major && target.doubt.value < 2 ? Motive::Scouts : ofApproach();
    }

    Motive ofQuietMove() const {
        const Board& board = Board::get();
        const int threat = board.terrain(step_.from) == Terrain::Camp ? 0 : survey_.contact(step_.from).threat[rank_];
        if (threat >= kSeriousThreat && survey_.threatAfter(step_, rank_) < kSeriousThreat) {
            return Motive::Escapes;
        }
        const bool takesCamp = board.terrain(step_.to) == Terrain::Camp && board.terrain(step_.from) != Terrain::Camp;
        return takesCamp ? Motive::TakesCamp : ofApproach();
    }

    Motive ofApproach() const {
        const Seat foe = partnersFoe(world_);
        if (foe != kNoSeat && areaOf(step_.to) == foe && nears(survey_.flagOf(foe))) {
            return Motive::JoinsPartner;
        }
        for (Seat enemy = 0; enemy < kSeatCount; ++enemy) {
            if (field_.areEnemies(seat_, enemy) && nears(survey_.flagOf(enemy))) {
                return Motive::Advances;
            }
        }
        return Motive::Improves;
    }

    const World& world_;
    const Field& field_;
    Seat seat_;
    Step step_;
    Rank rank_;
    PieceId target_;
    const Survey& survey_;
};

} // namespace

Motive motiveOf(const World& world, const Survey& survey, Step step) {
    return Explainer(world, survey, step).motive();
}

Seat partnersFoe(const World& world) {
    const State& state = world.state();
    const Seat opposite = (state.turn() + 2) % kSeatCount;
    const Seat foe = world.lastFoe(opposite);
    const bool partnered = !world.field().areEnemies(state.turn(), opposite) && state.isPlaying(opposite);
    return partnered && foe != kNoSeat && state.isPlaying(foe) ? foe : kNoSeat;
}

} // namespace zhanqi::siguo
