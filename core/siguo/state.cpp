#include "core/siguo/state.h"

namespace zhanqi::siguo {

State::State(Rules rules, const Snapshot& snapshot)
    : field_(rules, std::ranges::all_of(snapshot.seats, &SeatState::present)), turn_(snapshot.turn),
      detail_(detailOf(snapshot)) {
    detail_.rules = rules;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        seats_[seat] = snapshot.seats[seat];
        seats_[seat].side = field_.side(seat);
        seats_[seat].holder = seat;
        seats_[seat].active = seats_[seat].present && !seats_[seat].defeated;
    }
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        field_.put(piece, rankOf(snapshot.pieces[piece].kind), snapshot.pieces[piece].point);
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (detail_.startsWithoutMarshal[seat]) {
            showFlag(seat, nullptr);
        }
    }
    if (turn_ != kNoSeat) {
        settleTurn(nullptr);
    }
}

void State::play(Step step, Events* events) {
    const Seat mover = turn_;
    const PieceId piece = field_.occupant(step.from);
    const PieceId defender = field_.occupant(step.to);
    if (events != nullptr) {
        events->emplace_back(Moved{piece, field_.route(step.from, step.to, field_.rank(piece) == Engineer)});
    }
    if (defender == kNoPiece) {
        field_.move(piece, step.to);
        --detail_.movesToDraw;
    } else {
        detail_.movesToDraw = kQuietMovesToDraw;
        fight(piece, defender, events);
    }

    if (field_.rules() == Rules::Online) {
        for (const Seat seat : {defender == kNoPiece ? kNoSeat : seatOf(defender), mover}) {
            if (turn_ != kNoSeat && seat != kNoSeat && isPlaying(seat) && !field_.canMove(seat, true)) {
                defeat(seat, SiguoDefeat::NoMove, events);
            }
        }
    }
    if (turn_ != kNoSeat && detail_.movesToDraw == 0) {
        end(SiguoEnding::NoBattles, events);
    }
    passTurn(events);
}

void State::fight(PieceId attacker, PieceId defender, Events* events) {
    if (field_.rules() == Rules::Classic && field_.rank(attacker) == Engineer) {
        reveal(defender, Reveal::Scouted, events);
    }
    const Point target = field_.point(defender);
    const Clash result = clash(field_.rules(), field_.rank(attacker), field_.rank(defender));
    const Battle battle{attacker, defender, result != Clash::AttackerWins, result != Clash::DefenderWins};
    announce(events, battle);
    if (battle.defenderFell) {
        field_.remove(defender);
    }
    field_.move(attacker, battle.attackerFell ? kNoPoint : target);

    for (const PieceId piece : {attacker, defender}) {
        if (field_.rank(piece) == Marshal && field_.point(piece) == kNoPoint) {
            showFlag(seatOf(piece), events);
        }
    }
    if (field_.rank(defender) == Flag) {
        defeat(seatOf(defender), SiguoDefeat::FlagLost, events);
    }
}

void State::reveal(PieceId piece, Reveal cause, Events* events) {
    shown_[piece] = true;
    announce(events, Revealed{piece, kindOf(field_.rank(piece)), cause});
}

void State::showFlag(Seat seat, Events* events) {
    for (const Point headquarters : headquartersOf(seat)) {
        const PieceId piece = field_.occupant(headquarters);
        if (piece != kNoPiece && field_.rank(piece) == Flag) {
            reveal(piece, Reveal::CommanderFell, events);
        }
    }
}

void State::skip(Events* events) {
    announce(events, Passed{turn_});
    if (++detail_.skips[turn_] == kSkipLimit) {
        defeat(turn_, SiguoDefeat::TooManySkips, events);
    }
    passTurn(events);
}

void State::withdraw(Seat seat, AnyEnum cause, Events* events) {
    defeat(seat, cause, events);
    if (turn_ != kNoSeat) {
        settleTurn(events);
    }
}

void State::defeat(Seat seat, AnyEnum cause, Events* events) {
    seats_[seat].defeated = true;
    seats_[seat].active = false;
    for (PieceId piece = seat * kArmySize; piece < (seat + 1) * kArmySize; ++piece) {
        field_.remove(piece);
    }
    announce(events, Defeated{seat, cause});
    const Seat opposite = oppositeOf(seat);
    if (field_.areEnemies(seat, opposite) || !isPlaying(opposite)) {
        end(Ending::EnemiesDefeated, events);
    }
}

void State::end(AnyEnum ending, Events* events) {
    ending_ = ending;
    turn_ = kNoSeat;
    if (events != nullptr) {
        events->emplace_back(*outcome());
    }
}

void State::passTurn(Events* events) {
    if (turn_ != kNoSeat) {
        turn_ = (turn_ + 1) % kSeatCount;
        settleTurn(events);
    }
}

/// Moves the turn on to the first seat that can take it.
void State::settleTurn(Events* events) {
    while (turn_ != kNoSeat) {
        if (!isPlaying(turn_)) {
            turn_ = (turn_ + 1) % kSeatCount;
        } else if (field_.rules() == Rules::Classic && !field_.canMove(turn_, false)) {
            defeat(turn_, SiguoDefeat::NoMove, events);
        } else {
            return;
        }
    }
}

std::optional<Outcome> State::outcome() const {
    if (turn_ != kNoSeat) {
        return std::nullopt;
    }
    Outcome outcome{ending_, {}};
    for (Seat seat = 0; seat < kSeatCount && ending_ == Ending::EnemiesDefeated; ++seat) {
        const Seat opposite = oppositeOf(seat);
        if (isPlaying(seat) || (!field_.areEnemies(seat, opposite) && isPlaying(opposite))) {
            outcome.winners.push_back(seat);
        }
    }
    return outcome;
}

} // namespace zhanqi::siguo
