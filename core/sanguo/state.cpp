#include "core/sanguo/state.h"

#include "core/sanguo/territory.h"

namespace zhanqi::sanguo {
namespace {

constexpr int kQuietTurnsEach = 30;
constexpr int kQuietTurnsEachWhenMobile = 60;

Mode withScoringOf(const Snapshot& snapshot, Mode mode) {
    const std::optional<Count>& count = detailOf(snapshot).count;
    mode.scoring = count ? count->scoring : mode.scoring;
    return mode;
}

std::vector<Point> pathBetween(Point from, Point to, int stride) {
    std::vector<Point> path{from};
    while (path.back() != to) {
        path.push_back(path.back() + stride * directionBetween(from, to));
    }
    return path;
}

} // namespace

Gait gaitOf(const Field& field, Step step) {
    if (step.carrier != kNoPoint) {
        return Gait::Carry;
    }
    const Point next = step.from + directionBetween(step.from, step.to);
    if (next == step.to || field.isEmpty(next)) {
        return Gait::Plain;
    }
    return field.isEmpty(step.to) ? Gait::Hop : Gait::Shot;
}

State::State(Mode mode, const Snapshot& snapshot, int rounds)
    : field_(withScoringOf(snapshot, mode)), turn_(snapshot.turn), rounds_(rounds) {
    const Detail& detail = detailOf(snapshot);
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        field_.setRank(piece, piece == stateOf(seatOf(piece)) ? TheState : rankOf(snapshot.pieces[piece].kind));
        field_.move(piece, snapshot.pieces[piece].point);
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const Standing standing = detail.count ? detail.count->standings[seat] : Standing{};
        realms_[seat] = {snapshot.seats[seat].present,
                         snapshot.seats[seat].defeated,
                         standing.finishedAs,
                         standing.netCaptures,
                         standing.turns,
                         standing.counted};
    }
    for (const Check& check : detail.checks) {
        realms_[check.by].checks[check.target] = true;
    }
    if (detail.count) {
        rounds_ = detail.count->rounds;
        quietTurns_ = detail.count->quietTurns;
        for (const auto& [point, holder] : detail.count->territory) {
            claims_.claimAll(holder, Land::around(point, 0));
        }
    }
}

int State::turnsToCount() const {
    const int quietTurnsEach = field_.mode().mobile ? kQuietTurnsEachWhenMobile : kQuietTurnsEach;
    int turns = rounds_ > 0 ? 0 : -quietTurns_;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (isActive(seat)) {
            turns += rounds_ > 0 ? turnsLeftTo(seat) : quietTurnsEach;
        }
    }
    return turns;
}

int State::round() const {
    if (turn_ == kNoSeat || rounds_ == 0) {
        return std::ranges::max(realms_, {}, &Realm::turns).turns;
    }
    return realms_[turn_].turns + 1;
}

int State::countsLeft() const {
    int counts = 0;
    for (Seat seat = 0; seat < kSeatCount && turn_ != kNoSeat && field_.mode().isByNearest(); ++seat) {
        counts += isActive(seat) ? std::min(kCountedRounds, turnsLeftTo(seat)) : 0;
    }
    return counts;
}

bool State::isCornered(Seat seat) const {
    const Point point = field_.point(stateOf(seat));
    return point != kNoPoint && isInPlain(point) && field_.groupAt(point).liberties == 1;
}

Clash State::clashOf(Step attack) const {
    const PieceId attacker = field_.occupant(attack.from);
    const PieceId defender = field_.occupant(attack.to);
    if (field_.rank(defender) == TheState && !realms_[seatOf(attacker)].checks[seatOf(defender)]) {
        return Clash::StandOff;
    }
    return field_.isShot(attack) ? Clash::AttackerWins
                                 : clash(field_.rank(attacker), field_.rank(defender), field_.mode().hidden);
}

void State::addAttacks(Seat seat, std::vector<Step>& steps) const {
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        field_.forEachTarget(piece, [&](Point to) {
            const Step attack(field_.point(piece), to);
            const Clash result = field_.mode().hidden ? Clash::AttackerWins : clashOf(attack);
            if (fellsDefender(result)) {
                steps.push_back(attack);
            }
        });
    }
}

void State::addSteps(Seat seat, std::vector<Step>& steps) const {
    addAttacks(seat, steps);
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        field_.addQuietSteps(piece, steps);
    }
}

std::vector<Move> State::legalMoves() const {
    std::vector<Step> steps;
    addSteps(turn_, steps);
    std::vector<Move> moves(std::max<std::size_t>(1, steps.size()), Move::pass());
    std::ranges::transform(steps, moves.begin(), &Step::move);
    return moves;
}

void State::announceMove(Step step, Events& events) const {
    const Gait gait = gaitOf(field_, step);
    if (gait != Gait::Plain) {
        announce(&events, gait);
    }
    events.emplace_back(Moved{field_.occupant(step.from), pathBetween(step.from, step.to, gait == Gait::Hop ? 2 : 1)});
    if (gait == Gait::Carry) {
        events.emplace_back(Moved{field_.occupant(step.carrier), pathBetween(step.carrier, step.carrierTo(), 1)});
    }
}

void State::play(Step step, Events* events) {
    if (events != nullptr) {
        announceMove(step, *events);
    }
    if (field_.isTarget(turn_, step.to)) {
        fight(step, events);
    } else {
        travel(step, events);
    }
    endTurn(events);
}

void State::fight(Step step, Events* events) {
    const Clash result = clashOf(step);
    const Battle battle{field_.occupant(step.from), field_.occupant(step.to),
                        result == Clash::DefenderWins || result == Clash::BothFall, fellsDefender(result)};
    announce(events, battle);
    if (battle.defenderFell) {
        fell(battle.defender, turn_);
    }
    if (battle.attackerFell) {
        fell(battle.attacker, seatOf(battle.defender));
    } else if (battle.defenderFell) {
        field_.move(battle.attacker, step.to);
    }
    if (battle.attackerFell != battle.defenderFell) {
        claim(field_.occupant(step.to), battle.defenderFell, true, events);
    }
}

void State::travel(Step step, Events* events) {
    const auto comesHome = [&](Point from, Point to) {
        return field_.isHome(turn_, to) && !field_.isHome(turn_, from);
    };
    eventful_ =
        comesHome(step.from, step.to) || (step.carrier != kNoPoint && comesHome(step.carrier, step.carrierTo()));
    const PieceId piece = field_.occupant(step.from);
    if (field_.mode().scoring == Scoring::Escort && piece == stateOf(turn_) && eventful_ && round() < rounds_) {
        rounds_ = round();
        announce(events, Escorted{turn_});
    }
    field_.shift(step);
    const PieceSet surrounded = field_.surroundedBy(step);
    if (surrounded.any()) {
        capture(surrounded, events);
    }
    claim(piece, true, surrounded.any(), events);
}

void State::claim(PieceId piece, bool hasMoved, bool hasCaptured, Events* events) {
    if (field_.mode().scoring != Scoring::Claims) {
        return;
    }
    const Point point = field_.point(piece);
    const Land before = claims_.of(seatOf(piece));
    if (hasMoved) {
        claims_.claimFree(seatOf(piece), Land::around(point, reachOf(field_.rank(piece), field_.mode())));
    }
    if (hasCaptured) {
        claims_.claimAll(seatOf(piece), Land::around(point, kReachOfCapture));
    }
    if (events != nullptr && claims_.of(seatOf(piece)) != before) {
        announce(events, Claimed{seatOf(piece), (claims_.of(seatOf(piece)) - before).size()});
    }
}

void State::capture(PieceSet surrounded, Events* events) {
    Surrounded event;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (surrounded[piece]) {
            fell(piece, turn_);
            event.pieces.push_back(piece);
        }
    }
    announce(events, event);
}

void State::fell(PieceId piece, Seat by) {
    field_.move(piece, kNoPoint);
    ++realms_[by].netCaptures;
    --realms_[seatOf(piece)].netCaptures;
    eventful_ = true;
}

void State::pass(Events* events) {
    announce(events, Passed{turn_});
    endTurn(events);
}

void State::withdraw(Seat seat, AnyEnum cause, Events* events) {
    knockOut(seat, cause, events);
    quietTurns_ = 0;
    findNextTurn(turn_);
}

void State::knockOut(Seat seat, AnyEnum cause, Events* events) {
    realms_[seat].out = true;
    realms_[seat].checks = {};
    claims_.release(seat);
    for (Realm& realm : realms_) {
        realm.checks[seat] = false;
    }
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        field_.move(piece, kNoPoint);
    }
    announce(events, Defeated{seat, cause});
}

/// After a piece has fallen or come home: who is out, and who has finished.
void State::settle(Events* events) {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (isLeft(seat) && field_.point(stateOf(seat)) == kNoPoint) {
            knockOut(seat, SanguoDefeat::StateLost, events);
        }
        bool allHome = isActive(seat);
        for (PieceId piece = firstPieceOf(seat); allHome && piece < firstPieceOf(seat + 1); ++piece) {
            allHome = field_.point(piece) == kNoPoint || field_.isHome(seat, field_.point(piece));
        }
        if (allHome) {
            realms_[seat].finishedAs = 1 + std::ranges::max(realms_, {}, &Realm::finishedAs).finishedAs;
            announce(events, Finished{seat});
        }
    }
}

void State::callCheck(Events* events) {
    for (Seat target = 0; target < kSeatCount; ++target) {
        const Point state = field_.point(stateOf(target));
        const auto holdsAttacker = [&](Point point) {
            const PieceId piece = field_.occupant(point);
            return piece >= 0 && seatOf(piece) == turn_ && isPerson(field_.rank(piece)) &&
                   field_.mayAttackFrom(turn_, point);
        };
        const auto threatens = [&](int direction) {
            const Point first = field_.firstObstacle(state, direction);
            return holdsAttacker(state + direction) ||
                   (!field_.mode().hidden && field_.isOwnCarrier(turn_, first) && holdsAttacker(first + direction));
        };
        realms_[turn_].checks[target] =
            state != kNoPoint && field_.isTarget(turn_, state) && std::ranges::any_of(kDirections, threatens);
        if (realms_[turn_].checks[target]) {
            announce(events, Check{turn_, target});
        }
    }
}

void State::endTurn(Events* events) {
    if (std::exchange(eventful_, false)) {
        quietTurns_ = 0;
        settle(events);
    } else {
        ++quietTurns_;
    }
    callCheck(events);
    countTurn();
    findNextTurn(turn_ + 1);
}

void State::countTurn() {
    if (rounds_ == 0) {
        return;
    }
    if (++realms_[turn_].turns > rounds_ - kCountedRounds && field_.mode().isByNearest()) {
        const std::array<int, kSeatCount> sizes = Territory(field_).sizes();
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            realms_[seat].counted += sizes[seat];
        }
    }
}

void State::findNextTurn(Seat first) {
    const auto left = std::ranges::count_if(std::array{Wei, Shu, Wu}, [this](Seat seat) { return isLeft(seat); });
    if (left == 1) {
        end(Ending::EnemiesDefeated);
    } else if (!isActive(Wei) && !isActive(Shu) && !isActive(Wu)) {
        end(SanguoEnding::AllHome);
    } else if (turnsToCount() <= 0) {
        end(rounds_ > 0 ? SanguoEnding::LastRound : SanguoEnding::Counted);
    } else {
        turn_ = activeFrom(first);
    }
}

Seat State::activeFrom(Seat first) const {
    while (!isActive(first % kSeatCount)) {
        ++first;
    }
    return first % kSeatCount;
}

void State::skip() {
    ++quietTurns_;
    countTurn();
    findNextTurn(turn_ + 1);
}

void State::end(AnyEnum ending) {
    ending_ = ending;
    turn_ = kNoSeat;
}

} // namespace zhanqi::sanguo
