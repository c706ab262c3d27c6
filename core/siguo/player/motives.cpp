#include "core/siguo/player/motives.h"

#include "core/siguo/player/material.h"

namespace zhanqi::siguo {
namespace {

/// An enemy this near to a Flag can be at it in about three moves.
constexpr int kAlarmingSpan = 10;
constexpr int kSeriousThreat = 3;

class MotiveClassifier {
public:
    MotiveClassifier(const Determinization& position, const ThreatMap& threatMap, Step step)
        : position_(position), field_(position.field()), seat_(position.state().turn()), step_(step),
          rank_(field_.rank(field_.occupant(step.from))), target_(field_.occupant(step.to)), threatMap_(threatMap) {}

    Motive motive() const {
        if (target_ != kNoPiece && position_.estimate(seat_, target_).flagChance > 0) {
            return position_.estimate(seat_, target_).flagChance >= 1 ? Motive::TakesFlag : Motive::ProbesHeadquarters;
        }
        if (answers(threatMap_.ownFlagThreat())) {
            return Motive::DefendsFlag;
        }
        if (answers(threatMap_.partnerFlagThreat())) {
            return Motive::DefendsPartner;
        }
        return target_ != kNoPiece ? ofAttack(position_.estimate(seat_, target_)) : ofQuietMove();
    }

private:
    int span(Point a, Point b) const { return Distances::of(field_.rules()).span(a, b); }
    bool nears(Point goal) const { return goal != kNoPoint && span(step_.to, goal) < span(step_.from, goal); }

    /// It attacks the intruder, comes between it and the Flag, or stands up to it near the Flag.
    bool answers(const ThreatMap::FlagThreat& flagThreat) const {
        if (flagThreat.span > kAlarmingSpan) {
            return false;
        }
        const int distance = span(step_.to, flagThreat.flag);
        const bool confronts =
            distance <= flagThreat.span && Distances::of(field_.rules()).isOneMove(step_.to, flagThreat.intruder);
        const bool blocks = distance < flagThreat.span && nears(flagThreat.flag);
        return step_.to == flagThreat.intruder || (target_ == kNoPiece && (confronts || blocks));
    }

    Motive ofAttack(const PieceEstimate& target) const {
        if (rank_ == Engineer && target.mine.value >= 2) {
            return Motive::ClearsMine;
        }
        if (rank_ == Bomb && target.worth >= kWorth[Bomb]) {
            return Motive::BombsOfficer;
        }
        if (target.gain[rank_] > PieceEstimate::kPayingGain) {
            return Motive::WinsTrade;
        }
        return rank_ <= Major && target.certainty.value < 2 ? Motive::Scouts : ofApproach();
    }

    Motive ofQuietMove() const {
        const Board& board = Board::get();
        const int threat =
            board.terrain(step_.from) == Terrain::Camp ? 0 : threatMap_.contact(step_.from).threat[rank_];
        if (threat >= kSeriousThreat && threatMap_.threatAfter(step_, rank_) < kSeriousThreat) {
            return Motive::Escapes;
        }
        const bool takesCamp = board.terrain(step_.to) == Terrain::Camp && board.terrain(step_.from) != Terrain::Camp;
        return takesCamp ? Motive::TakesCamp : ofApproach();
    }

    Motive ofApproach() const {
        const Seat foe = partnersFoe(position_);
        if (foe != kNoSeat && areaOf(step_.to) == foe && nears(threatMap_.flagOf(foe))) {
            return Motive::JoinsPartner;
        }
        for (Seat enemy = 0; enemy < kSeatCount; ++enemy) {
            if (field_.areEnemies(seat_, enemy) && nears(threatMap_.flagOf(enemy))) {
                return Motive::Advances;
            }
        }
        return Motive::Improves;
    }

    const Determinization& position_;
    const Field& field_;
    Seat seat_;
    Step step_;
    Rank rank_;
    PieceId target_;
    const ThreatMap& threatMap_;
};

} // namespace

Motive motiveOf(const Determinization& position, const ThreatMap& threatMap, Step step) {
    return MotiveClassifier(position, threatMap, step).motive();
}

bool winsAtOnce(const Determinization& position, Step step) {
    const Seat seat = position.state().turn();
    const PieceId target = position.field().occupant(step.to);
    if (target == kNoPiece || position.estimate(seat, target).flagChance < 1) {
        return false;
    }
    const Seat opposite = oppositeOf(seatOf(target));
    return opposite == seat || !position.state().isPlaying(opposite);
}

bool shutsInPartner(const Determinization& position, Step step) {
    const Field& before = position.field();
    const Seat partner = oppositeOf(position.state().turn());
    if (before.areEnemies(position.state().turn(), partner) || position.visibility() == Visibility::Hidden) {
        return false;
    }
    Field after = before;
    after.move(before.occupant(step.from), step.to);
    for (PieceId piece = partner * kArmySize; piece < (partner + 1) * kArmySize; ++piece) {
        if (before.rank(piece) >= MajorGeneral && 2 * after.mobility(piece) < before.mobility(piece)) {
            return true;
        }
    }
    return false;
}

Seat partnersFoe(const Determinization& position) {
    const State& state = position.state();
    const Seat opposite = oppositeOf(state.turn());
    const Seat foe = position.lastFoe(opposite);
    const bool partnered = !position.field().areEnemies(state.turn(), opposite) && state.isPlaying(opposite);
    return partnered && foe != kNoSeat && state.isPlaying(foe) ? foe : kNoSeat;
}

} // namespace zhanqi::siguo
